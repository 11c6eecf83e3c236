import { checkOptions, invalid } from '@layout/core';
import type { TextDocument } from '../document/types.js';
import type { Rect } from '../geometry.js';
import type { Layout } from '../layout/types.js';
import { flowOf } from '../layout/flow.js';
import { paintColorGlyph } from './canvas-color.js';
import { drawShadow, drawStroke } from './canvas-effects.js';
import { addOutline, traceOutline } from './canvas-path.js';
import { setColor } from './canvas-style.js';
import { drawText } from './canvas-text.js';
import { checkDrawOptions, walk } from './display-list.js';
import type { GlyphImages } from './glyph-images.js';
import type { GlyphRun } from './glyph-runs.js';
import { shapeOf } from './glyph-shape.js';
import { glyphMatrix, placeBox } from './placement.js';
import type { DrawOptions, ItemOf } from './types.js';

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
  /** Only strokes need these. */
  strokeStyle?: unknown;
  lineWidth?: number;
  lineJoin?: string;
  lineCap?: string;
  stroke?(): void;
  strokeText?(text: string, x: number, y: number): void;
  setLineDash?(segments: number[]): void;
  /** Without these, and `transform`, a shadow is not blurred. */
  shadowColor?: string;
  shadowBlur?: number;
  shadowOffsetX?: number;
  shadowOffsetY?: number;
  getTransform?(): { a: number; b: number; c: number; d: number; e: number; f: number };
}

/** Options of {@link drawToCanvas}. */
export interface CanvasOptions<Style = unknown, Color = string> extends DrawOptions<Style, Color> {
  /** What {@link loadGlyphImages} gave. Only bitmap emoji need it. */
  images?: GlyphImages;
}

function drawRect(
  context: DrawingContext,
  { rect, outline }: ItemOf<'rect', unknown, unknown>,
): void {
  if (!outline) return context.fillRect(rect.x, rect.y, rect.width, rect.height);
  traceOutline(context, outline);
  context.fill();
}

function drawBitmap(
  context: DrawingContext,
  image: unknown,
  { x, y, width, height }: Rect,
  run: GlyphRun,
): void {
  if (run.orientation !== 'sideways' || !context.transform)
    return context.drawImage(image, x, y, width, height);
  context.save();
  context.transform(0, 1, -1, 0, x + width, y);
  context.drawImage(image, 0, 0, height, width);
  context.restore();
}

function drawGlyphs(
  context: DrawingContext,
  { run, art }: ItemOf<'glyphs', unknown, unknown>,
  images?: GlyphImages,
): void {
  const { face, ids } = run;
  // The outlines are one shape, so that nothing translucent is laid twice where they overlap.
  context.beginPath();
  art.forEach((glyph, index) => {
    if (glyph.kind === 'outline')
      addOutline(context, shapeOf(glyph, face, ids[index]), glyphMatrix(run, index));
  });
  context.fill();
  art.forEach((glyph, index) => {
    if (glyph.kind === 'layers') paintColorGlyph(context, glyph, glyphMatrix(run, index));
    else if (glyph.kind === 'bitmap') {
      const image = images?.get(face)?.get(ids[index]);
      if (!image)
        throw invalid('the text has bitmap glyphs; pass images: await loadGlyphImages(layout)');
      drawBitmap(context, image, placeBox(glyph.box, glyphMatrix(run, index)), run);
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
  options: CanvasOptions<Style, string | object> = {},
): void {
  checkOptions(context, 'context');
  if (typeof context.fillRect !== 'function') throw invalid('context must be a 2D context');
  const flow = flowOf<Style>(layout);
  checkDrawOptions(flow, options);
  context.save();
  try {
    for (const item of walk(flow, options, { isCanvas: true })) {
      if (item.kind === 'stroke') drawStroke(context, item);
      else if (item.kind === 'shadow') drawShadow(context, item);
      else if (item.kind !== 'link') {
        setColor(context, 'fillStyle', item.color);
        if (item.kind === 'rect') drawRect(context, item);
        else if (item.kind === 'glyphs') drawGlyphs(context, item, options.images);
        else drawText(context, item);
      }
    }
  } finally {
    context.restore();
  }
}
