// Turns COLR's colours and gradients into the fills that a canvas, SVG and PDF all have.
import type { ColorShape, ColorStop, Gradient, Matrix } from '@layout/core';
import { boxAround, determinant, invert, type Outline, transformed } from './geometry.js';

export interface Color {
  /** Each from 0 to 255. Without them, it is the text's colour. */
  rgb: readonly number[] | undefined;
  opacity: number;
}

export interface ColorLine {
  extend: number;
  /** In the order of their offsets, which may lie outside 0 to 1. */
  stops: readonly (Color & { offset: number })[];
}

type Circle = Gradient['from'];

const [REPEAT, REFLECT] = [1, 2];
/** On each side of a gradient's own stops. Beyond them it keeps its last colour. */
export const MAX_REPEATS = 64;
const BLACK = [0, 0, 0];

const toHex = (rgb: readonly number[]): string =>
  `#${rgb.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;

export const solid = (outline: Outline, { rgb, opacity }: Color): ColorShape => ({
  outline,
  color: rgb && toHex(rgb),
  opacity,
});

/** The mean of some colours, each counting by its opacity. */
export function average(colors: readonly Color[]): Color {
  const weight = colors.reduce((sum, { opacity }) => sum + opacity, 0);
  if (weight === 0) return { rgb: BLACK, opacity: 0 };
  const mean = BLACK.map(
    (_, channel) =>
      colors.reduce((sum, { rgb = BLACK, opacity }) => sum + rgb[channel] * opacity, 0) / weight,
  );
  return { rgb: colors.some(({ rgb }) => rgb) ? mean : undefined, opacity: weight / colors.length };
}

/** Writes out the repeats of a line that reach `reach` on each side of offset 0. */
function unrolled({ extend, stops }: ColorLine, reach: number): ColorLine['stops'] {
  const [first, last] = [stops[0].offset, stops[stops.length - 1].offset];
  if ((extend !== REPEAT && extend !== REFLECT) || first === last) return stops;
  const period = last - first;
  const count = Math.min(Math.ceil((reach + Math.abs(first)) / period), MAX_REPEATS);
  const mirrored = stops.map((stop) => ({ ...stop, offset: first + last - stop.offset })).reverse();
  return Array.from({ length: 2 * count + 1 }, (_, index) => index - count).flatMap((turn) =>
    (extend === REFLECT && turn % 2 ? mirrored : stops).map((stop) => ({
      ...stop,
      offset: stop.offset + turn * period,
    })),
  );
}

/** The colour of a line at an offset. */
function colorAt(stops: ColorLine['stops'], offset: number): Color {
  const next = stops.findIndex((stop) => stop.offset > offset);
  if (next <= 0) return stops.at(next) as Color;
  const [before, after] = [stops[next - 1], stops[next]];
  const share = (offset - before.offset) / (after.offset - before.offset);
  const mix = (from: number, to: number): number => from + share * (to - from);
  return {
    rgb: BLACK.map((_, channel) => mix(before.rgb?.[channel] ?? 0, after.rgb?.[channel] ?? 0)),
    opacity: mix(before.opacity, after.opacity),
  };
}

/** The largest offset, either way, that an outline can show. */
function reachOf(outline: Outline, { kind, from, to, matrix }: Omit<Gradient, 'stops'>): number {
  const [left, bottom, right, top] = boxAround(transformed(outline, invert(matrix)));
  const farthest = Math.hypot(
    Math.max(from.x - left, right - from.x),
    Math.max(from.y - bottom, top - from.y),
  );
  const travel = Math.hypot(to.x - from.x, to.y - from.y);
  const speed = kind === 'linear' ? travel : Math.abs(travel - Math.abs(to.radius - from.radius));
  return (farthest + Math.abs(from.radius)) / speed;
}

/** A shape with a gradient, whose ends are moved so that its stops run from 0 to 1. */
export function graded(
  outline: Outline,
  line: ColorLine,
  geometry: Omit<Gradient, 'stops'>,
): ColorShape {
  const flat = solid(outline, average(line.stops));
  const { from, to, matrix } = geometry;
  // No drawer can put the text's colour in a gradient.
  if (!flat.color || !flat.opacity || !determinant(matrix) || outline.length === 0) return flat;

  const all = unrolled(line, line.extend ? reachOf(outline, geometry) : 0);
  let [start, end] = [Math.min(all[0].offset, 0), Math.max(all[all.length - 1].offset, 1)];
  // A circle has no radius below 0.
  const growth = to.radius - from.radius;
  if (growth > 0) start = Math.max(start, -from.radius / growth);
  if (growth < 0) end = Math.min(end, -from.radius / growth);
  const isStill = !growth && from.x === to.x && from.y === to.y;
  if (isStill || start >= end) return { ...flat, opacity: 0 };

  const circleAt = (offset: number): Circle => ({
    x: from.x + offset * (to.x - from.x),
    y: from.y + offset * (to.y - from.y),
    radius: Math.max(from.radius + offset * growth, 0),
  });
  const inside = all.filter(({ offset }) => offset >= start && offset <= end);
  if (inside[0]?.offset !== start) inside.unshift({ ...colorAt(all, start), offset: start });
  if (inside.at(-1)?.offset !== end) inside.push({ ...colorAt(all, end), offset: end });
  const stops = inside.map(({ offset, rgb = BLACK, opacity }): ColorStop => ({
    offset: (offset - start) / (end - start),
    color: toHex(rgb),
    opacity,
  }));
  return { ...flat, gradient: { ...geometry, from: circleAt(start), to: circleAt(end), stops } };
}

/** COLR's bands of one colour run along the line from point 0 to point 2. Ours are square to the axis. */
export function linearGeometry(
  [x0, y0, x1, y1, x2, y2]: readonly number[],
  matrix: Matrix,
): Omit<Gradient, 'stops'> {
  const [normalX, normalY] = [y2 - y0, x0 - x2];
  const length = ((x1 - x0) * normalX + (y1 - y0) * normalY) / (normalX ** 2 + normalY ** 2) || 0;
  const to = { x: x0 + length * normalX, y: y0 + length * normalY, radius: 0 };
  return { kind: 'linear', from: { x: x0, y: y0, radius: 0 }, to, matrix };
}
