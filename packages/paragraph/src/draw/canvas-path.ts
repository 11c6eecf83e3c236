import type { PathCommand } from '@layout/core';
import type { DrawingContext } from './canvas.js';

/** Makes an outline the current path, with its origin at `x`, `y`. */
export function traceOutline(
  context: DrawingContext,
  outline: readonly PathCommand[],
  x: number,
  y: number,
  scale: number,
): void {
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
}

/** Fills an outline whose origin is at `x`, `y`. Filling closes each contour. */
export function fillOutline(
  context: DrawingContext,
  outline: readonly PathCommand[],
  x: number,
  y: number,
  scale: number,
): void {
  if (outline.length === 0) return;
  traceOutline(context, outline, x, y, scale);
  context.fill();
}
