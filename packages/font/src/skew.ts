// Slants an upright font, for a family that has no italics.
import type { GlyphBox, PathCommand } from '@layout/core';

/** About 14 degrees, as in browsers. */
export const SYNTHETIC_SKEW = 0.25;

export function skewOutline(outline: PathCommand[], skew: number): PathCommand[] {
  if (skew === 0) return outline;
  return outline.map(({ type, values }) => ({
    type,
    values: values.map((value, index) => (index % 2 ? value : value + skew * values[index + 1])),
  }));
}

export function skewBox({ left, top, right, bottom }: GlyphBox, skew: number): GlyphBox {
  return { left: left + skew * bottom, top, right: right + skew * top, bottom };
}
