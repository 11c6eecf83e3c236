import { firstIndex, invalid, readCodePoint } from '@layout/core';

/** How many of the sorted `values` are at most `value`. */
export function countUpTo(values: readonly number[], value: number): number {
  return firstIndex(values.length, (index) => values[index] > value);
}

export function checkOffset(offset: number, name: string, least: number, most: number): void {
  if (Number.isInteger(offset) && offset >= least && offset <= most) return;
  const shown = typeof offset === 'number' ? offset : typeof offset;
  throw invalid(`${name} must be a whole number from ${least} to ${most}, got ${shown}`);
}

export function isInsidePair(text: string, offset: number): boolean {
  return offset > 0 && offset < text.length && readCodePoint(text, offset - 1) > 0xffff;
}
