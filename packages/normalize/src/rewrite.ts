import { LayoutError, MAX_TEXT_LENGTH } from '@layout/core';

/**
 * A text, what it became, and the offset map between the two. Change `n` replaced `from[2n]` to
 * `from[2n + 1]` of the source by `to[2n]` to `to[2n + 1]` of the text. Both lists are sorted, and
 * what lies between changes is the same on both sides.
 */
export interface Rewrite {
  source: string;
  text: string;
  from: number[];
  to: number[];
}

/** A result is held to the limit of an input, so that it can be passed on. */
export function resultTooLong(): LayoutError {
  return new LayoutError('TEXT_TOO_LONG', `the result has over ${MAX_TEXT_LENGTH} UTF-16 units`);
}

export function unchanged(text: string): Rewrite {
  return { source: text, text, from: [], to: [] };
}

/** The way back: from the text to its source. */
export function invert({ source, text, from, to }: Rewrite): Rewrite {
  return { source: text, text: source, from: to, to: from };
}

/** Builds a `Rewrite` from replacements that come in order. */
export class Rewriter {
  #source: string;
  #pieces: string[] = [];
  #from: number[] = [];
  #to: number[] = [];
  /** Where the last change ended, in the source and in the result. */
  #read = 0;
  #written = 0;

  constructor(source: string) {
    this.#source = source;
  }

  replace(start: number, end: number, replacement: string): void {
    if (replacement.length === end - start && this.#source.startsWith(replacement, start)) return;
    const place = this.#written + start - this.#read;
    this.#pieces.push(this.#source.slice(this.#read, start), replacement);
    this.#read = end;
    this.#written = place + replacement.length;
    if (this.#written > MAX_TEXT_LENGTH) throw resultTooLong();
    this.#from.push(start, end);
    this.#to.push(place, this.#written);
  }

  finish(): Rewrite {
    const source = this.#source;
    if (this.#from.length === 0) return unchanged(source);
    this.#pieces.push(source.slice(this.#read));
    const text = this.#pieces.join('');
    if (text.length > MAX_TEXT_LENGTH) throw resultTooLong();
    return { source, text, from: this.#from, to: this.#to };
  }
}

/** Replaces each match of a global pattern. */
export function replaceMatches(
  source: string,
  pattern: RegExp,
  replacementFor: (match: RegExpExecArray) => string,
): Rewrite {
  const rewriter = new Rewriter(source);
  pattern.lastIndex = 0;
  for (let match; (match = pattern.exec(source));) {
    const end = pattern.lastIndex;
    rewriter.replace(match.index, end, replacementFor(match));
    if (end === match.index) pattern.lastIndex += (source.codePointAt(end) ?? 0) > 0xffff ? 2 : 1;
  }
  return rewriter.finish();
}
