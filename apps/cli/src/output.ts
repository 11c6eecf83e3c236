import { writeFileSync } from 'node:fs';
import { errorCode, fileError, OutputClosed } from './errors.js';
import { statusOf } from './input/status.js';

const encoder = new TextEncoder();
/** Encoding into a standing buffer is four times as fast as handing the stream a string. */
const scratch = Buffer.allocUnsafe(1 << 18);

/**
 * Writes text to standard output as UTF-8. Await each call: it ends when the text has been taken,
 * so a slow reader slows us down instead of filling our memory.
 */
export async function write(text: string): Promise<void> {
  for (let rest = text; rest !== '';) {
    const { read, written } = encoder.encodeInto(rest, scratch);
    await writeBytes(scratch.subarray(0, written));
    rest = rest.slice(read);
  }
}

export function writeBytes(bytes: Uint8Array): Promise<void> {
  return writeToDescriptor(1, bytes, 'standard output');
}

/** Writes all of `content` where an open descriptor stands. `name` is what messages call it. */
export async function writeToDescriptor(
  descriptor: number,
  content: string | Uint8Array,
  name: string,
): Promise<void> {
  try {
    const stream = streamFor(descriptor);
    if (stream) await writeToStream(stream, content);
    else writeFileSync(descriptor, content);
  } catch (error) {
    const closed = errorCode(error) === 'EPIPE' || errorCode(error) === 'ECONNRESET';
    throw closed ? new OutputClosed() : fileError(name, error);
  }
}

/**
 * A pipe, a socket or a terminal may be busy, and Node's stream waits for it. Its stream for a file
 * is no use: that takes a short write, as on a full disk, for success.
 */
function streamFor(descriptor: number): NodeJS.WriteStream | undefined {
  if (descriptor !== 1 && descriptor !== 2) return undefined;
  const stats = statusOf(descriptor);
  if (stats.isFile() || stats.isBlockDevice()) return undefined;
  return descriptor === 1 ? process.stdout : process.stderr;
}

function writeToStream(stream: NodeJS.WriteStream, content: string | Uint8Array): Promise<void> {
  return new Promise((resolve, reject) => {
    stream.write(content, (error) => {
      if (!error) return resolve();
      // The stream is about to emit the same error, which would end the process with a trace.
      stream.once('error', () => {});
      reject(error);
    });
  });
}
