import type { Direction, Span } from '@layout/core';

/** The short name of a Bidi_Class. */
// prettier-ignore
export type BidiClass =
  | 'L' | 'R' | 'AL'
  | 'EN' | 'ES' | 'ET' | 'AN' | 'CS' | 'NSM' | 'BN'
  | 'B' | 'S' | 'WS' | 'ON'
  | 'LRE' | 'LRO' | 'RLE' | 'RLO' | 'PDF' | 'LRI' | 'RLI' | 'FSI' | 'PDI';

/** Options of `resolveBidi` and `toVisual`. */
export interface BidiOptions {
  /**
   * The direction of every paragraph. Under `'auto'`, the default, each takes that of its first
   * strong character, or is left-to-right if it has none.
   */
  direction?: Direction | 'auto';
}

/** Options of `resolveBidi`. */
export interface ResolveOptions extends BidiOptions {
  /** The direction of the paragraph that starts at an offset, if it has one of its own. */
  directionAt?: (start: number) => Direction | 'auto' | undefined;
}

/** A span of text with an embedding level. */
export interface BidiRun extends Span {
  /** Even for left-to-right, odd for right-to-left. */
  level: number;
}

/** A text with its levels resolved, from which any line can be reordered. */
export interface BidiText {
  /**
   * The paragraphs, each with its separator and its level, 0 or 1. They cover the text, and there
   * is always at least one.
   */
  readonly paragraphs: readonly Readonly<BidiRun>[];
}
