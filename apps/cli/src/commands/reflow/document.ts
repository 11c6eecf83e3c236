import { MAX_TEXT_LENGTH } from '@layout/core';
import { ContentError, InputError } from '../../errors.js';
import { readBytes } from '../../input/bytes.js';
import { decodeBlocks, tooLong } from '../../input/decode.js';
import { inputName, joinBlocks, type SavedText } from '../../input/reader.js';
import type { ReflowFlags } from './define.js';

/** A file's text, with all that it takes to save another in the same way. */
export interface SavedDocument extends SavedText {
  name: string;
  /** The bytes that the text was decoded from. */
  decoded: Buffer;
  /** The bytes below a commit message's scissors: a diff of files in any encoding. */
  undecoded: Buffer;
}

const SCISSORS = ' ------------------------ >8 ------------------------';
/** No encoding takes more than four bytes for a UTF-16 unit. */
const MAX_BYTES = 4 * MAX_TEXT_LENGTH;
const MULTI_BYTE = ['big5', 'euc-jp', 'euc-kr', 'gb18030', 'gbk', 'iso-2022-jp', 'shift_jis'];

export async function readSaved(path: string, flags: ReflowFlags): Promise<SavedDocument> {
  const name = inputName(path);
  const chunks = [];
  let size = 0;
  for await (const chunk of readBytes(path)) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new ContentError(name, tooLong('document'));
    chunks.push(Buffer.from(chunk));
  }
  const bytes = Buffer.concat(chunks);
  const scissors = flags.commit ? bytes.indexOf(SCISSORS) : -1;
  const end = (scissors >= 0 && bytes.indexOf('\n', scissors) + 1) || bytes.length;
  const decoded = bytes.subarray(0, end);
  const options = { encoding: flags.encoding, refuseBinary: flags.write };
  const text = await joinBlocks(name, (onEncoding) =>
    decodeBlocks([decoded], name, { ...options, onEncoding }),
  );
  return { ...text, name, decoded, undecoded: bytes.subarray(end) };
}

/** The bytes of a document with a new text. */
export async function encodeDocument(document: SavedDocument, text: string): Promise<Buffer> {
  const { name, encoding, byteOrderMark, given, decoded, undecoded } = document;
  const mark = byteOrderMark ? '\ufeff' : '';
  const encode = await encoderFor(encoding);
  // Some legacy encodings have two codes for a character, or one that they only read.
  if (!roundTrips(() => decoded.equals(encode(mark + given)))) {
    throw new InputError(`${name}: saving it as ${encoding} again would change other bytes`);
  }
  return Buffer.concat([encode(mark + text), undecoded]);
}

function roundTrips(compare: () => boolean): boolean {
  try {
    return compare();
  } catch {
    return false;
  }
}

async function encoderFor(encoding: string): Promise<(text: string) => Uint8Array> {
  if (encoding === 'utf-8') return (text) => Buffer.from(text);
  if (encoding === 'utf-16le') return (text) => Buffer.from(text, 'utf16le');
  if (encoding === 'utf-16be') return (text) => Buffer.from(text, 'utf16le').swap16();
  return MULTI_BYTE.includes(encoding)
    ? (await import('@exodus/bytes/multi-byte.js')).createMultibyteEncoder(encoding)
    : (await import('@exodus/bytes/single-byte.js')).createSinglebyteEncoder(encoding);
}
