import type { Measurer } from '@layout/core';
import { loadTexWidths } from '@layout/fixtures';

const SCALED_POINTS = 65536;

/** cmr10's widths in points. Characters that it lacks are as wide as its `n`. */
const widths = new Float64Array(0x10000).fill(loadTexWidths().n / SCALED_POINTS);
for (const [character, width] of Object.entries(loadTexWidths())) {
  widths[character.charCodeAt(0)] = width / SCALED_POINTS;
}

/** The one measuring function that we and the peers are given. */
function measure(text: string, start: number, end: number): number {
  const { charCodeAt } = String.prototype;
  let width = 0;
  for (let offset = start; offset < end; offset++) width += widths[charCodeAt.call(text, offset)];
  return width;
}

export const measurer: Measurer = { measure };
export const widthOf = (text: string): number => measure(text, 0, text.length);

/** About 65 characters. */
export const LINE_WIDTH = 300;
