// The one step from a glyph's own space to the page. Every outline, picture and box of ink takes it.
import type { GlyphBox, Matrix, PathCommand } from '@layout/core';
import type { Point, Rect } from '../geometry.js';
import type { GlyphRun } from './glyph-runs.js';

/** From the units of a run's glyph, with y upwards, to the page. */
export function glyphMatrix({ face, size, xs, ys, orientation }: GlyphRun, index: number): Matrix {
  const scale = size / face.unitsPerEm;
  if (orientation === 'sideways') return [0, scale, scale, 0, xs[index], ys[index]];
  return [scale, 0, 0, -scale, xs[index], ys[index]];
}

/** A list of x, y pairs, each taken through a matrix. */
export function placePoints(values: readonly number[], matrix: Matrix): number[] {
  const placed: number[] = [];
  for (let at = 0; at < values.length; at += 2) {
    placed.push(
      matrix[0] * values[at] + matrix[2] * values[at + 1] + matrix[4],
      matrix[1] * values[at] + matrix[3] * values[at + 1] + matrix[5],
    );
  }
  return placed;
}

export const placeOutline = (outline: readonly PathCommand[], matrix: Matrix): PathCommand[] =>
  outline.map(({ type, values }) => ({ type, values: placePoints(values, matrix) }));

/** The matrix may turn the box by quarters, but no other way. */
export function placeBox({ left, top, right, bottom }: GlyphBox, matrix: Matrix): Rect {
  const [x0, y0, x1, y1] = placePoints([left, top, right, bottom], matrix);
  const [width, height] = [Math.abs(x1 - x0), Math.abs(y1 - y0)];
  return { x: Math.min(x0, x1), y: Math.min(y0, y1), width, height };
}

/** The point in a glyph's own space that a matrix takes to `x`, `y`. */
export function unplace(matrix: Matrix, x: number, y: number): Point {
  const across = x - matrix[4];
  const down = y - matrix[5];
  const area = matrix[0] * matrix[3] - matrix[2] * matrix[1];
  return {
    x: (matrix[3] * across - matrix[2] * down) / area,
    y: (matrix[0] * down - matrix[1] * across) / area,
  };
}
