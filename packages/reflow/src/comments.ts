import { commonIndent, Cursor, hasText, isBlank } from './cursor.js';
import { type Emit, StructureReader } from './structure.js';

const LINE_MARKER = /^(?:\/\/[/!]?|--|;+)(?=[ \t]|$)/;
const HASH_MARKER = /^#+[':]?(?=[ \t]|$)/;
const BLOCK_OPENER = /^[ \t]*\/\*[*!]*(?=[ \t]|$)/;
const STAR_MARGIN = /^[ \t]*\*(?=[ \t]|$)/;
const CLOSER = '*/';

/** What no list has: a star with no text, a parameter tag, or the end of a comment. */
const COMMENT_SIGN = /^[ \t]+\*(?:[ \t]*$| @(?:param|returns?|throws) )|(?:^|[ \t])\*\/[ \t]*$/;

/** Finds comments, and reads the text of each as a small document. */
export class CommentReader {
  readonly #lines: readonly string[];
  readonly #markers: readonly string[];
  readonly #hashes: boolean;
  readonly #emit: Emit;

  /** `markers` are the caller's own. `hashes` makes `#` a marker too. */
  constructor(lines: readonly string[], markers: readonly string[], hashes: boolean, emit: Emit) {
    this.#lines = lines;
    this.#markers = markers.toSorted((a, b) => b.length - a.length);
    this.#hashes = hashes;
    this.#emit = emit;
  }

  startsAt(index: number): boolean {
    const line = this.#lines[index];
    return BLOCK_OPENER.test(line) || this.#marginOf(line) !== undefined;
  }

  /** Reads the comment that starts at this line, if one does. Returns the next line to look at. */
  read(first: number): number {
    const lines = this.#lines;
    const opener = BLOCK_OPENER.exec(lines[first])?.[0];
    if (opener !== undefined) return this.#readBlock(first, opener);
    const margin = this.#marginOf(lines[first]);
    if (margin === undefined) return first + 1;
    let end = first + 1;
    while (end < lines.length && this.#marginOf(lines[end]) === margin) end++;
    this.#readText(lines.slice(first, end), first, margin);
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
    const { body, next } = this.#blockBody(first, 0);
    this.#readStarred(body, first);
    return next;
  }

  /** The indentation and marker of a line comment. */
  #marginOf(line: string): string | undefined {
    const { offset, rest } = new Cursor(line);
    const marker =
      this.#markers.find((own) => rest.startsWith(own) && isBlank(rest[own.length] ?? ' ')) ??
      LINE_MARKER.exec(rest)?.[0] ??
      (this.#hashes ? HASH_MARKER.exec(rest)?.[0] : undefined);
    return marker && line.slice(0, offset + marker.length);
  }

  /** The lines up to the closer. Its own is among them only if it is text that `*\/` ends. */
  #blockBody(first: number, openerLength: number): { body: string[]; next: number } {
    const lines = this.#lines;
    for (let index = first; index < lines.length; index++) {
      const line = index === first ? lines[index].slice(openerLength) : lines[index];
      const closer = line.indexOf(CLOSER);
      if (closer < 0) continue;
      const endsText =
        /[^ \t*]/.test(line.slice(0, closer)) && !hasText(line.slice(closer + CLOSER.length));
      return { body: lines.slice(first, endsText ? index + 1 : index), next: index + 1 };
    }
    return { body: lines.slice(first), next: lines.length };
  }

  #readBlock(first: number, opener: string): number {
    const { body, next } = this.#blockBody(first, opener.length);
    if (body.length === 0) return next;
    const indent = opener.slice(0, opener.indexOf('/'));
    const second = body.find((line, index) => index > 0 && hasText(line)) ?? `${indent} *`;
    const margin = STAR_MARGIN.exec(second)?.[0];
    // The first line is read as if it had the others' margin in place of the opener.
    const text = body[0].slice(opener.length);
    if (margin !== undefined && new Cursor(margin).column <= new Cursor(indent).column + 1) {
      body[0] = margin + text;
      this.#readStarred(body, first);
    } else {
      body[0] = indent.padEnd(opener.length) + text;
      this.#readText(body, first, '');
    }
    return next;
  }

  /** Reads each run of lines that share a starred margin. */
  #readStarred(body: readonly string[], first: number): void {
    const margins = body.map((line) => STAR_MARGIN.exec(line)?.[0]);
    for (let start = 0, end = 0; start < body.length; start = end) {
      const margin = margins[start];
      while (end < body.length && margins[end] === margin) end++;
      if (margin !== undefined) this.#readText(body.slice(start, end), first + start, margin);
    }
  }

  #readText(lines: readonly string[], first: number, margin: string): void {
    const texts = lines.map((line) => line.slice(margin.length));
    const reader = new StructureReader('comment', commonIndent(texts), (paragraph) => {
      this.#emit({ ...paragraph, hang: margin + paragraph.hang });
    });
    texts.forEach((text, index) => reader.read(text, first + index));
    reader.flush();
  }
}
