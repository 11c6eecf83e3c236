import { checkText, invalid, readCodePoint } from '@layout/core';
import { loadTables } from './tables.js';

/** The end of every extended grapheme cluster (UAX #29). The last is `text.length`. */
export function graphemeBoundaries(text: string): number[] {
  checkText(text);
  const { classes, nextStates, startsCluster } = loadTables();
  // As in `readCodePoint`. Calling that for every unit would slow this loop.
  const { charCodeAt } = String.prototype;
  const length = text.length;
  if (length === 0) return [];
  const boundaries = new Array<number>(length);
  let count = 0;
  for (let offset = 0, state = 0; offset < length; offset++) {
    // Always written, and kept only if counted: that saves a branch.
    boundaries[count] = offset;
    let codePoint = charCodeAt.call(text, offset);
    if ((codePoint & 0xfc00) === 0xd800) {
      codePoint = readCodePoint(text, offset);
      if (codePoint > 0xffff) offset++;
    }
    const cell = state + classes[codePoint];
    count += startsCluster[cell];
    state = nextStates[cell];
  }
  boundaries[count++] = length;
  if (count < length) boundaries.length = count;
  return boundaries;
}

/**
 * The first cluster boundary after `offset`, or `text.length` if there is none.
 *
 * `from` is a known boundary at or before `offset`. The text is read from there, so pass the
 * latest that you know.
 */
export function nextGraphemeBoundary(text: string, offset: number, from = 0): number {
  checkText(text);
  if (!(Number.isInteger(offset) && Number.isInteger(from) && from >= 0 && from <= offset)) {
    throw invalid('offsets must be integers with 0 <= from <= offset');
  }
  const { classes, nextStates, startsCluster } = loadTables();
  const { charCodeAt } = String.prototype;
  const length = text.length;
  for (let position = from, state = 0; position < length;) {
    let codePoint = charCodeAt.call(text, position);
    if ((codePoint & 0xfc00) === 0xd800) codePoint = readCodePoint(text, position);
    const cell = state + classes[codePoint];
    if (position > offset && startsCluster[cell]) return position;
    state = nextStates[cell];
    position += codePoint > 0xffff ? 2 : 1;
  }
  return length;
}

/** CR, and all but the commonest letters and punctuation of Europe and East Asia, which join nothing. */
const MAY_JOIN =
  /[^\0-\f\x0e-\u02ff\u0370-\u0482\u2010-\u2027\u3000-\u3029\u3041-\u3096\u30a0-\u9fff\uac00-\ud7a3\uff01-\uff60]/;

/** A quick test. If it is false, as for most prose, each UTF-16 unit is a cluster by itself. */
export function mayHaveClusters(text: string): boolean {
  checkText(text);
  return MAY_JOIN.test(text);
}
