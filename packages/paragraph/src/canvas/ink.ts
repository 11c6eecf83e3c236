// Asks a canvas where the ink of a text is.
import type { Direction, GlyphBox } from '@layout/core';
import { changeCssFont, readCssFont } from './css-font.js';
import type { CanvasShaper } from './shaper.js';
import { type CanvasContext, inState } from './state.js';

type Measured = ReturnType<CanvasContext['measureText']>;

/** A canvas rounds each glyph's box out to whole pixels, so a large font gives a tighter one, up to 256 px. */
const LARGE_SIZE = 240;
/** If the larger text is not as wide to within this, it has other shapes or spacing, and is not used. */
const MAX_WIDTH_ERROR = 0.25;

function boxOf(measured: Measured, zoom: number): GlyphBox | undefined {
  const left = -(measured.actualBoundingBoxLeft ?? 0) / zoom;
  const right = (measured.actualBoundingBoxRight ?? measured.width) / zoom;
  const top = (measured.actualBoundingBoxAscent ?? 0) / zoom;
  const bottom = -(measured.actualBoundingBoxDescent ?? 0) / zoom;
  return left < right && bottom < top ? { left, top, right, bottom } : undefined;
}

/** The box around the ink of each word, from the left end of its baseline. It leaves the context as it was. */
export function measureInk(
  shaper: CanvasShaper,
  words: readonly string[],
  direction: Direction,
): (GlyphBox | undefined)[] {
  const { state, context } = shaper;
  const measureIn = (font: string): Measured[] =>
    inState(context, { ...state, font }, () => words.map((word) => context.measureText(word)));
  const { font = context.font } = state;
  const zoom = LARGE_SIZE / (readCssFont(font)?.size ?? LARGE_SIZE);
  // The box is measured from the point that the text is aligned at.
  const { textAlign, direction: ownDirection } = context as {
    textAlign?: string;
    direction?: string;
  };
  Object.assign(context, { textAlign: 'left', direction });
  try {
    const large = zoom > 1 ? measureIn(changeCssFont(font, { size: LARGE_SIZE })) : [];
    return measureIn(font).map((measured, at) =>
      Math.abs(large[at]?.width / zoom - measured.width) <= MAX_WIDTH_ERROR
        ? boxOf(large[at], zoom)
        : boxOf(measured, 1),
    );
  } finally {
    Object.assign(context, { textAlign, direction: ownDirection });
  }
}
