import { MAX_TEXT_LENGTH } from '@layout/core';

const LF = 0x0a;
const CR = 0x0d;

/** No encoding takes more than four bytes for a UTF-16 unit. */
const MAX_LINE_BYTES = 4 * MAX_TEXT_LENGTH;
/** A line above this size comes by itself, so that only a single line can be past the limit. */
const LONG_LINE_BYTES = 1 << 20;

/** Stands in the place of a line that is too long to keep. */
export const TOO_LONG = Symbol('too long');

/**
 * Cuts a stream of bytes after line ends. Lines are found before they are decoded, so that bad
 * bytes spoil only their own line. No encoding uses the code unit of LF or CR for anything else.
 */
export class LineCutter {
  #unitSize: number;
  #unitAt: (bytes: Buffer, offset: number) => number;
  /** Half a code unit, or a CR that may be half of CRLF. */
  #undecided = Buffer.alloc(0);
  /** The unfinished line. Its pieces are dropped once it passes the limit. */
  #pieces: Buffer[] = [];
  #size = 0;

  constructor(encoding: string) {
    this.#unitSize = encoding.startsWith('utf-16') ? 2 : 1;
    if (encoding === 'utf-16le') this.#unitAt = (bytes, offset) => bytes.readUInt16LE(offset);
    else if (encoding === 'utf-16be') this.#unitAt = (bytes, offset) => bytes.readUInt16BE(offset);
    else this.#unitAt = (bytes, offset) => bytes[offset];
  }

  /** Takes a chunk, and gives the lines that it completes, many at a time. */
  *push(chunk: Buffer): Generator<Buffer | typeof TOO_LONG> {
    let bytes = this.#takeDecided(chunk);
    if (this.#size > LONG_LINE_BYTES) {
      const firstEnd = this.#firstLineEnd(bytes);
      yield* this.#complete(bytes.subarray(0, firstEnd));
      bytes = bytes.subarray(firstEnd);
    }
    const lastEnd = this.#lastLineEnd(bytes);
    yield* this.#complete(bytes.subarray(0, lastEnd));
    // A copy, since the chunk's memory is used again.
    yield* this.#hold(Buffer.from(bytes.subarray(lastEnd)));
  }

  /** Gives the last line, if it is still unfinished. */
  end(): Generator<Buffer | typeof TOO_LONG> {
    this.#pieces.push(this.#undecided);
    return this.#release();
  }

  /** The single lines of what `push` or `end` gave. */
  *split(lines: Buffer): Generator<Buffer> {
    for (let rest = lines; rest.length > 0;) {
      const end = this.#firstLineEnd(rest) || rest.length;
      yield rest.subarray(0, end);
      rest = rest.subarray(end);
    }
  }

  #takeDecided(chunk: Buffer): Buffer {
    const bytes = this.#undecided.length > 0 ? Buffer.concat([this.#undecided, chunk]) : chunk;
    let end = bytes.length - (bytes.length % this.#unitSize);
    if (end > 0 && this.#unitAt(bytes, end - this.#unitSize) === CR) end -= this.#unitSize;
    this.#undecided = Buffer.from(bytes.subarray(end));
    return bytes.subarray(0, end);
  }

  #endsLine(bytes: Buffer, end: number): boolean {
    const unit = this.#unitAt(bytes, end - this.#unitSize);
    if (unit !== CR) return unit === LF;
    return end + this.#unitSize > bytes.length || this.#unitAt(bytes, end) !== LF;
  }

  /** 0 if no line ends in `bytes`. */
  #firstLineEnd(bytes: Buffer): number {
    for (let end = this.#unitSize; end <= bytes.length; end += this.#unitSize) {
      if (this.#endsLine(bytes, end)) return end;
    }
    return 0;
  }

  #lastLineEnd(bytes: Buffer): number {
    let end = bytes.length;
    while (end > 0 && !this.#endsLine(bytes, end)) end -= this.#unitSize;
    return end;
  }

  *#complete(ending: Buffer): Generator<Buffer | typeof TOO_LONG> {
    if (ending.length === 0) return;
    yield* this.#hold(ending);
    yield* this.#release();
  }

  *#hold(piece: Buffer): Generator<typeof TOO_LONG> {
    if (this.#size > MAX_LINE_BYTES) return;
    this.#size += piece.length;
    this.#pieces.push(piece);
    if (this.#size <= MAX_LINE_BYTES) return;
    this.#pieces = [];
    yield TOO_LONG;
  }

  *#release(): Generator<Buffer> {
    const wasDropped = this.#size > MAX_LINE_BYTES;
    const lines = Buffer.concat(this.#pieces);
    this.#pieces = [];
    this.#size = 0;
    if (!wasDropped && lines.length > 0) yield lines;
  }
}
