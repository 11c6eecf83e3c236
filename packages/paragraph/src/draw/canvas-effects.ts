// Strokes and shadows on a canvas.
import { invalid, type Matrix } from '@layout/core';
import { traceOutline } from './canvas-path.js';
import { setColor } from './canvas-style.js';
import { drawText } from './canvas-text.js';
import type { DrawingContext } from './canvas.js';
import { placePoints, unplace } from './placement.js';
import type { ItemOf } from './types.js';

type Shadow = ItemOf<'shadow', unknown, unknown>;

/** How many times its own size a shape is moved beyond the canvas's edge. */
const SPARE = 8;
/** With no blur at all, `@napi-rs/canvas` leaves an emoji's shadow in the emoji's colours. */
const MIN_BLUR = 0.01;

function setPen(context: DrawingContext, color: unknown, width: number): void {
  if (!context.stroke) throw invalid('context must have a stroke method, to draw a stroke');
  setColor(context, 'strokeStyle', color);
  context.lineWidth = width;
  // Round ends meet as a round corner does, so no contour needs closing.
  context.lineJoin = context.lineCap = 'round';
  context.setLineDash?.([]);
}

export function drawStroke(
  context: DrawingContext,
  { color, width, outline, parts }: ItemOf<'stroke', unknown, unknown>,
): void {
  setPen(context, color, width);
  traceOutline(context, outline);
  context.stroke?.();
  for (const part of parts) {
    if (part.kind === 'text') drawText(context, part, (...word) => context.strokeText?.(...word));
  }
}

/**
 * Shows only the shadow of what `draw` draws, in its place. A canvas always draws the shape too, so that is moved
 * off its left edge. A context's shadows ignore its transform, and count in its own pixels.
 */
function cast(context: DrawingContext, { color, blur, rect }: Shadow, draw: () => void): void {
  if (!context.getTransform || !context.transform) return draw();
  const { a, b, c, d, e, f } = context.getTransform();
  const matrix: Matrix = [a, b, c, d, e, f];
  const scale = Math.sqrt(Math.abs(a * d - b * c));
  if (scale === 0) return;
  const [left] = placePoints([rect.x, rect.y], matrix);
  // A joined word may be drawn past its part, so there is room to spare.
  const distance = Math.ceil(
    Math.max(left, 0) + SPARE * Math.hypot(a, c) * (rect.width + rect.height),
  );
  context.save();
  const away = unplace(matrix, e - distance, f);
  context.transform(1, 0, 0, 1, away.x, away.y);
  context.fillStyle = context.strokeStyle = 'black';
  setColor(context, 'shadowColor', color);
  context.shadowBlur = Math.max(blur * scale, MIN_BLUR);
  context.shadowOffsetX = distance;
  context.shadowOffsetY = 0;
  draw();
  context.restore();
}

export function drawShadow(context: DrawingContext, shadow: Shadow): void {
  const { color, blur, strokeWidth, outline, parts } = shadow;
  const fillOutline = (): void => {
    traceOutline(context, outline);
    context.fill();
  };
  setColor(context, 'fillStyle', color);
  if (blur > 0 && outline.length > 0) cast(context, shadow, fillOutline);
  else fillOutline();

  for (const part of parts) {
    if (part.kind !== 'text') continue;
    if (strokeWidth > 0) setPen(context, color, strokeWidth);
    // Even a sharp shadow is cast, since an emoji would keep its own colours.
    drawText(
      context,
      part,
      (word, x, y) =>
        cast(context, shadow, () => {
          if (strokeWidth > 0) context.strokeText?.(word, x, y);
          context.fillText(word, x, y);
        }),
      shadow,
    );
  }
}
