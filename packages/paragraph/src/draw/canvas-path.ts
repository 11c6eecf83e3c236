import type { Matrix, PathCommand } from '@layout/core';
import type { DrawingContext } from './canvas.js';
import { placePoints } from './placement.js';

/** Adds an outline to the current path. Without a matrix, it is on the page already. */
export function addOutline(
  context: DrawingContext,
  outline: readonly PathCommand[],
  matrix?: Matrix,
): void {
  let start: readonly number[] = [];
  for (const { type, values } of outline) {
    const at = matrix ? placePoints(values, matrix) : values;
    if (type === 'M') start = at;
    if (type === 'M') context.moveTo(at[0], at[1]);
    // A context need not have `closePath`.
    else if (type === 'Z') context.lineTo(start[0], start[1]);
    else if (type === 'L') context.lineTo(at[0], at[1]);
    else if (type === 'Q') context.quadraticCurveTo(at[0], at[1], at[2], at[3]);
    else if (type === 'C') context.bezierCurveTo(at[0], at[1], at[2], at[3], at[4], at[5]);
  }
}

/** Makes an outline the current path. */
export function traceOutline(
  context: DrawingContext,
  outline: readonly PathCommand[],
  matrix?: Matrix,
): void {
  context.beginPath();
  addOutline(context, outline, matrix);
}
