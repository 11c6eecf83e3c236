import { MAX_TEXT_LENGTH } from '@layout/core';
import { ContentError, type Fault } from '../errors.js';
import { withHead } from './bytes.js';
import {
  type Decoder,
  type Encoding,
  encodingOf,
  firstCharacters,
  loadDecoderClass,
} from './encoding.js';
import { LineCutter, TOO_LONG } from './line-cutter.js';
import { type Block, countNewlines, unifyLineEnds } from './lines.js';

export interface ReadOptions {
  /** The value of `--encoding`. */
  encoding?: string;
  /** Takes U+0000 anywhere as the sign of a binary file, and refuses it. */
  refuseBinary?: boolean;
  /** Is told the encoding before the first block. */
  onEncoding?: (encoding: Encoding) => void;
}

const BINARY: Fault = {
  code: 'binary',
  reason: 'binary data (a NUL); if this is UTF-16 text, use --encoding utf-16le or utf-16be',
};

export function tooLong(what: string): Fault {
  const reason = `the ${what} is too long; the limit is ${MAX_TEXT_LENGTH} UTF-16 units`;
  return { code: 'too-long', reason };
}

function undecodable({ encoding, byteOrderMark }: Encoding): Fault {
  const hint = byteOrderMark
    ? 'its byte-order mark overrides --encoding'
    : "name the file's encoding with --encoding, such as --encoding windows-1252";
  return { code: 'undecodable', reason: `invalid ${encoding.toUpperCase()}; ${hint}` };
}

/** Whole lines, or the fault of one line that is left out. */
type Part = Block | ContentError;

/** `decodeParts` for a reader that stops at the first fault. */
export async function* decodeBlocks(
  ...args: Parameters<typeof decodeParts>
): AsyncGenerator<Block> {
  for await (const part of decodeParts(...args)) {
    if (part instanceof ContentError) throw part;
    yield part;
  }
}

/** Turns chunks of bytes into lines, with no byte-order mark. A fault of the whole file is thrown. */
export async function* decodeParts(
  chunks: AsyncIterable<Buffer> | Iterable<Buffer>,
  name: string,
  options: ReadOptions,
): AsyncGenerator<Part> {
  let decoder: BlockDecoder | undefined;
  for await (const chunk of withHead(chunks, (head) => firstCharacters(head).length === 2)) {
    decoder ??= await startDecoding(chunk, name, options);
    yield* decoder.push(chunk);
  }
  yield* decoder?.end() ?? [];
}

async function startDecoding(
  head: Buffer,
  name: string,
  options: ReadOptions,
): Promise<BlockDecoder> {
  // UTF-16 with no mark is often valid UTF-8, and UTF-32 valid UTF-16. Both start like this.
  if (options.encoding === undefined && firstCharacters(head).includes('\0')) {
    throw new ContentError(name, BINARY, 1);
  }
  const found = encodingOf(head, options.encoding);
  options.onEncoding?.(found);
  const TextDecoder = await loadDecoderClass(found.encoding);
  const createDecoder = (isAtStart: boolean): Decoder =>
    new TextDecoder(found.encoding, { fatal: true, ignoreBOM: !isAtStart });
  return new BlockDecoder(name, found, createDecoder, options.refuseBinary);
}

/** Decodes many lines at a time. Only if that fails does it go line by line, to find the fault. */
class BlockDecoder {
  #line = 1;
  #cutter: LineCutter;
  #decoder: Decoder;

  constructor(
    private name: string,
    private encoding: Encoding,
    private createDecoder: (isAtStart: boolean) => Decoder,
    private refuseBinary = false,
  ) {
    this.#cutter = new LineCutter(encoding.encoding);
    this.#decoder = createDecoder(true);
  }

  *push(chunk: Buffer): Generator<Part> {
    for (const lines of this.#cutter.push(chunk)) yield* this.#parts(lines, true);
  }

  *end(): Generator<Part> {
    for (const lines of this.#cutter.end()) yield* this.#parts(lines, false);
  }

  *#parts(lines: Buffer | typeof TOO_LONG, stream: boolean): Generator<Part> {
    if (lines === TOO_LONG) return yield this.#refuse(tooLong('line'));
    const block = this.#decode(lines, stream);
    if ('text' in block) {
      if (block.text !== '') yield block;
      return;
    }
    this.#decoder = this.createDecoder(this.#line === 1);
    for (const line of this.#cutter.split(lines)) {
      const single = this.#decode(line, stream);
      yield 'text' in single ? single : this.#refuse(single);
    }
  }

  #decode(bytes: Buffer, stream: boolean): Block | Fault {
    const { refuseBinary } = this;
    let given;
    try {
      given = this.#decoder.decode(bytes, { stream });
    } catch {
      const hasNul = !this.encoding.encoding.startsWith('utf-16') && bytes.includes(0);
      return refuseBinary && hasNul ? BINARY : undecodable(this.encoding);
    }
    if (refuseBinary && given.includes('\0')) return BINARY;
    const block = { text: unifyLineEnds(given), given, line: this.#line };
    if (block.text.length > MAX_TEXT_LENGTH) return tooLong('line');
    this.#line += countNewlines(block.text);
    return block;
  }

  #refuse(fault: Fault): ContentError {
    this.#decoder = this.createDecoder(false);
    return new ContentError(this.name, fault, this.#line++);
  }
}
