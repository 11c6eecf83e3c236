import { checkChoice, checkText, invalid, type LayoutError } from '@layout/core';
import { checkOffset, countUpTo, isInsidePair } from './offsets.js';

/** What an offset counts: JavaScript's UTF-16 units, Python's code points, or UTF-8 bytes. */
export type OffsetUnit = 'utf16' | 'codepoint' | 'utf8';

/**
 * Converts the offsets of one text between UTF-16 and another unit, in logarithmic time. An offset
 * outside the text throws, and so does one inside a code point unless the unit is `'utf16'`.
 */
export interface OffsetConverter {
  /** The length of the text in the other unit. */
  readonly length: number;
  /** Converts an offset in the other unit to UTF-16. */
  toUtf16(offset: number): number;
  /** Converts a UTF-16 offset to the other unit. */
  fromUtf16(offset: number): number;
}

export const UNITS: readonly OffsetUnit[] = ['utf16', 'codepoint', 'utf8'];

/** The UTF-16 units between two checkpoints: the most that a conversion has to walk. */
const STRIDE = 32;

const { charCodeAt } = String.prototype;

/** Reads `text` once, to convert its offsets. A lone surrogate is one code point of three bytes. */
export function offsetConverter(text: string, unit: OffsetUnit): OffsetConverter {
  checkText(text);
  checkChoice(unit ?? null, 'unit', UNITS);
  const differs =
    unit !== 'utf16' && (unit === 'utf8' ? /[^\0-\x7f]/ : /[\ud800-\udbff]/).test(text);
  if (differs) return countingConverter(text, unit === 'utf8');
  const same = (offset: number): number => {
    checkOffset(offset, 'offset', 0, text.length);
    return offset;
  };
  return { length: text.length, toUtf16: same, fromUtf16: same };
}

/** What the UTF-16 unit at `at` adds. A pair is counted at its first unit, so its second adds 0. */
function sizeAt(text: string, at: number, inBytes: boolean): number {
  const code = charCodeAt.call(text, at);
  if (code >= 0xd800 && code <= 0xdfff) {
    if (isInsidePair(text, at)) return 0;
    if (inBytes && isInsidePair(text, at + 1)) return 4;
  }
  return !inBytes || code < 0x80 ? 1 : code < 0x800 ? 2 : 3;
}

function countingConverter(text: string, inBytes: boolean): OffsetConverter {
  const checkpoints = [0];
  let length = 0;
  for (let at = 0; at < text.length;) {
    length += sizeAt(text, at, inBytes);
    if (++at % STRIDE === 0) checkpoints.push(length);
  }
  return {
    length,
    toUtf16(offset) {
      checkOffset(offset, 'offset', 0, length);
      const checkpoint = countUpTo(checkpoints, offset) - 1;
      let at = checkpoint * STRIDE;
      let counted = checkpoints[checkpoint];
      while (counted < offset) counted += sizeAt(text, at++, inBytes);
      if (counted > offset) throw insideCodePoint(offset);
      return isInsidePair(text, at) ? at + 1 : at;
    },
    fromUtf16(offset) {
      checkOffset(offset, 'offset', 0, text.length);
      if (isInsidePair(text, offset)) throw insideCodePoint(offset);
      const checkpoint = Math.floor(offset / STRIDE);
      let counted = checkpoints[checkpoint];
      for (let at = checkpoint * STRIDE; at < offset; at++) counted += sizeAt(text, at, inBytes);
      return counted;
    },
  };
}

function insideCodePoint(offset: number): LayoutError {
  return invalid(`offset ${offset} is inside a code point`);
}
