// How values are spelled in a content stream (ISO 32000-1, 7.3 and 8.5).
import type { PathCommand } from '@layout/core';

/** PDF has no exponents, which JavaScript would use for a tiny number. */
export const round = (value: number): number => Math.round(value * 1e4) / 1e4;

export const numbers = (...values: readonly number[]): string => values.map(round).join(' ');

/** A matrix that may scale font units to points, which takes more places than a length does. */
export const matrixOf = (matrix: readonly number[]): string =>
  matrix
    .map((value, at) => (at < 4 && !Number.isInteger(value) ? value.toFixed(8) : round(value)))
    .join(' ');

export const hex = (value: number, digits = 4): string => value.toString(16).padStart(digits, '0');

/** Text as UTF-16BE in hexadecimal, where no character can be taken for an operator. */
export function utf16(text: string): string {
  const units = text.replace(/\p{Surrogate}/gu, '\ufffd').split('');
  return units.map((unit) => hex(unit.charCodeAt(0))).join('');
}

/** The operators that make an outline the current path. */
export function tracePath(outline: readonly PathCommand[]): string {
  let current: readonly number[] = [0, 0];
  const steps = outline.map(({ type, values }) => {
    const [x0, y0] = current;
    if (type === 'Z') return 'h';
    current = values.slice(-2);
    if (type !== 'Q') return `${numbers(...values)} ${type.toLowerCase()}`;
    // PDF has only cubic curves.
    const [x1, y1, x, y] = values;
    const controls = [x0 + 2 * x1, y0 + 2 * y1, x + 2 * x1, y + 2 * y1].map((sum) => sum / 3);
    return `${numbers(...controls, x, y)} c`;
  });
  return steps.join(' ');
}

/** The operators that fill an outline. */
export const fillPath = (outline: readonly PathCommand[]): string =>
  outline.length > 0 ? `${tracePath(outline)} f` : '';
