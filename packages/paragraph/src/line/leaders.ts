// Fills tabs with their stops' leaders. The marks stand on a grid that counts from the paragraph's start
// side, so those of one line are right under those of the line above, as with TeX's aligned leaders.
import { type Direction, withTolerance } from '@layout/core';
import { checkCount } from '../limits.js';
import { stopAfter } from '../prepare/tabs.js';
import type { Item } from './items.js';

/** The leaders of a line's `items`, which are set after `indent`. */
export function leadersOf<Style>(
  items: readonly Item<Style>[],
  indent: number,
  direction: Direction,
): Item<Style>[] {
  const right = items.reduce((sum, { width }) => sum + width, 0);
  return items.flatMap((item): Item<Style>[] => {
    const tab =
      item.kind === 'space' && item.start < item.end && item.text.content.tabs?.get(item.start);
    const position = indent + (direction === 'rtl' ? right - item.x - item.width : item.x);
    const leader = tab && stopAfter(tab, position)?.leader;
    const step = leader ? item.style.typeface.widthOf(leader) : 0;
    if (!leader || step === 0) return [];
    const first = Math.ceil(position / withTolerance(step));
    const count = Math.floor(withTolerance((position + item.width) / step)) - first;
    checkCount(count);
    const lead = first * step - position;
    // One item for each mark, since a row of them may be kerned or become a ligature.
    return Array.from({ length: Math.max(count, 0) }, (_, index) => {
      const along =
        item.level & 1 ? item.width - lead - (count - index) * step : lead + index * step;
      const added = item.style.typeface.available(leader);
      return { ...item, kind: 'leader', end: item.start, x: item.x + along, width: step, added };
    });
  });
}
