import { closeSync, createReadStream, openSync, readSync } from 'node:fs';
import { fileError } from '../errors.js';
import { statusOf } from './status.js';

/** Small enough that a chunk's text dies young, where collecting it costs nothing. */
const CHUNK_SIZE = 1 << 15;

/** What messages call a path. */
export function inputName(path: string): string {
  return path === '-' ? 'standard input' : path;
}

/** The bytes of a file, or of standard input for `-`. A chunk is valid until the next is read. */
export async function* readBytes(path: string): AsyncGenerator<Buffer> {
  try {
    const stats = statusOf(path === '-' ? 0 : path);
    // A folder is read as a file so that it fails: as `process.stdin`, it would seem empty.
    if (stats.isFile() || stats.isDirectory()) yield* readFromDisk(path);
    else yield* path === '-' ? process.stdin : createReadStream(path);
  } catch (error) {
    throw fileError(inputName(path), error);
  }
}

/** A disk never keeps us waiting for long, so there is no need for a stream and its threads. */
function* readFromDisk(path: string): Generator<Buffer> {
  const file = path === '-' ? 0 : openSync(path, 'r');
  const buffer = Buffer.allocUnsafe(CHUNK_SIZE);
  try {
    for (let size; (size = readSync(file, buffer)) > 0;) yield buffer.subarray(0, size);
  } finally {
    if (file !== 0) closeSync(file);
  }
}

/** The same bytes, in a first chunk that `isEnough` to go by, unless they end before that. */
export async function* withHead(
  chunks: AsyncIterable<Buffer> | Iterable<Buffer>,
  isEnough: (head: Buffer) => boolean,
): AsyncGenerator<Buffer> {
  let head: Buffer | undefined = Buffer.alloc(0);
  for await (const chunk of chunks) {
    if (head) head = Buffer.concat([head, chunk]);
    if (head && !isEnough(head)) continue;
    yield head ?? chunk;
    head = undefined;
  }
  if (head) yield head;
}
