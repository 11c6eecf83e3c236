import type { PathCommand } from '@layout/core';
import type { Rect } from '../geometry.js';
import type { LayoutLine, Run } from '../layout/types.js';
import type { GlyphArt } from './glyph-art.js';
import type { GlyphRun } from './glyph-runs.js';

/** How some text looks. On a canvas, a `Color` may also be a gradient or a pattern. */
export interface Appearance<Color = string> {
  /** A CSS colour. The default is black. */
  color?: Color;
  /** Fills the text's own height, not the line's. */
  background?: Color;
  /** Rounds the corners of the background. */
  radius?: number;
  /** `true` draws the line in the text's colour. */
  underline?: boolean | Color;
  /** Leaves gaps in the underline where glyphs cross it. A canvas's own fonts get none. */
  skipInk?: boolean;
  /** A line through the text. `true` draws it in the text's colour. */
  strike?: boolean | Color;
  /** A line along the edges of the text. It lies under the fill, so half of its width shows. */
  stroke?: { color: Color; width: number };
  /** As CSS's `text-shadow`. The numbers default to 0, and a PDF has no blur. */
  shadow?: { color: string; x?: number; y?: number; blur?: number };
  /** A URL. One that would run a script is left out, and a canvas has no links. */
  link?: string;
}

/** Gives the appearance of each style. It gets `undefined` for text that has no style. */
export type Paint<Style = unknown, Color = string> = (
  style: Style | undefined,
) => Appearance<Color> | undefined;

/** What `paint` gave, checked and with its defaults. */
export type Look<Color = string> = Omit<Appearance<Color>, 'color' | 'shadow'> & {
  color: Color | string;
  shadow?: { color: string; x: number; y: number; blur: number };
};

/** What all drawers take. */
export interface DrawOptions<Style = unknown, Color = string> {
  /** The x of the top left corner of the lines that are drawn. The default is 0. */
  x?: number;
  /** The y of that corner. The default is 0. */
  y?: number;
  /** Gives the colours and decorations of each style. */
  paint?: Paint<Style, Color>;
  /** Draws only these lines, such as those of one part of a page. */
  lines?: readonly LayoutLine<Style>[];
}

/**
 * One thing to draw, in the page's coordinates. Its `kind` says what to do:
 *
 * - `rect`: fill `rect`, or `outline` if it has one, with `color`. It is a background, an underline or a strike.
 * - `glyphs`: draw each glyph's `art` at its origin in `run`, scaled from font units to the run's size.
 * - `text`: set `run.text` at `x`, on the baseline `y`. Its measurer gives no glyphs.
 * - `stroke`: stroke `outline` with `color` and `width`.
 * - `shadow`: fill `outline` with `color`, and blur it by `blur`. It is moved by `x` and `y` already.
 * - `link`: make `rect` lead to the URL in `link`.
 */
export type DisplayItem<Style = unknown, Color = string> =
  | {
      kind: 'rect';
      rect: Rect;
      color: Color | string;
      /** If its corners are round: its shape, in the page's coordinates. */
      outline?: readonly PathCommand[];
    }
  | { kind: 'link'; rect: Rect; link: string }
  | {
      kind: 'glyphs';
      run: GlyphRun<Style>;
      /** By glyph of the run: what to draw at its origin. */
      art: GlyphArt[];
      color: Color | string;
      /** The source text of the run's span. */
      text: string;
      line: LayoutLine<Style>;
    }
  | {
      kind: 'text';
      run: Run<Style>;
      x: number;
      y: number;
      color: Color | string;
      line: LayoutLine<Style>;
    }
  | {
      kind: 'stroke';
      color: Color;
      /** Its corners are round. */
      width: number;
      /** The items that it goes round. They are filled later in the list. */
      parts: Extract<DisplayItem<Style, Color>, { kind: 'rect' | 'glyphs' | 'text' }>[];
      /** The path to stroke, in the page's coordinates. It lacks the parts of the kind `text`. */
      readonly outline: readonly PathCommand[];
      /** Holds all that it draws. */
      rect: Rect;
    }
  | {
      kind: 'shadow';
      color: string;
      x: number;
      y: number;
      blur: number;
      /** The width of the stroke that casts it together with its parts, or 0. */
      strokeWidth: number;
      parts: Extract<DisplayItem<Style, Color>, { kind: 'rect' | 'glyphs' | 'text' }>[];
      /** The shape to fill and blur: that of its parts and their stroke, moved. It lacks those of the kind `text`. */
      readonly outline: readonly PathCommand[];
      rect: Rect;
    };

export type ItemOf<Kind, Style = unknown, Color = string> = Extract<
  DisplayItem<Style, Color>,
  { kind: Kind }
>;

export type TextItem<Style = unknown, Color = string> = ItemOf<'text', Style, Color>;

/** What can have a stroke and a shadow. */
export type Fill<Style = unknown, Color = string> = ItemOf<
  'rect' | 'glyphs' | 'text',
  Style,
  Color
>;

/** Something that is filled, with the look of its text. */
export interface Painted<Style, Color> {
  fill: Fill<Style, Color>;
  look: Look<Color>;
}
