/** A half-open range of UTF-16 offsets in the string that the caller passed. */
export interface Span {
  start: number;
  end: number;
}

/** The direction in which text runs. */
export type Direction = 'ltr' | 'rtl';

/** Gives the width of text, in any unit: pixels, points, cells. */
export interface Measurer {
  /** The width of `text.slice(start, end)`: a finite number, not below zero. */
  measure(text: string, start: number, end: number): number;
  /** The width of a hyphen added at `offset`. Without this, `-` is measured once. */
  measureHyphen?(text: string, offset: number): number;
}

/** Gives the offsets in a word where a hyphen may go. */
export type Hyphenator = (word: string) => readonly number[];
