import { checkOptions, type Face, invalid, type PathCommand } from '@layout/core';
import type { TextDocument } from '../document/document.js';
import type { Layout } from '../layout/types.js';
import { drawText } from './canvas-text.js';
import { displayList } from './display-list.js';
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
}

/** Decoded bitmap glyphs, by face and glyph number. */
export type GlyphImages = ReadonlyMap<Face, ReadonlyMap<number, unknown>>;

/** Options of {@link drawToCanvas}. */
export interface CanvasOptions<Style = unknown> extends DrawOptions<Style> {
  /** What {@link loadGlyphImages} gave. Only bitmap emoji need it. */
  images?: GlyphImages;
}

/** `none` is a colour to SVG, and a canvas does not know it. */
const canvasColor = (color: string): string =>
  /^\s*none\s*$/i.test(color) ? 'transparent' : color;

/** Fills an outline whose origin is at `x`, `y`. Filling closes each contour. */
function fillOutline(
  context: DrawingContext,
  outline: readonly PathCommand[],
  x: number,
  y: number,
  scale: number,
): void {
  if (outline.length === 0) return;
  context.beginPath();
  for (const { type, values } of outline) {
    const [x1, y1, x2, y2, x3, y3] = values.map((value, index) =>
      index % 2 ? y - value * scale : x + value * scale,
    );
    if (type === 'M') context.moveTo(x1, y1);
    else if (type === 'L') context.lineTo(x1, y1);
    else if (type === 'Q') context.quadraticCurveTo(x1, y1, x2, y2);
    else if (type === 'C') context.bezierCurveTo(x1, y1, x2, y2, x3, y3);
  }
  context.fill();
}

function drawGlyphs(
  context: DrawingContext,
  { run, art, color }: DisplayItem & { kind: 'glyphs' },
  images?: GlyphImages,
): void {
  const { face, ids, xs, ys } = run;
  const scale = run.size / face.unitsPerEm;
  art.forEach((glyph, index) => {
    const [x, y] = [xs[index], ys[index]];
    if (glyph.kind === 'outline') fillOutline(context, glyph.outline, x, y, scale);
    else if (glyph.kind === 'layers') {
      const { globalAlpha } = context;
      for (const layer of glyph.layers) {
        context.fillStyle = layer.color ?? canvasColor(color);
        context.globalAlpha = globalAlpha * layer.opacity;
        fillOutline(context, layer.outline, x, y, scale);
      }
      context.fillStyle = canvasColor(color);
      context.globalAlpha = globalAlpha;
    } else {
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
      if (item.kind === 'rect')
        context.fillRect(item.rect.x, item.rect.y, item.rect.width, item.rect.height);
      else if (item.kind === 'glyphs') drawGlyphs(context, item, options.images);
      else drawText(context, item);
    }
  } finally {
    context.restore();
  }
}

/** What browsers and workers have. */
declare const createImageBitmap: ((blob: unknown) => Promise<unknown>) | undefined;
declare const Blob: new (parts: Uint8Array[], options: { type: string }) => unknown;

function decodeInBrowser(png: Uint8Array): Promise<unknown> {
  if (typeof createImageBitmap === 'function')
    return createImageBitmap(new Blob([png], { type: 'image/png' }));
  throw invalid(
    "there is no createImageBitmap here; pass a decoder, such as your canvas's loadImage",
  );
}

/**
 * Decodes the bitmap glyphs of a layout, or of some of its lines, for {@link drawToCanvas}. By
 * default `decode` is `createImageBitmap`.
 */
export async function loadGlyphImages<Style>(
  layout: Layout<Style> | TextDocument<Style>,
  decode: (png: Uint8Array) => unknown = decodeInBrowser,
  { lines }: Pick<DrawOptions<Style>, 'lines'> = {},
): Promise<GlyphImages> {
  const images = new Map<Face, Map<number, unknown>>();
  // A document may change while an image is decoded, so it is read first.
  for (const item of displayList(layout, { lines })) {
    if (item.kind !== 'glyphs') continue;
    const { face, ids } = item.run;
    item.art.forEach((art, index) => {
      if (art.kind !== 'bitmap') return;
      images.set(face, (images.get(face) ?? new Map<number, unknown>()).set(ids[index], art.png));
    });
  }
  for (const glyphs of images.values()) {
    for (const [id, png] of glyphs) glyphs.set(id, await decode(png as Uint8Array));
  }
  return images;
}
