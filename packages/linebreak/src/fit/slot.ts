// How much text one line can take.
import { withTolerance } from '@layout/core';
import type { MeasuredText } from '../measure/measured-text.js';
import { Break } from '../tailor/marks.js';

/** A line to fill, with text from `start` up to `stop` at most. */
export interface Slot {
  start: number;
  stop: number;
  room: number;
  indent: number;
}

/** The end of the most text that can be within `limit`, whatever the breaks. */
export function reach(text: MeasuredText, slot: Slot, limit: number, guess: number): number {
  const { start, stop, indent } = slot;
  let end = guess < stop ? guess : stop;
  while (end < stop && text.extent(start, end + 1, indent) <= limit) end++;
  while (text.extent(start, end, indent) > limit) end--;
  return text.isAdditive ? end : Math.min(end + text.mostGained, stop);
}

/** The last break, other than a last resort, at which the line fits, if there is one. The search begins at `guess`. */
export function fullestBreak(
  text: MeasuredText,
  slot: Slot,
  guess = slot.start,
): number | undefined {
  const { breaks, isAdditive } = text;
  const limit = withTolerance(slot.room);
  for (let next = text.skipGap(reach(text, slot, limit, guess)); next > slot.start; next--) {
    if (breaks[next] < Break.Free) continue;
    const surelyFits = isAdditive && breaks[next] !== Break.Discretionary;
    if (surelyFits || text.lineWidth(slot.start, next, slot.indent) <= limit) return next;
  }
  return undefined;
}
