// Results that would not fit in memory are refused, as soon as their size is known.
import { LayoutError } from '@layout/core';

/** Lines and runs are objects of a few hundred bytes, and this many fit Node's default heap. */
const MAX_LINES_AND_RUNS = 2 ** 23;
/** Nearly every line has a run. */
export const MAX_LINES = MAX_LINES_AND_RUNS / 2;

export function checkCount(linesAndRuns: number): void {
  if (linesAndRuns <= MAX_LINES_AND_RUNS) return;
  const limits = `${MAX_LINES} lines, or ${MAX_LINES_AND_RUNS} lines and runs`;
  throw new LayoutError(
    'OUTPUT_TOO_LARGE',
    `the layout has more than ${limits}; lay it out in parts`,
  );
}

export function checkLineCount(lines: number): void {
  checkCount(2 * lines);
}
