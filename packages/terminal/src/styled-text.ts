import { applyEscape } from './apply-escape.js';
import { ESCAPE, hasEightBitEscapes } from './escapes.js';
import { opening, sizeOf, type Style } from './style.js';

/** Past the end of any text. Unlike `Infinity` it is a small integer, which keeps loops fast. */
export const END = 2 ** 29;

/**
 * A text with its escape sequences taken out, and a cursor that puts them back.
 *
 * Offsets are in the plain text, and a sequence lies at the offset of the character that it stood
 * in front of. The cursor only moves forward, and passes each sequence once.
 */
export class StyledText {
  readonly plain: string;
  /** The style at the cursor. */
  style: Style;
  /** The length of the sequences behind the cursor: an offset there plus this is in the source. */
  shift = 0;
  #source: string;
  /** The start and end of each sequence in the source. */
  #edges: number[] = [];
  #next = 0;

  constructor(source: string, style?: Style) {
    // Looking for one character is far faster than looking for any of three.
    const guide = hasEightBitEscapes(source) ? source.replace(/[\x9b\x9d]/g, '\x1b') : source;
    let plain = '';
    let end = 0;
    for (let start; (start = guide.indexOf('\x1b', end)) >= 0;) {
      plain += source.slice(end, start);
      ESCAPE.lastIndex = start;
      ESCAPE.test(source);
      this.#edges.push(start, (end = ESCAPE.lastIndex));
    }
    this.plain = plain + source.slice(end);
    this.style = style;
    this.#source = source;
  }

  /** Where the next sequence lies. It is `END` if there is none. */
  get nextOffset(): number {
    return this.#next < this.#edges.length ? this.#edges[this.#next] - this.shift : END;
  }

  #styleAfterNext(): Style {
    return applyEscape(
      this.style,
      this.#source,
      this.#edges[this.#next],
      this.#edges[this.#next + 1],
    );
  }

  #skip(): void {
    this.style = this.#styleAfterNext();
    this.shift += this.#edges[this.#next + 1] - this.#edges[this.#next];
    this.#next += 2;
  }

  /** Moves past the next sequence, and returns it. */
  pass(): string {
    this.#skip();
    return this.#source.slice(this.#edges[this.#next - 2], this.#edges[this.#next - 1]);
  }

  /** Moves past the sequences that lie before `offset`. */
  skipBefore(offset: number): void {
    while (this.nextOffset < offset) this.#skip();
  }

  /** Moves past the sequences that lie before `offset`, and returns them. */
  passBefore(offset: number): string {
    let sequences = '';
    while (this.nextOffset < offset) sequences += this.pass();
    return sequences;
  }

  /** Moves past the sequences at `offset` that switch something off, and returns them. */
  passClosers(offset: number): string {
    let closers = '';
    while (this.nextOffset === offset && sizeOf(this.#styleAfterNext()) < sizeOf(this.style)) {
      closers += this.pass();
    }
    return closers;
  }

  /** Moves past a stretch of text, and returns it with the sequences that lie before its end. */
  passText(start: number, end: number): string {
    const before = this.passBefore(start);
    const sourceStart = start + this.shift;
    this.skipBefore(end);
    return before + this.#source.slice(sourceStart, end + this.shift);
  }

  /**
   * Moves up to the character at `offset`, and returns what a fresh line must say to give it its
   * style: the sequences on the way, after the attributes that outlast them.
   */
  reopenAt(offset: number): string {
    const before = this.style;
    const sequences = this.passBefore(offset + 1);
    return opening(before, this.style) + sequences;
  }
}
