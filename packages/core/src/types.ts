import type { Shaper } from './shaping.js';

/** A half-open range of UTF-16 offsets in the string that the caller passed. */
export interface Span {
  /** The first offset inside. */
  start: number;
  /** The first offset after. */
  end: number;
}

/** The grapheme clusters of a text (UAX #29), found once for all who need them. */
export interface Clusters {
  /** By offset, 1 inside a cluster. Most prose has no such offset, and no table. */
  readonly inside: Uint8Array | undefined;
  /** The nearest boundary at or after `offset`. */
  ceil(offset: number): number;
  /** The nearest boundary at or before `offset`. */
  floor(offset: number): number;
}

/** The direction in which text runs. */
export type Direction = 'ltr' | 'rtl';

/** How much height a font takes, in its measurer's unit. None is below zero. */
export interface FontMetrics {
  /** The height above the baseline. */
  ascent: number;
  /** The depth below the baseline. */
  descent: number;
  /** Extra room between lines, half above the text and half below. */
  lineGap?: number;
}

/** Where to draw a text, and which part of it. The rest is context: it decides how letters join. */
export interface OutlineOptions extends Partial<Span> {
  /** The left edge, in either direction. The default is 0. */
  x?: number;
  /** The baseline; y grows downwards. The default is 0. */
  y?: number;
  /** The default is the direction of the text's script. */
  direction?: Direction;
}

/** What a span may change of the font in force. */
export interface FontChange {
  /** The em size. */
  size?: number;
  /** From 1 to 1000, as in CSS: 400 is regular, and 700 bold. */
  weight?: number;
  /** Whether to use italics. */
  italic?: boolean;
}

/** Gives the width of text, in any unit: pixels, points, cells. */
export interface Measurer {
  /** The width of `text.slice(start, end)`: a finite number, not below zero. */
  measure(text: string, start: number, end: number): number;
  /** The width of a hyphen added at `offset`. Without this, `-` is measured once. */
  measureHyphen?(text: string, offset: number): number;
  /**
   * Set this if a letter's width depends on its place in the text, or changes between calls. Each
   * cluster is then measured where it stands. Otherwise a letter's own width serves in every word
   * whose total it agrees with, which matters only where a word has to be cut.
   */
  readonly contextual?: boolean;
  /** The em size, for `lineSpacing` and ruby. Without it, that is the ascent and the descent together. */
  readonly size?: number;
  /** Gives a paragraph's lines their height and baseline. */
  readonly metrics?: FontMetrics;
  /**
   * Shapes a stretch of one direction, and gives the width of each of its UTF-16 units in logical
   * order. Paragraphs use this in place of `measure`, and so are kerned across spaces.
   */
  advances?(text: string, start: number, end: number, direction: Direction): ArrayLike<number>;
  /** Paragraphs use this before all else. They keep its glyphs, and shape again at a break. */
  readonly shaping?: { readonly shaper: Shaper; readonly size: number };
  /** The same font at another size, weight or slant, for a span's `font`. What is not named stays. */
  with?(change: FontChange): Measurer;
  /** The glyphs of a text of one direction, as SVG path data. */
  outline?(text: string, options?: OutlineOptions): string;
}

/**
 * A break that may change what is written, as in TeX. Its span is the text that is shown when the
 * line does not break there. A plain hyphen has an empty span, `-` before and nothing after.
 */
export interface Discretionary extends Span {
  /** What ends the line if it breaks here. */
  before: string;
  /** What then starts the next line. */
  after: string;
}

/** Gives the offsets in a word where a hyphen may go. */
export interface Hyphenator {
  (word: string): readonly number[];
  /**
   * Line breaking asks this instead, if it is there. Its word keeps the apostrophes, hyphens and
   * middle dots between its letters, and any soft hyphens.
   */
  discretionaries?(word: string): readonly Discretionary[];
}
