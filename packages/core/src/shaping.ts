// What passes between a shaping engine and those who lay out and draw its glyphs.
import type { Clusters, Direction, FontMetrics, Span } from './types.js';

/** All of a font's heights. A line's offset is that of its top edge, below the baseline. */
export interface TypeMetrics extends Required<FontMetrics> {
  /** The height of `x` above the baseline. */
  xHeight: number;
  /** The height of capitals above the baseline. */
  capHeight: number;
  /** From the baseline down to the top of an underline. */
  underlineOffset: number;
  /** The height of an underline. */
  underlineThickness: number;
  /** Negative, since the line is above the baseline. */
  strikeOffset: number;
  /** The height of a line through the text. */
  strikeThickness: number;
}

/** One step of an outline, as in SVG: `M`, `L`, `Q`, `C` or `Z`, with absolute x, y pairs. */
export interface PathCommand {
  /** `M` moves, `L` draws a line, `Q` and `C` draw quadratic and cubic curves, and `Z` closes the contour. */
  type: string;
  /** The x and y of each control point, and then of the end. `Z` has none. */
  values: readonly number[];
}

/** A rectangle around a glyph's origin, with y upwards. */
export interface GlyphBox {
  /** The least x. */
  left: number;
  /** The greatest y. */
  top: number;
  /** The greatest x. */
  right: number;
  /** The least y. It is negative below the baseline. */
  bottom: number;
}

/** One shape of a colour glyph. */
export interface ColorLayer {
  /** The shape to fill, in font units with y upwards. */
  outline: readonly PathCommand[];
  /** As `#rrggbb`. Without one, the layer has the colour of the text. */
  color: string | undefined;
  /** From 0 to 1. */
  opacity: number;
}

/** An affine transform, in the order of a canvas's `transform`. */
export type Matrix = readonly [
  xx: number,
  yx: number,
  xy: number,
  yy: number,
  dx: number,
  dy: number,
];

/** The colour of a gradient at one offset along it. */
export interface ColorStop {
  /** From 0 to 1 along the gradient. */
  offset: number;
  /** As `#rrggbb`. */
  color: string;
  /** From 0 to 1. */
  opacity: number;
}

/** A gradient as a canvas has it. Beyond its ends it keeps their colours. */
export interface Gradient {
  /** A linear one has no use for the radii. */
  kind: 'linear' | 'radial';
  /** The point or circle at offset 0. */
  from: { x: number; y: number; radius: number };
  /** The point or circle at offset 1. */
  to: Gradient['from'];
  /** In order. The first is at 0 and the last at 1. */
  stops: readonly ColorStop[];
  /** From the space of `from` and `to` to the glyph's. */
  matrix: Matrix;
}

/** A shape that may have a gradient. Its colour and opacity are then the gradient's average. */
export interface ColorShape extends ColorLayer {
  /** Fills the shape in place of its colour. */
  gradient?: Gradient;
}

/** As CSS names them. */
export type BlendMode =
  | 'multiply'
  | 'screen'
  | 'overlay'
  | 'darken'
  | 'lighten'
  | 'color-dodge'
  | 'color-burn'
  | 'hard-light'
  | 'soft-light'
  | 'difference'
  | 'exclusion'
  | 'hue'
  | 'saturation'
  | 'color'
  | 'luminosity';

/** Art that is clipped, faded and blended as one picture. */
export interface ColorGroup {
  /** Its shapes and groups, from the bottom up. */
  parts: ColorArt;
  /** Only what lies inside this outline shows. */
  clip?: readonly PathCommand[];
  /** From 0 to 1, for the group as a whole. */
  opacity: number;
  /** How it mixes with the earlier parts of the group that it is in. */
  blend?: BlendMode;
}

/** A colour glyph, from the bottom up. */
export type ColorArt = readonly (ColorShape | ColorGroup)[];

/** One font of a file, at one setting of its axes. Lengths are in font units, with y upwards. */
export interface Face {
  /** Its PostScript name, or else its full name. */
  readonly name: string;
  /** What CSS would ask for to get it. `stretch` is a percentage, and `family` is empty if it has none. */
  readonly description: { family: string; weight: number; italic: boolean; stretch: number };
  /** Its file as TTF, OTF or TTC. Do not change the bytes. */
  readonly bytes: Uint8Array;
  /** Its place in a TTC, or 0. */
  readonly index: number;
  /** The value of each axis, if it is a variable font. */
  readonly variations: Readonly<Record<string, number>>;
  /**
   * Above 0 if it is an upright font that is slanted in place of an italic. Its outlines and bounds
   * are then those of the file, with each point moved to the right by this much of its height.
   */
  readonly skew: number;
  /** Font units to the em. Multiply a length by the text's size over this to get the layout's unit. */
  readonly unitsPerEm: number;
  /** Its heights, in font units. */
  readonly metrics: TypeMetrics;
  /** A glyph's own width, before kerning. */
  advance(glyph: number): number;
  /** The box around a glyph's ink, measured from its origin on the baseline. A space has none. */
  bounds(glyph: number): GlyphBox | undefined;
  /** A glyph's contours around its origin, to fill by the non-zero rule. A space has an empty list. */
  outline(glyph: number): readonly PathCommand[];
  /** A colour glyph's art, to draw in place of its outline. */
  colorArt(glyph: number): ColorArt | undefined;
  /** That art in flat colours, from the bottom up, with no clips or blending. */
  layers(glyph: number): readonly ColorLayer[] | undefined;
  /** A bitmap glyph's picture, which fills its `bounds`. */
  png(glyph: number): Uint8Array | undefined;
  /** The shape of what that picture covers, pixel by pixel. */
  pngOutline(glyph: number): readonly PathCommand[] | undefined;
}

/** A glyph as shaping gave it. Lengths are in its face's units. */
export interface ShapedGlyph {
  /** The font that has it, which may be a fallback. */
  face: Face;
  /** Its number in the face. */
  id: number;
  /** The offset of the first character that it stands for. */
  cluster: number;
  /** How far it moves the pen, with kerning. */
  advance: number;
  /** How far to the right of the pen it is drawn. */
  xOffset: number;
  /** How far above the baseline it is drawn. */
  yOffset: number;
  /**
   * Set if it stands upright in a line that runs down. `advance` and `xOffset` are then down the line, and
   * `yOffset` is to the right of the line's centre. The offsets lead to the origin of its outline.
   */
  upright?: true;
}

/** A shaped stretch of one direction. It serves every size. */
export interface ShapedText extends Span {
  /** The parts that are set in a fallback font. */
  readonly fallbacks: readonly (Span & { face: Face })[];
  /** Writes the width of each unit to `advances[offset - origin]`, which must hold zeros. */
  writeAdvances(size: number, advances: Float64Array, origin: number): void;
  /** Sets `unsafe[offset]` to 1 wherever a cut would change the glyphs beside it. */
  markUnsafe(unsafe: Uint8Array): void;
  /** Shapes a part again as if the line ended on both sides of it. Letters stay joined. */
  reshape(start: number, end: number): ShapedText;
  /** The glyphs whose clusters start in a span, in logical order. A canvas cannot give them. */
  glyphs?(start: number, end: number): ShapedGlyph[];
  /**
   * A tatweel for the best join of each word that can be stretched, in logical order. It goes before the
   * offset `cluster`. Overlapping copies of it fill a gap of any width there, and no other glyph changes.
   */
  kashidas?(): readonly ShapedGlyph[];
  /** Where the advances inside words are estimates: how much later `offset` really lies. */
  correction?(offset: number): number;
}

/**
 * Shapes text in a list of fonts. A measurer offers one as its `shaping`. Prepared text holds on to the
 * shaper and its results, so they must keep working, even once their `Font` is disposed of.
 */
export interface Shaper {
  /**
   * Shapes a span of one direction, which has no tab or line end. The rest of `text` is its context, and
   * the result's offsets count from the start of `text`. With `isSpaced`, optional ligatures are off, as
   * letter spacing needs. `clusters` are those of `text`, if the caller has found them already.
   */
  shape(
    text: string,
    span: Span,
    direction: Direction,
    isSpaced: boolean,
    clusters?: Clusters,
  ): ShapedText;
  /** Whether the fonts have every character of a text. */
  has(text: string): boolean;
  /** The same fonts for lines that run down. Glyphs that are not `upright` are for the caller to turn. */
  vertical?(): Shaper;
}
