import { createGunzip } from 'node:zlib';
import { ContentError, errorCode } from '../errors.js';
import { withHead } from './bytes.js';

/** No valid UTF-8 starts like this. */
const GZIP_MAGIC = Buffer.of(0x1f, 0x8b);

/** The bytes of a file: unpacked if it is gzip, and otherwise as they are. */
export async function* unpacked(
  bytes: AsyncIterable<Buffer>,
  name: string,
): AsyncGenerator<Buffer> {
  const chunks = withHead(bytes, (head) => head.length >= GZIP_MAGIC.length);
  try {
    const head = (await chunks.next()).value as Buffer;
    if (GZIP_MAGIC.equals(head.subarray(0, 2))) return yield* gunzip(head, chunks, name);
    yield head;
    yield* chunks;
  } finally {
    // Not awaited: the unpacker reads ahead, and a pipe may never answer it.
    void chunks.return(undefined);
  }
}

/** zlib reads members that follow each other, but stops at zeros, which tapes and archives pad with. */
async function* gunzip(
  head: Buffer,
  rest: AsyncIterator<Buffer>,
  name: string,
): AsyncGenerator<Buffer> {
  try {
    for (let unread: Buffer | undefined = head; unread;) {
      const start: number = unread.findIndex((byte) => byte !== 0);
      unread =
        start < 0 ? await nextChunk(rest) : yield* gunzipToPadding(unread.subarray(start), rest);
    }
  } catch (error) {
    if (!errorCode(error)?.startsWith('Z_')) throw error;
    const reason = `damaged gzip data: ${(error as Error).message}`;
    throw new ContentError(name, { code: 'undecodable', reason });
  }
}

/** Unpacks until zlib stops, and returns what it left of the last chunk, if anything. */
async function* gunzipToPadding(
  head: Buffer,
  rest: AsyncIterator<Buffer>,
): AsyncGenerator<Buffer, Buffer | undefined> {
  const unpacker = createGunzip({ chunkSize: 1 << 16 });
  let chunk: Buffer | undefined = head;
  let given = 0;
  // One chunk at a time, so that no more than one is ever left over.
  async function feed(): Promise<void> {
    for (; chunk; chunk = await nextChunk(rest)) {
      given += chunk.length;
      await new Promise((resolve) => unpacker.write(chunk, resolve));
      if (unpacker.bytesWritten < given || unpacker.destroyed) return;
    }
    unpacker.end();
  }
  feed().catch((error: Error) => unpacker.destroy(error));
  yield* unpacker;
  return chunk?.subarray(chunk.length - (given - unpacker.bytesWritten));
}

async function nextChunk(chunks: AsyncIterator<Buffer>): Promise<Buffer | undefined> {
  return (await chunks.next()).value as Buffer | undefined;
}
