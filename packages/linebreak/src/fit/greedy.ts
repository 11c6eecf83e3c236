import { Break } from '../break-kind.js';
import { withTolerance } from '../fragments.js';
import type { Fragments } from '../fragments.js';
import type { Frame, Paragraph } from './options.js';

/** The last fragment up to `last` that fits on a line from `first`; `first - 1` if none does. */
function lastFitting(
  fragments: Fragments,
  first: number,
  last: number,
  limit: number,
  indent: number,
): number {
  let end = first;
  while (end <= last && fragments.extent(first, end, indent) <= limit) end++;
  return end - 1;
}

/** The end of the fullest line from `first` that stops at a proper break; -1 if there is none. */
export function fullestEnd(
  fragments: Fragments,
  first: number,
  last: number,
  room: number,
  indent: number,
): number {
  const { breaks } = fragments;
  const limit = withTolerance(room);
  for (let end = lastFitting(fragments, first, last, limit, indent); end >= first; end--) {
    if (breaks[end] < Break.Free) continue;
    const hyphen = fragments.hyphen(end);
    if (hyphen === 0 || fragments.extent(first, end, indent) + hyphen <= limit) return end;
  }
  return -1;
}

/** Where a line ends whose first piece is too wide for it. */
export function overflowEnd(
  fragments: Fragments,
  first: number,
  last: number,
  room: number,
  indent: number,
  mayCut: boolean,
): number {
  const { breaks } = fragments;
  let end = first;
  if (!mayCut) {
    while (breaks[end] < Break.Free) end++;
    return end;
  }
  // A line takes at least one cluster, and whatever has no width beside it.
  while (end < last && fragments.lefts[end + 1] === fragments.lefts[first]) end++;
  const limit = withTolerance(Math.max(room, fragments.extent(first, end, indent)));
  const fitting = lastFitting(fragments, first, last, limit, indent);
  let best = fitting;
  for (let index = fitting - 1; index >= end; index--) {
    if (breaks[index] > breaks[best] && breaks[index] < Break.Free) best = index;
  }
  return best;
}

/** Fills each line of a paragraph in turn, and appends its last fragment to `lineEnds`. */
export function fitGreedily(
  fragments: Fragments,
  frame: Frame,
  { first, last, line }: Paragraph,
  lineEnds: number[],
): void {
  for (let indent = frame.indent; first <= last; indent = frame.hangingIndent) {
    const room = frame.room(line++, indent);
    let end = fullestEnd(fragments, first, last, room, indent);
    if (end < 0) end = overflowEnd(fragments, first, last, room, indent, frame.mayCut);
    lineEnds.push(end);
    first = end + 1;
  }
}
