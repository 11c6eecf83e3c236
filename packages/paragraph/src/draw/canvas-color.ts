// A 2D context has no groups, so each shape takes its groups' opacity and blending for itself.
import type { ColorArt, ColorShape, Gradient, Matrix } from '@layout/core';
import { traceOutline } from './canvas-path.js';
import type { DrawingContext } from './canvas.js';
import type { GlyphArt } from './glyph-art.js';

interface CanvasGradient {
  addColorStop(offset: number, color: string): void;
}

function cssColor(color: string, opacity: number): string {
  const channels = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
  return `rgba(${channels.join(',')},${opacity.toFixed(4)})`;
}

/** Fills from now on with a gradient, if the context can. It changes the transform. */
function setGradient(context: DrawingContext, gradient: Gradient, place: Matrix): boolean {
  if (!context.transform) return false;
  const { kind, from, to, stops, matrix } = gradient;
  const style = (
    kind === 'linear'
      ? context.createLinearGradient?.(from.x, from.y, to.x, to.y)
      : context.createRadialGradient?.(from.x, from.y, from.radius, to.x, to.y, to.radius)
  ) as CanvasGradient | undefined;
  if (!style) return false;
  for (const { offset, color, opacity } of stops)
    style.addColorStop(offset, cssColor(color, opacity));
  context.transform(...place);
  context.transform(...matrix);
  context.fillStyle = style;
  return true;
}

function paintShape(context: DrawingContext, shape: ColorShape, place: Matrix): void {
  const { outline, color, opacity, gradient } = shape;
  traceOutline(context, outline, place);
  if (!gradient || !setGradient(context, gradient, place)) {
    if (color) context.fillStyle = color;
    context.globalAlpha *= opacity;
  }
  context.fill();
}

function paintArt(context: DrawingContext, art: ColorArt, place: Matrix): void {
  for (const part of art) {
    if ('blend' in part && context.globalCompositeOperation === undefined) continue;
    context.save();
    if ('outline' in part) paintShape(context, part, place);
    else {
      if (part.clip) {
        traceOutline(context, part.clip, place);
        context.clip();
      }
      if (part.blend) context.globalCompositeOperation = part.blend;
      context.globalAlpha *= part.opacity;
      paintArt(context, part.parts, place);
    }
    context.restore();
  }
}

/** Paints a colour glyph in its place. The context's fill is the text's colour. */
export function paintColorGlyph(
  context: DrawingContext,
  { layers }: GlyphArt & { kind: 'layers' },
  place: Matrix,
): void {
  paintArt(context, layers, place);
}
