import type { PathCommand } from '@layout/core';
import type { Rect } from '../geometry.js';
import type { LayoutLine, Run } from '../layout/types.js';
import type { GlyphArt } from './glyph-art.js';
import type { GlyphRun } from './glyph-runs.js';

/** How the text of one style looks. It gets `undefined` for text that has no style. */
export type Paint<Style = unknown> = (style: Style | undefined) =>
  | {
      /** A CSS colour. The default is black. */
      color?: string;
      /** Fills the text's own height, not the line's. */
      background?: string;
      /** Rounds the corners of the background. */
      radius?: number;
      /** `true` draws the line in the text's colour. */
      underline?: boolean | string;
      /** Leaves gaps in the underline where glyphs cross it. A canvas's own fonts get none. */
      skipInk?: boolean;
      strike?: boolean | string;
      /** A URL. One that would run a script is left out, and a canvas has no links. */
      link?: string;
    }
  | undefined;

/** What `paint` gave, checked and with its colour. */
export type Look = NonNullable<ReturnType<Paint>> & { color: string };

/** What all drawers take. */
export interface DrawOptions<Style = unknown> {
  /** Where the layout's left edge goes, and the top of the first line that is drawn. Both default to 0. */
  x?: number;
  y?: number;
  paint?: Paint<Style>;
  /** Draws only these lines, such as those of one part of a page. */
  lines?: readonly LayoutLine<Style>[];
}

/** One thing to draw, in its place. */
export type DisplayItem<Style = unknown> =
  | {
      kind: 'rect';
      rect: Rect;
      color: string;
      /** If its corners are round: its shape, in the page's coordinates. */
      outline?: readonly PathCommand[];
    }
  | { kind: 'link'; rect: Rect; link: string }
  | {
      kind: 'glyphs';
      run: GlyphRun<Style>;
      /** By glyph of the run: what to draw at its origin. */
      art: GlyphArt[];
      color: string;
      /** The source text of the run's span. */
      text: string;
      line: LayoutLine<Style>;
    }
  /** A run whose measurer gives no glyphs. It goes at `x`, on the baseline `y`. */
  | { kind: 'text'; run: Run<Style>; x: number; y: number; color: string; line: LayoutLine<Style> };
