import { InputError } from '../errors.js';
import { inputName, readBytes } from './bytes.js';
import { createDecoder, type Decoder, encodingName } from './decoders.js';
import { type Block, LineGatherer, type LongLine, MAX_LENGTH } from './lines.js';
import { findSignature, isUndecided } from './signature.js';

export { inputName, inputPaths } from './bytes.js';
export { type Block, splitLines } from './lines.js';

/** How the source differs from the text that was read from it. */
export interface Decoding {
  encoding: string;
  byteOrderMark: boolean;
  lineEnds: { lf: number; crlf: number; cr: number };
}

export interface ReadOptions {
  /** The value of `--encoding`. A byte-order mark overrides it, as in the WHATWG standard. */
  encoding?: string;
  /** Takes U+0000 as the sign of a binary file, and refuses it. */
  refuseBinary?: boolean;
  /** Is told of each line that cannot be read, which is then left out. By default it throws. */
  onBadLine?: (error: ContentError) => void;
  /** Is told what decoding changed, at the end of the input. */
  onDecoded?: (decoding: Decoding) => void;
}

/** Something in a file that we cannot take. Lines and columns (in code points) count from 1. */
export class ContentError extends InputError {
  readonly reason: string;
  readonly line?: number;

  constructor(name: string, reason: string, line?: number, column?: number) {
    const position = column === undefined ? `line ${line}` : `line ${line}, column ${column}`;
    super(line === undefined ? `${name}: ${reason}` : `${name}: ${position}: ${reason}`);
    this.reason = reason;
    this.line = line;
  }
}

const TOO_LONG = `too long; the limit is ${MAX_LENGTH} UTF-16 units`;

/**
 * Reads a file, or standard input for `-`, in blocks of whole lines: decoded, with no byte-order
 * mark and with `\n` line ends. An empty file has no block.
 */
export function readBlocks(path: string, options: ReadOptions = {}): AsyncGenerator<Block> {
  return decodeBlocks(readBytes(path), inputName(path), options);
}

/** Reads all of a file, or of standard input for `-`, as `readBlocks` does. */
export function readDocument(path: string, options: ReadOptions = {}): Promise<string> {
  return joinBlocks(readBlocks(path, options), inputName(path));
}

export async function joinBlocks(blocks: AsyncIterable<Block>, name: string): Promise<string> {
  const texts = [];
  let length = 0;
  for await (const { text } of blocks) {
    length += text.length;
    if (length > MAX_LENGTH) throw new ContentError(name, `the document is ${TOO_LONG}`);
    texts.push(text);
  }
  return texts.join('');
}

/** `readBlocks` for any source of bytes. */
export async function* decodeBlocks(
  chunks: AsyncIterable<Buffer> | Iterable<Buffer>,
  name: string,
  options: ReadOptions,
): AsyncGenerator<Block> {
  const given = options.encoding === undefined ? undefined : await encodingName(options.encoding);
  const lines = new LineGatherer();
  let head = Buffer.alloc(0);
  let source: Source | undefined;
  for await (const chunk of withEnd(chunks)) {
    const last = chunk === undefined;
    let bytes = chunk ?? Buffer.alloc(0);
    if (!source) {
      head = Buffer.concat([head, bytes]);
      if (!last && isUndecided(head)) continue;
      source = await identify(head, name, given);
      bytes = head.subarray(source.markLength);
    }
    for (const block of lines.push(source.decoder.decode(bytes, last), last)) {
      yield* withoutBadLines(block, source, options);
    }
    if (last) {
      const { encoding, markLength } = source;
      options.onDecoded?.({ encoding, byteOrderMark: markLength > 0, lineEnds: lines.lineEnds });
    }
  }
}

async function* withEnd<T>(items: AsyncIterable<T> | Iterable<T>): AsyncGenerator<T | undefined> {
  yield* items;
  yield undefined;
}

interface Source {
  name: string;
  encoding: string;
  markLength: number;
  decoder: Decoder;
  badLines: number;
}

async function identify(head: Buffer, name: string, given?: string): Promise<Source> {
  const signature = findSignature(head);
  if (signature?.encoding.startsWith('utf-32')) {
    throw new ContentError(name, 'UTF-32 is not supported; save the file as UTF-8', 1);
  }
  if (signature?.markLength === 0 && given === undefined) {
    const hint = `if it is, use --encoding ${signature.encoding}`;
    throw new ContentError(name, `binary, or UTF-16 with no byte-order mark; ${hint}`, 1);
  }
  const { encoding, markLength } = signature?.markLength
    ? signature
    : { encoding: given ?? 'utf-8', markLength: 0 };
  return { name, encoding, markLength, decoder: await createDecoder(encoding), badLines: 0 };
}

/** Yields the lines before a bad one first, so that it does not matter where chunks end. */
function* withoutBadLines(
  { text, line }: Block | LongLine,
  source: Source,
  { refuseBinary = false, onBadLine }: ReadOptions,
): Generator<Block> {
  const refuse = (reason: string, column?: number): void => {
    const error = new ContentError(source.name, reason, line, column);
    source.badLines++;
    if (!onBadLine) throw error;
    onBadLine(error);
  };
  if (text === undefined) return refuse(`the line is ${TOO_LONG}`);
  const isBinary = (part: string): boolean => refuseBinary && part.includes('\0');
  if (!isBinary(text) && !(source.decoder.suspect && LONE_SURROGATE.test(text))) {
    return yield { text, line };
  }
  for (const part of text.split(/(?<=\n)/)) {
    const bad = part.search(refuseBinary ? LONE_SURROGATE_OR_NUL : LONE_SURROGATE);
    if (bad < 0) yield { text: part, line };
    else refuse(isBinary(part) ? BINARY : undecodable(source), columnAt(part, bad));
    line++;
  }
}

const LONE_SURROGATE = /\p{Cs}/u;
const LONE_SURROGATE_OR_NUL = /[\p{Cs}\0]/u;
const BINARY = 'binary data (a NUL byte); if this is UTF-16 text, use --encoding';

function undecodable({ encoding, markLength, decoder, badLines }: Source): string {
  const offset = badLines === 0 ? decoder.firstBadByte : undefined;
  const where = offset === undefined ? '' : ` at byte offset ${markLength + offset}`;
  const hint =
    markLength > 0
      ? 'its byte-order mark overrides --encoding'
      : "name the file's encoding with --encoding, such as --encoding windows-1252";
  return `invalid ${encoding.toUpperCase()}${where}; ${hint}`;
}

function columnAt(line: string, offset: number): number {
  let column = 1;
  for (let at = 0; at < offset; at++) if ((line.charCodeAt(at) & 0xfc00) !== 0xdc00) column++;
  return column;
}
