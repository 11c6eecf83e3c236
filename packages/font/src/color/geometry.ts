import type { Matrix, PathCommand } from '@layout/core';

export type Outline = readonly PathCommand[];
export type Point = [x: number, y: number];
export type Box = [left: number, bottom: number, right: number, top: number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

export function apply([xx, yx, xy, yy, dx, dy]: Matrix, x: number, y: number): Point {
  return [xx * x + xy * y + dx, yx * x + yy * y + dy];
}

/** The transform that does `inner`, and then `outer`. */
export function multiply(outer: Matrix, [xx, yx, xy, yy, dx, dy]: Matrix): Matrix {
  const linear: Matrix = [outer[0], outer[1], outer[2], outer[3], 0, 0];
  return [...apply(linear, xx, yx), ...apply(linear, xy, yy), ...apply(outer, dx, dy)];
}

export const determinant = ([xx, yx, xy, yy]: Matrix): number => xx * yy - xy * yx;

export function invert(matrix: Matrix): Matrix {
  const [xx, yx, xy, yy, dx, dy] = matrix;
  const area = determinant(matrix);
  return multiply([yy / area, -yx / area, -xy / area, xx / area, 0, 0], [1, 0, 0, 1, -dx, -dy]);
}

export function transformed(outline: Outline, matrix: Matrix): Outline {
  if (matrix === IDENTITY) return outline;
  return outline.map(({ type, values }) => {
    const moved: number[] = [];
    for (let at = 0; at < values.length; at += 2)
      moved.push(...apply(matrix, values[at], values[at + 1]));
    return { type, values: moved };
  });
}

export const rectangle = ([left, bottom, right, top]: Box): Outline => [
  { type: 'M', values: [left, bottom] },
  { type: 'L', values: [right, bottom] },
  { type: 'L', values: [right, top] },
  { type: 'L', values: [left, top] },
  { type: 'Z', values: [] },
];

/** The box around an outline's points, which holds its curves too. */
export function boxAround(outline: Outline): Box {
  let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { values } of outline) {
    for (let at = 0; at < values.length; at += 2) {
      left = Math.min(left, values[at]);
      right = Math.max(right, values[at]);
      bottom = Math.min(bottom, values[at + 1]);
      top = Math.max(top, values[at + 1]);
    }
  }
  return [left, bottom, right, top];
}

/** By the shoelace formula over its points. HarfBuzz ends each contour where it began. */
function isClockwise(outline: Outline): boolean {
  let [area, x, y] = [0, 0, 0];
  for (const { type, values } of outline) {
    for (let at = 0; at < values.length; at += 2) {
      if (type !== 'M') area += x * values[at + 1] - y * values[at];
      x = values[at];
      y = values[at + 1];
    }
  }
  return area < 0;
}

function reversed(outline: Outline): Outline {
  const steps: PathCommand[] = [];
  let current: readonly number[] = [];
  for (const { type, values } of outline) {
    if (type === 'Z') steps.push({ type: 'M', values: current });
    else if (type === 'M') steps.push({ type: 'Z', values: [] });
    else
      steps.push({ type, values: [...values.slice(-4, -2), ...values.slice(-6, -4), ...current] });
    current = values.slice(-2);
  }
  return steps.reverse();
}

/** One outline that covers what any of these does. Overlaps would cancel if they ran both ways. */
export const union = (outlines: readonly Outline[]): Outline =>
  outlines.flatMap((outline) => (isClockwise(outline) ? reversed(outline) : outline));
