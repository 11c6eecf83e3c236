// An outline as closed contours, and the geometry that needs them as polygons.
import type { GlyphBox, PathCommand } from '@layout/core';
import type { Point } from '../geometry.js';

export type Outline = readonly PathCommand[];

/** A curve is taken for this many straight steps. */
const STEPS = 8;
/** How far beside an edge its two sides are looked at, as a share of its length. */
const BESIDE = 1e-4;

/** One coordinate of a Bézier curve of any degree, by de Casteljau's method. */
function pointAt(controls: number[], t: number): number {
  for (let last = controls.length - 1; last > 0; last--)
    for (let at = 0; at < last; at++) controls[at] += t * (controls[at + 1] - controls[at]);
  return controls[0];
}

export function contoursOf(outline: Outline): Outline[] {
  const contours: PathCommand[][] = [];
  for (const command of outline) {
    if (command.type === 'M') contours.push([]);
    contours.at(-1)?.push(command);
  }
  return contours;
}

/** The corners of a contour in straight steps. No two neighbours are equal, nor the last and the first. */
export function polygonOf(contour: Outline): Point[] {
  const points: Point[] = [];
  let [x, y] = [NaN, NaN];
  for (const { values } of contour) {
    if (values.length === 0) continue;
    const [xs, ys] = [[x], [y]];
    values.forEach((value, at) => (at % 2 ? ys : xs).push(value));
    for (let step = 1; step < STEPS && values.length > 2; step++)
      points.push({ x: pointAt([...xs], step / STEPS), y: pointAt([...ys], step / STEPS) });
    [x, y] = values.slice(-2);
    points.push({ x, y });
  }
  return points.filter((point, at) => {
    const next = points[(at + 1) % points.length];
    return point.x !== next.x || point.y !== next.y;
  });
}

/** The box around an outline whose y is upwards, if it encloses anything. */
export function boxAround(outline: Outline): GlyphBox | undefined {
  const box = { left: Infinity, top: -Infinity, right: -Infinity, bottom: Infinity };
  for (const polygon of contoursOf(outline).map(polygonOf)) {
    for (const { x, y } of polygon.length > 2 ? polygon : []) {
      box.left = Math.min(box.left, x);
      box.top = Math.max(box.top, y);
      box.right = Math.max(box.right, x);
      box.bottom = Math.min(box.bottom, y);
    }
  }
  return box.left < box.right ? box : undefined;
}

/** How often some polygons go round a point. Clockwise counts up, where y is upwards. */
function windingAt(polygons: readonly Point[][], x: number, y: number): number {
  let winding = 0;
  for (const polygon of polygons) {
    let from = polygon[polygon.length - 1];
    for (const to of polygon) {
      const crosses = from.y <= y !== to.y <= y;
      if (crosses && from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y) < x)
        winding += Math.sign(to.y - from.y);
      from = to;
    }
  }
  return winding;
}

/** Whether the ink beside a polygon's longest edge is wound anticlockwise. */
function bordersNegative(polygon: readonly Point[], all: readonly Point[][]): boolean {
  let longest = { x: 0, y: 0, dx: 0, dy: 0 };
  polygon.forEach(({ x, y }, at) => {
    const next = polygon[(at + 1) % polygon.length];
    const [dx, dy] = [next.x - x, next.y - y];
    if (Math.hypot(dx, dy) > Math.hypot(longest.dx, longest.dy)) longest = { x, y, dx, dy };
  });
  const { x, y, dx, dy } = longest;
  return [BESIDE, -BESIDE].some(
    (side) => windingAt(all, x + dx / 2 + side * dy, y + dy / 2 - side * dx) < 0,
  );
}

function reversed(contour: Outline): Outline {
  const steps: PathCommand[] = [{ type: 'Z', values: [] }];
  let current: readonly number[] = [];
  for (const { type, values } of contour) {
    if (type === 'Z') continue;
    if (type !== 'M')
      steps.push({ type, values: [...values.slice(-4, -2), ...values.slice(-6, -4), ...current] });
    current = values.slice(-2);
  }
  return [{ type: 'M', values: current }, ...steps.reverse()];
}

/** Each contour is compared with all, so more than these are all turned as the first is. */
const MAX_COMPARED = 256;

/**
 * The same shape with all of its ink wound clockwise, where y is upwards. TrueType and CFF wind in
 * opposite ways, and so does a mirrored component. In one path, such shapes would cancel where they overlap.
 */
export function clockwise(outline: Outline): Outline {
  const contours = contoursOf(outline);
  const polygons = contours.map(polygonOf);
  const isTurned = polygons
    .slice(0, MAX_COMPARED)
    .map((polygon) => bordersNegative(polygon, polygons));
  if (!isTurned.includes(true)) return outline;
  return contours.flatMap((contour, at) =>
    (isTurned[at] ?? isTurned[0]) ? reversed(contour) : contour,
  );
}
