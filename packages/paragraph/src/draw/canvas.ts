import { checkOptions, invalid } from '@layout/core';
import type { TextDocument } from '../document/types.js';
import type { Layout } from '../layout/types.js';
import { paintColorGlyph } from './canvas-color.js';
import { fillOutline } from './canvas-path.js';
import { drawText } from './canvas-text.js';
import { displayList } from './display-list.js';
import type { GlyphImages } from './glyph-images.js';
import type { DisplayItem, DrawOptions } from './types.js';

/** The part of a 2D context that drawing needs. Browsers, workers and Node canvases have it. */
export interface DrawingContext {
  fillStyle: unknown;
  globalAlpha: number;
  font: string;
  direction?: string;
  textAlign: string;
  textBaseline: string;
  save(): void;
  restore(): void;
  beginPath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  quadraticCurveTo(controlX: number, controlY: number, x: number, y: number): void;
  bezierCurveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void;
  rect(x: number, y: number, width: number, height: number): void;
  clip(): void;
  fill(): void;
  fillRect(x: number, y: number, width: number, height: number): void;
  fillText(text: string, x: number, y: number): void;
  drawImage(image: unknown, x: number, y: number, width: number, height: number): void;
  /** Without these four, colour glyphs have flat colours. */
  globalCompositeOperation?: string;
  transform?(xx: number, yx: number, xy: number, yy: number, dx: number, dy: number): void;
  createLinearGradient?(x0: number, y0: number, x1: number, y1: number): unknown;
  createRadialGradient?(
    x0: number,
    y0: number,
    r0: number,
    x1: number,
    y1: number,
    r1: number,
  ): unknown;
}

/** Options of {@link drawToCanvas}. */
export interface CanvasOptions<Style = unknown> extends DrawOptions<Style> {
  /** What {@link loadGlyphImages} gave. Only bitmap emoji need it. */
  images?: GlyphImages;
}

/** `none` is a colour to SVG, and a canvas does not know it. */
const canvasColor = (color: string): string =>
  /^\s*none\s*$/i.test(color) ? 'transparent' : color;

function drawRect(
  context: DrawingContext,
  { rect, outline }: DisplayItem & { kind: 'rect' },
): void {
  if (!outline) return context.fillRect(rect.x, rect.y, rect.width, rect.height);
  // Outlines are filled with y upwards, as a glyph has it.
  const flipped = outline.map(({ type, values }) => ({
    type,
    values: values.map((value, at) => (at % 2 ? -value : value)),
  }));
  fillOutline(context, flipped, 0, 0, 1);
}

function drawGlyphs(
  context: DrawingContext,
  { run, art }: DisplayItem & { kind: 'glyphs' },
  images?: GlyphImages,
): void {
  const { face, ids, xs, ys } = run;
  const scale = run.size / face.unitsPerEm;
  art.forEach((glyph, index) => {
    const [x, y] = [xs[index], ys[index]];
    if (glyph.kind === 'outline') fillOutline(context, glyph.outline, x, y, scale);
    else if (glyph.kind === 'layers') paintColorGlyph(context, glyph, x, y, scale);
    else {
      const image = images?.get(face)?.get(ids[index]);
      if (!image)
        throw invalid('the text has bitmap glyphs; pass images: await loadGlyphImages(layout)');
      const { left, top, right, bottom } = glyph.box;
      context.drawImage(
        image,
        x + left * scale,
        y - top * scale,
        (right - left) * scale,
        (top - bottom) * scale,
      );
    }
  });
}

/**
 * Draws a layout that was measured by `loadFont` or `canvasMeasurer`. The context's settings are left
 * as they were, but its current path is replaced.
 */
export function drawToCanvas<Style>(
  context: DrawingContext,
  layout: Layout<Style> | TextDocument<Style>,
  options: CanvasOptions<Style> = {},
): void {
  checkOptions(context, 'context');
  if (typeof context.fillRect !== 'function') throw invalid('context must be a 2D context');
  const items = displayList(layout, options);
  context.save();
  try {
    for (const item of items) {
      if (item.kind === 'link') continue;
      // A canvas ignores a colour that does not parse, and would go on in the one before.
      context.fillStyle = 'black';
      context.fillStyle = canvasColor(item.color);
      if (item.kind === 'rect') drawRect(context, item);
      else if (item.kind === 'glyphs') drawGlyphs(context, item, options.images);
      else drawText(context, item);
    }
  } finally {
    context.restore();
  }
}
