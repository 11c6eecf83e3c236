import { LayoutError } from '@layout/core';

/** Lines and runs are objects of a few hundred bytes, and this many fit Node's default heap. */
export const MAX_LINES_AND_RUNS = 2 ** 23;

/** Refuses a layout that has grown too large, before memory runs out. */
export function checkCount(count: number): void {
  if (count <= MAX_LINES_AND_RUNS) return;
  throw new LayoutError(
    'OUTPUT_TOO_LARGE',
    `the layout has more than ${MAX_LINES_AND_RUNS} lines and runs; lay the text out in parts`,
  );
}
