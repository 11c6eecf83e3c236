// Cuts through a glyph's ink along a vertical line.
import type { Face } from '@layout/core';

/** The heights between which there is ink, in font units. */
interface Stroke {
  bottom: number;
  top: number;
}

type Point = readonly [x: number, y: number];

/** A curve is taken for this many straight lines. */
const STEPS = 8;

/** A point of a Bézier curve, by de Casteljau's algorithm. */
function pointAt(controls: Point[], share: number): Point {
  if (controls.length === 1) return controls[0];
  const between = controls.slice(1).map(([x, y], index): Point => {
    const [fromX, fromY] = controls[index];
    return [fromX + share * (x - fromX), fromY + share * (y - fromY)];
  });
  return pointAt(between, share);
}

/** A glyph's contours as polygons, without the slant that stands in for italics. */
function polygonsOf(face: Face, glyph: number): Point[][] {
  const polygons: Point[][] = [];
  for (const { type, values } of face.outline(glyph)) {
    const points: Point[] = [];
    for (let at = 0; at < values.length; at += 2) {
      points.push([values[at] - face.skew * values[at + 1], values[at + 1]]);
    }
    if (type === 'M') polygons.push([]);
    const polygon = polygons[polygons.length - 1];
    if (points.length > 1) {
      const controls = [polygon[polygon.length - 1], ...points];
      for (let step = 1; step <= STEPS; step++) polygon.push(pointAt(controls, step / STEPS));
    } else polygon.push(...points);
  }
  return polygons;
}

/** The strokes of a glyph at `x`, from the bottom up. Ink is where the winding number is not zero. */
export function sectionOf(face: Face, glyph: number, x: number): Stroke[] {
  const crossings: { y: number; turn: number }[] = [];
  for (const polygon of polygonsOf(face, glyph)) {
    polygon.forEach(([fromX, fromY], index) => {
      const [toX, toY] = polygon[(index + 1) % polygon.length];
      if (fromX < x === toX < x) return;
      const y = fromY + ((toY - fromY) * (x - fromX)) / (toX - fromX);
      crossings.push({ y, turn: Math.sign(toX - fromX) });
    });
  }
  const strokes: Stroke[] = [];
  let winding = 0;
  for (const { y, turn } of crossings.sort((one, other) => one.y - other.y)) {
    if (winding === 0) strokes.push({ bottom: y, top: y });
    winding += turn;
    strokes[strokes.length - 1].top = y;
  }
  return strokes;
}
