// What every package that sets lines must agree on.
import { checkChoice } from './errors.js';
import type { Direction } from './types.js';

/** The characters that end a line, by rules LB4 and LB5 of UAX #14. CR LF counts as one. */
export const HARD_BREAKS = '\n\v\f\r\x85\u2028\u2029';

/** Whether a UTF-16 unit is one of {@link HARD_BREAKS}. */
export function isHardBreak(unit: number): boolean {
  return unit <= 0x0d ? unit >= 0x0a : unit === 0x85 || unit === 0x2028 || unit === 0x2029;
}

/**
 * Whether a hard break ends its paragraph too. VT, FF and U+2028 end only a line: see "Newline
 * Guidelines" in the Unicode Standard, section 5.8, and rule P1 of UAX #9.
 */
export function endsParagraph(unit: number): boolean {
  return unit === 0x0a || unit === 0x0d || unit === 0x85 || unit === 0x2029;
}

/**
 * A little more than `length`, so that rounding never costs a line: neither in a sum of widths, nor in a width
 * that has been a 32-bit float, as in Yoga. The second part is bounded, so that it is never a whole cell.
 */
export function withTolerance(length: number): number {
  return length * (1 + 1e-9) + Math.min(length / 4e6, 0.01);
}

/** Whether two lengths are equal, but for rounding. */
export function areNear(one: number, other: number): boolean {
  return one <= withTolerance(other) && other <= withTolerance(one);
}

const ALIGNMENTS = ['start', 'end', 'left', 'right', 'center', 'justify'] as const;

/**
 * The share of a line's spare room that goes on its left, for a value of the `align` option. A
 * justified line that has room left goes at the start. Any other value throws.
 */
export function leftShare(
  align: string | undefined,
  direction: Direction = 'ltr',
  name = 'align',
): number {
  const side = checkChoice(align, name, ALIGNMENTS);
  if (side === 'center') return 0.5;
  if (side === 'left' || side === 'right') return Number(side === 'right');
  return Number((direction === 'rtl') !== (side === 'end'));
}
