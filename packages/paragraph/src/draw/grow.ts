// The shadow of stroked text is one shape, but a canvas can only fill and then stroke, which darkens the
// overlap. So the two are made one outline here.
import type { PathCommand } from '@layout/core';
import { contoursOf, type Outline, polygonOf } from './contours.js';

/** The greatest angle that one straight step of a round corner takes. */
const ARC_STEP = Math.PI / 12;

/**
 * What a shape covers together with a round stroke that reaches `reach` beyond it. The shape must be
 * clockwise as it is seen on the page. The result crosses itself, and is to be filled by the non-zero rule.
 */
export function grow(outline: Outline, reach: number): PathCommand[] {
  const grown: PathCommand[] = [];
  for (const polygon of contoursOf(outline).map(polygonOf)) {
    const first = grown.length;
    const add = (x: number, y: number): void =>
      void grown.push({ type: grown.length === first ? 'M' : 'L', values: [x, y] });
    const headings = polygon.map(({ x, y }, at) => {
      const next = polygon[(at + 1) % polygon.length];
      return Math.atan2(next.y - y, next.x - x);
    });
    polygon.forEach(({ x, y }, at) => {
      const addBeside = (heading: number): void =>
        add(x + reach * Math.sin(heading), y - reach * Math.cos(heading));
      const [before, after] = [headings.at(at - 1) as number, headings[at]];
      const turn = Math.atan2(Math.sin(after - before), Math.cos(after - before));
      addBeside(before);
      // By way of an inner corner itself, the loop that it makes only adds ink.
      if (turn < 0) add(x, y);
      for (let angle = ARC_STEP; angle < turn; angle += ARC_STEP) addBeside(before + angle);
      addBeside(after);
    });
    if (grown.length > first) grown.push({ type: 'Z', values: [] });
  }
  return grown;
}
