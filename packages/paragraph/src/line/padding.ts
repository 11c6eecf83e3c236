// Puts a span's padding round its items. As in CSS, a span starts on the side where its paragraph
// does, whatever the direction of its own text.
import { type Direction, firstIndex } from '@layout/core';
import type { Pad } from '../prepare/padding.js';
import type { Unplaced } from './items.js';

/** The padding on one side of an item. For carets, it is part of the cluster beside it. */
function padItem<Style>(
  { text, start, end, level, style }: Unplaced<Style>,
  isLeft: boolean,
  width: number,
): Unplaced<Style> {
  const leads = isLeft !== Boolean(level & 1);
  const offset = leads ? start : end;
  return {
    kind: 'padding',
    text,
    start: offset,
    end: offset,
    width,
    level,
    style,
    added: undefined,
    leads,
  };
}

/** A line's items from left to right, with its pads among them. */
export function withPadding<Style>(
  items: Unplaced<Style>[],
  pads: readonly Pad[],
  direction: Direction,
): Unplaced<Style>[] {
  if (pads.length === 0) return items;
  const inLogicalOrder = [...items.keys()]
    .filter((index) => items[index].start < items[index].end)
    .sort((one, other) => items[one].start - items[other].start);
  const placeOf = (offset: number): number =>
    firstIndex(inLogicalOrder.length, (at) => items[inLogicalOrder[at]].end > offset);

  const widths = items.map(() => ({ left: 0, right: 0 }));
  for (const { padded, side, width } of pads) {
    const own = inLogicalOrder.slice(placeOf(padded.start), placeOf(padded.end - 1) + 1);
    if ((side === 'start') === (direction === 'ltr'))
      widths[own.reduce((a, b) => Math.min(a, b))].left += width;
    else widths[own.reduce((a, b) => Math.max(a, b))].right += width;
  }
  return items.flatMap((item, index) => {
    const { left, right } = widths[index];
    return [
      ...(left ? [padItem(item, true, left)] : []),
      item,
      ...(right ? [padItem(item, false, right)] : []),
    ];
  });
}
