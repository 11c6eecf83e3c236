import { ESCAPE } from './escapes.js';
import { applyEscape, opening, type Style } from './style.js';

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
  /** The length of the sequences behind the cursor: what an offset there lacks to be a source offset. */
  shift = 0;
  #sequences: string[] = [];
  #offsets: number[] = [];
  #next = 0;

  constructor(source: string, style: Style = []) {
    let removed = 0;
    this.style = style;
    this.plain = source.replace(ESCAPE, (sequence: string, index: number) => {
      this.#sequences.push(sequence);
      this.#offsets.push(index - removed);
      removed += sequence.length;
      return '';
    });
  }

  /** Where the next sequence lies. */
  get nextOffset(): number {
    return this.#offsets[this.#next] ?? Infinity;
  }

  /** Moves past the next sequence, and returns it. */
  pass(): string {
    const sequence = this.#sequences[this.#next++];
    this.style = applyEscape(this.style, sequence);
    this.shift += sequence.length;
    return sequence;
  }

  /** Moves past the sequences that lie before `offset`, and returns them. */
  passBefore(offset: number): string {
    return this.passText(offset, offset);
  }

  /** Like `passBefore`, but returns only the sequences that have nothing to do with style. */
  passUnstyled(offset: number): string {
    let others = '';
    while (this.nextOffset < offset) {
      const before = this.style;
      const sequence = this.pass();
      if (this.style === before) others += sequence;
    }
    return others;
  }

  /** Moves past the sequences at `offset` that switch something off, and returns them. */
  passClosers(offset: number): string {
    let closers = '';
    while (
      this.nextOffset === offset &&
      applyEscape(this.style, this.#sequences[this.#next]).length < this.style.length
    ) {
      closers += this.pass();
    }
    return closers;
  }

  /** Moves past a stretch of text, and returns it with the sequences that lie before its end. */
  passText(start: number, end: number): string {
    let text = '';
    while (this.nextOffset < end) {
      const cut = Math.max(start, this.nextOffset);
      text += this.plain.slice(start, cut) + this.pass();
      start = cut;
    }
    return text + this.plain.slice(start, end);
  }

  /**
   * Moves up to the character at `offset`, and returns what a fresh line must say to give it its
   * style: the sequences on the way, after the attributes that they leave as they are.
   */
  reopenAt(offset: number): string {
    const before = this.style;
    const sequences = this.passBefore(offset + 1);
    return opening(before.filter((attribute) => this.style.includes(attribute))) + sequences;
  }
}
