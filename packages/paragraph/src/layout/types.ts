import type { Direction, Measurer, Span } from '@layout/core';
import type { FitOptions } from '@layout/linebreak';
import type { Rect } from '../geometry.js';
import type { Alignment, ParagraphStyle } from '../prepare/types.js';

/** Options of `layoutParagraph`: those of `breakLines`, and these. */
export interface LayoutOptions extends FitOptions {
  /**
   * `start`, the default, and `end` follow each paragraph's direction. `justify` sets a last line
   * at the start, unless `alignLast` says otherwise.
   */
  align?: Alignment;
  /** As CSS's `text-align-last`: in place of `align`, for each line before a hard break or the end. */
  alignLast?: Alignment | 'auto';
  /**
   * The height of every line, in the measurer's unit; only a box, or a span with a `lineHeight`, can make
   * a line higher. By default a line is as high as its fonts ask, fallbacks included, or 1 if they have none.
   */
  lineHeight?: number;
  /** In place of `lineHeight`: each line's height as a multiple of the largest size on it. */
  lineSpacing?: number;
  /** Justified Arabic grows at joins before it grows at spaces, in fonts that allow it. */
  kashida?: boolean;
  /** Stops, commas, hyphens and quotes at a line's ends stand in the margin. `、` and `。` do if they must. */
  hangingPunctuation?: boolean;
  /** Leaves out any lines past this many. The last one is filled, and gets the ellipsis. */
  maxLines?: number;
  /** What shows that text was left out. The default is `…`, or three dots if no font has that. */
  ellipsis?: string;
  /** Where in the last line text is left out. `middle` suits file names, and `start` paths. The default is `end`. */
  ellipsisAt?: 'end' | 'middle' | 'start';
  /**
   * Rectangles that the text flows round, such as pictures. Each line takes the widest free stretch
   * at its own height, and moves down where its first word does not fit.
   */
  exclude?: readonly Rect[];
}

/** A piece of a line that has one direction and one style. Its span is in the source text. */
export interface Run<Style = unknown> extends Span {
  /**
   * `text` is source text at its natural width. `space` is a kept tab, padding, or room added by justification.
   * `box` is an inline box. `hyphen`, `ellipsis` and `marker` are added, and have an empty span.
   */
  kind: 'text' | 'space' | 'box' | 'hyphen' | 'ellipsis' | 'marker';
  /** What to draw, in logical order, without collapsed spaces and soft hyphens. Empty for a box. */
  text: string;
  /** The left edge in the layout, in either direction. */
  x: number;
  /** The distance to the next run. */
  width: number;
  /** The bidi embedding level. */
  level: number;
  /** `rtl` if the level is odd. */
  direction: Direction;
  /** The style of the span that the run is in. */
  style: Style | undefined;
  /** The measurer that gave its width, and so the font to draw it in. */
  measurer: Measurer;
  /** How far above the line's baseline it is set, if its span is shifted. */
  baselineShift?: number;
}

/** One line. Its span leaves out the spaces at a soft break and the line terminator. */
export interface LayoutLine<Style = unknown> extends Span {
  /** The left edge of its runs. A marker hangs outside it. */
  x: number;
  /** Its top. */
  y: number;
  /** The width of those runs together. */
  width: number;
  /** The distance to the next line's top, unless that has moved down past an exclusion. */
  height: number;
  /** The y of its baseline, from the top of the layout. */
  baseline: number;
  /** The direction of its paragraph. */
  direction: Direction;
  /** Whether it ends with an added hyphen. */
  hyphenated: boolean;
  /** Whether it is the first line of its paragraph. */
  first: boolean;
  /** The style of its paragraph, if a span gives one. */
  paragraph?: Readonly<ParagraphStyle>;
  /** Its runs from left to right. They are made when they are first read. */
  runs: Run<Style>[];
}

/** A text set in lines. The origin is at the top left, and y grows downwards. */
export interface Layout<Style = unknown> {
  /** Always at least one. */
  lines: LayoutLine<Style>[];
  /** The distance from the origin to the farthest right edge of a line. */
  width: number;
  /** The widest line with its indent, wherever it is aligned: the width that a box can shrink to. */
  contentWidth: number;
  /** The distance from the origin to the bottom of the last line, with any room after that. */
  height: number;
  /** Whether `maxLines` left any text out. */
  truncated: boolean;
  /** The rectangles that it flows round, if there are any. */
  exclude?: Rect[];
}
