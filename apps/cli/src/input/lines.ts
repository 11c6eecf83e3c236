/** The longest line, with its line end, or document. It is the limit of the libraries too. */
export const MAX_LENGTH = 2 ** 25;

/** Whole lines. Each ends in `\n`, but for the last of a file that has no final newline. */
export interface Block {
  text: string;
  /** The number of its first line in the file, from 1. */
  line: number;
}

/** Stands in the place of a line that is longer than `MAX_LENGTH`. */
export interface LongLine {
  text?: undefined;
  line: number;
}

/** Above this length a line gets a block to itself, so that no block is longer than the limit. */
const OWN_BLOCK_LENGTH = 1 << 20;

/** Gathers pieces of text, cut anywhere, into blocks of whole lines that end in `\n`. */
export class LineGatherer {
  /** How many line ends of each kind there were. */
  readonly lineEnds = { lf: 0, crlf: 0, cr: 0 };
  #line = 1;
  #heldReturn = false;
  #pieces: string[] = [];
  /** The length of the unfinished line, whose pieces are dropped once it passes the limit. */
  #length = 0;

  *push(piece: string, last: boolean): Generator<Block | LongLine> {
    let text = this.#unifyLineEnds(piece, last);
    const firstEnd = text.indexOf('\n') + 1;
    if (firstEnd > 0 && this.#length + firstEnd > OWN_BLOCK_LENGTH) {
      yield* this.#hold(text.slice(0, firstEnd));
      yield* this.#release();
      text = text.slice(firstEnd);
    }
    const lastEnd = text.lastIndexOf('\n') + 1;
    if (lastEnd > 0) {
      yield* this.#hold(text.slice(0, lastEnd));
      yield* this.#release();
    }
    yield* this.#hold(text.slice(lastEnd));
    if (last) yield* this.#release();
  }

  #unifyLineEnds(piece: string, last: boolean): string {
    let text = this.#heldReturn ? `\r${piece}` : piece;
    // Only the next piece can tell CR from CRLF.
    this.#heldReturn = !last && text.endsWith('\r');
    if (this.#heldReturn) text = text.slice(0, -1);
    if (!text.includes('\r')) return text;
    const betweenPairs = text.split('\r\n');
    const betweenReturns = betweenPairs.join('\n').split('\r');
    this.lineEnds.crlf += betweenPairs.length - 1;
    this.lineEnds.cr += betweenReturns.length - 1;
    // `#release` will count them all as LF.
    this.lineEnds.lf -= betweenPairs.length + betweenReturns.length - 2;
    return betweenReturns.join('\n');
  }

  *#hold(text: string): Generator<LongLine> {
    if (text === '' || this.#length > MAX_LENGTH) return;
    this.#length += text.length;
    this.#pieces.push(text);
    if (this.#length <= MAX_LENGTH) return;
    this.#pieces = [];
    yield { line: this.#line++ };
  }

  *#release(): Generator<Block> {
    const block = { text: this.#pieces.join(''), line: this.#line };
    const count = countNewlines(block.text);
    this.#pieces = [];
    this.#length = 0;
    this.#line += count;
    this.lineEnds.lf += count;
    if (block.text !== '') yield block;
  }
}

export function countNewlines(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** The lines of a block's text, without their `\n`. */
export function splitLines(text: string): string[] {
  const lines = text.split('\n');
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

/** The column of an offset in a line: in code points, from 1. */
export function columnAt(line: string, offset: number): number {
  let column = 1;
  for (let at = 0; at < offset; at++) if ((line.charCodeAt(at) & 0xfc00) !== 0xdc00) column++;
  return column;
}
