import { commonIndent, Cursor, hasText, isBlank } from './cursor.js';
import { type Emit, StructureReader } from './structure.js';
import { switchAt } from './switches.js';

const BLOCK_OPENER = /^[ \t]*\/\*[*!]*(?=[ \t]|$)/;
const STAR_MARGIN = /^[ \t]*\*(?=[ \t]|$)/;
const CLOSER = '*/';

/** What no list has: a star with no text, a parameter tag, or the end of a comment. */
const COMMENT_SIGN = /^[ \t]+\*(?:[ \t]*$| @(?:param|returns?|throws) )|(?:^|[ \t])\*\/[ \t]*$/;

/** The marker of a line comment that this text starts with, if any. */
export type MarkerOf = (text: string) => string | undefined;

/** Takes the markers off comments, and reads the text of each as a small document. */
export class CommentReader {
  readonly #lines: readonly string[];
  readonly #markerOf: MarkerOf;
  readonly #emit: Emit;
  readonly #exampleIndent: number | undefined;

  constructor(lines: readonly string[], markerOf: MarkerOf, emit: Emit, exampleIndent?: number) {
    this.#lines = lines;
    this.#markerOf = markerOf;
    this.#emit = emit;
    this.#exampleIndent = exampleIndent;
  }

  startsAt(index: number): boolean {
    const line = this.#lines[index];
    return BLOCK_OPENER.test(line) || this.#marginOf(line) !== undefined;
  }

  /**
   * Reads the comment that starts at this line, if one does, and stops before the line `limit` at
   * the latest. Returns the next line to look at.
   */
  read(first: number, limit = this.#lines.length): number {
    const lines = this.#lines;
    const opener = BLOCK_OPENER.exec(lines[first])?.[0];
    if (opener !== undefined) return this.#readBlock(first, limit, opener);
    const margin = this.#marginOf(lines[first]);
    if (margin === undefined) {
      // A switch needs no blank after its marker.
      const turn = switchAt(lines[first].trimStart(), 'comment');
      if (turn) this.#emit(turn);
      return first + 1;
    }
    let end = first + 1;
    while (end < limit && this.#marginOf(lines[end]) === margin) end++;
    const comment = lines.slice(first, end);
    if (!isNestedCode(comment, margin, lines[first - 1]))
      this.#readText(comment, first, () => margin);
    return end;
  }

  /** Whether these are the starred lines of a block comment whose opener was not selected. */
  isInsideBlock(first: number): boolean {
    const lines = this.#lines;
    if (!STAR_MARGIN.test(lines[first])) return lines[first].trim() === CLOSER;
    for (let index = first; /^[ \t]*\*(?:[ \t/]|$)/.test(lines[index] ?? '-'); index++) {
      if (COMMENT_SIGN.test(lines[index])) return true;
    }
    return false;
  }

  /** Reads the rest of such a comment. Returns the line after it. */
  readInsideBlock(first: number): number {
    const { body, next } = this.#blockBody(first, this.#lines.length, 0);
    this.#readText(body, first, starMarginOf);
    return next;
  }

  /** The indentation and marker of a line comment. */
  #marginOf(line: string): string | undefined {
    const { offset, rest } = new Cursor(line);
    const marker = this.#markerOf(rest);
    if (marker === undefined || !isBlank(rest[marker.length] ?? ' ')) return undefined;
    return line.slice(0, offset + marker.length);
  }

  /** The lines up to the closer. Its own is among them only if it is text that `*\/` ends. */
  #blockBody(first: number, limit: number, openerLength: number): { body: string[]; next: number } {
    const lines = this.#lines;
    for (let index = first; index < limit; index++) {
      const line = index === first ? lines[index].slice(openerLength) : lines[index];
      const closer = line.indexOf(CLOSER);
      if (closer < 0) continue;
      const endsText =
        /[^ \t*]/.test(line.slice(0, closer)) && !hasText(line.slice(closer + CLOSER.length));
      return { body: lines.slice(first, endsText ? index + 1 : index), next: index + 1 };
    }
    return { body: lines.slice(first, limit), next: limit };
  }

  #readBlock(first: number, limit: number, opener: string): number {
    const { body, next } = this.#blockBody(first, limit, opener.length);
    if (body.length === 0) return next;
    const indent = opener.slice(0, opener.indexOf('/'));
    const second = body.find((line, index) => index > 0 && hasText(line)) ?? `${indent} *`;
    const margin = starMarginOf(second);
    // The first line is read as if it had the others' margin in place of the opener.
    const text = body[0].slice(opener.length);
    if (margin !== undefined && new Cursor(margin).column <= new Cursor(indent).column + 1) {
      body[0] = margin + text;
      this.#readText(body, first, starMarginOf);
    } else {
      body[0] = indent.padEnd(opener.length) + text;
      this.#readText(body, first, () => '');
    }
    return next;
  }

  /** Lines join only if their margins are the same. One that has none reads as blank. */
  #readText(lines: readonly string[], first: number, marginOf: MarkerOf): void {
    const margins = lines.map(marginOf);
    const texts = lines.map((line, index) => line.slice(margins[index]?.length ?? line.length));
    const surroundings = { indent: commonIndent(texts), exampleIndent: this.#exampleIndent };
    const reader = new StructureReader(texts, 'comment', surroundings, (found) =>
      this.#emit(
        'turns' in found
          ? found
          : { ...found, first: first + found.first, hang: margins[found.first] + found.hang },
      ),
    );
    margins.forEach((margin, index) => {
      if (margin !== margins[index - 1]) reader.endParagraph();
      reader.read(index);
    });
    reader.endParagraph();
  }
}

/** Whether these lines are indented below code that was commented out with no blank, as `#if a:`. */
function isNestedCode(comment: readonly string[], margin: string, above = ''): boolean {
  const isBelowCode = above.startsWith(margin) && /^[^!\s].*\w/.test(above.slice(margin.length));
  return isBelowCode && /^(?: {2}|\t)/.test(comment[0].slice(margin.length));
}

function starMarginOf(line: string): string | undefined {
  return STAR_MARGIN.exec(line)?.[0];
}
