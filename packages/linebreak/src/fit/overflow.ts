// What both fitters do with a piece that is wider than its line, where TeX would give up. It is cut,
// as under `overflow-wrap: break-word`, or sticks out: https://www.w3.org/TR/css-text-3/#overflow-wrap-property
import { withTolerance } from '@layout/core';
import type { MeasuredText } from '../measure/measured-text.js';
import { Break, Trait } from '../tailor/marks.js';
import { type Breakpoint, widthBetween } from './breakpoints.js';
import type { Node, Problem } from './node.js';
import { fullestBreak, reach, type Slot } from './slot.js';

/** The end of the first cluster from `start` that has a width, unless a gap comes before one. */
export function firstClusterEnd(text: MeasuredText, start: number, stop: number): number {
  const { traits, positions } = text;
  let end = start + 1;
  while (end < stop && positions[end] === positions[start] && !(traits[end] & Trait.Gap)) end++;
  return end;
}

/** The end of the piece at `start`: of the text up to the first break that is not a last resort. */
export function pieceEnd({ breaks }: MeasuredText, start: number): number {
  do start++;
  while (breaks[start] < Break.Free);
  return start;
}

/** Where to cut a line, so that it holds as much as fits. */
export function cutBreak(text: MeasuredText, slot: Slot): number {
  const { breaks, traits } = text;
  const { start, indent } = slot;
  // A line takes at least one cluster, and whatever has no width beside it.
  const least = firstClusterEnd(text, text.skipGap(start), slot.stop);
  const limit = withTolerance(Math.max(slot.room, text.extent(start, least, indent)));
  const fits = (end: number): boolean => text.lineWidth(start, end, indent, true, false) <= limit;
  let end = reach(text, slot, limit, least);
  while (end > least && (traits[end] & Trait.InCluster || !fits(end))) end--;
  // A break of last resort, such as after a slash in a URL, is better than a cut.
  let next = text.skipGap(end);
  for (let offset = next - 1; offset >= least; offset--) {
    if (breaks[offset] > breaks[next] && breaks[offset] < Break.Free) next = offset;
  }
  return next;
}

/** Where the next line starts after one whose first piece is too wide for it. */
export function overflowBreak(text: MeasuredText, slot: Slot, mayCut: boolean): number {
  return mayCut ? cutBreak(text, slot) : pieceEnd(text, slot.start);
}

/** Where the line from a node is broken by force, if its first piece is too wide for it. */
function forcedBreakFrom(problem: Problem, node: Node): number | undefined {
  const { text, fitting, paragraph, breakpoints } = problem;
  const { breakpoint: from, indent, room } = node;
  const next = breakpoints[node.index + 1];
  if (next.kind !== 'cut' && widthBetween(text, from, next, indent) <= room) return undefined;
  const slot = { start: from.offset, stop: paragraph.end, room, indent };
  return fullestBreak(text, slot) ? undefined : overflowBreak(text, slot, fitting.mayCut);
}

/**
 * For the optimal fit: what becomes of a line that ends in a cut, or that has an `excess` of width.
 * It `isForced` on a node that has no other way on. It `isLastTry` if no later one can serve the node.
 */
export function overflowAt(
  problem: Problem,
  node: Node,
  to: Breakpoint,
  excess: number,
): { isForced: boolean; isLastTry: boolean } {
  const forcedBreak = forcedBreakFrom(problem, node);
  // A line that is too long even without its hyphen can only get longer.
  const isTooLong = excess > to.preBreakWidth;
  const mayStillBeForced = forcedBreak !== undefined && to.offset < forcedBreak;
  return { isForced: to.offset === forcedBreak, isLastTry: isTooLong && !mayStillBeForced };
}
