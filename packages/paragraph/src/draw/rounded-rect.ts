import type { PathCommand } from '@layout/core';
import type { Rect } from '../geometry.js';

/** How far from its corner a cubic curve's control points lie, for a quarter circle of radius 1. */
const CONTROL = 1 - (4 / 3) * (Math.SQRT2 - 1);

/** A rectangle with round corners. As in CSS, a radius that is too great gives a half circle. */
export function roundedOutline({ x, y, width, height }: Rect, radius: number): PathCommand[] {
  const r = Math.min(radius, width / 2, height / 2);
  const c = r * CONTROL;
  const [right, bottom] = [x + width, y + height];
  return [
    { type: 'M', values: [x + r, y] },
    { type: 'L', values: [right - r, y] },
    { type: 'C', values: [right - c, y, right, y + c, right, y + r] },
    { type: 'L', values: [right, bottom - r] },
    { type: 'C', values: [right, bottom - c, right - c, bottom, right - r, bottom] },
    { type: 'L', values: [x + r, bottom] },
    { type: 'C', values: [x + c, bottom, x, bottom - c, x, bottom - r] },
    { type: 'L', values: [x, y + r] },
    { type: 'C', values: [x, y + c, x + c, y, x + r, y] },
    { type: 'Z', values: [] },
  ];
}

/** A rectangle, clockwise on the page as glyphs' shapes are. */
export const rectOutline = ({ x, y, width, height }: Rect): PathCommand[] => [
  { type: 'M', values: [x, y] },
  { type: 'L', values: [x + width, y] },
  { type: 'L', values: [x + width, y + height] },
  { type: 'L', values: [x, y + height] },
  { type: 'Z', values: [] },
];
