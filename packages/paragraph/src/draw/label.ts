import type { PlacedLine } from '../layout/placed-line.js';
import type { Source } from '../layout/source.js';
import { isOverlay } from '../line/items.js';

/** A line in logical order. Its own spelling comes back, and what a box covers stays out. */
function shownOn({ content, box }: PlacedLine): string {
  return box.items
    .filter((item) => !isOverlay(item))
    .toSorted((one, other) => one.start - other.start || one.end - other.end)
    .map(({ kind, start, end, added }) => {
      if (kind === 'ellipsis') return added;
      if (kind === 'marker') return `${added} `;
      return kind === 'box' ? '\ufffc' : content.text.slice(start, end);
    })
    .join('');
}

/** What some lines show, for those who cannot see them. It holds nothing that is not drawn. */
export function labelOf(
  source: Source,
  lines: Iterable<{ index: number; placed: PlacedLine }>,
): string {
  let label = '';
  let last: { index: number; placed: PlacedLine } | undefined;
  for (const line of lines) {
    // Between two neighbours there is only white space.
    if (last)
      label +=
        line.index === last.index + 1 ? source.slice(last.placed.end, line.placed.start) : '\n';
    label += shownOn(line.placed);
    last = line;
  }
  return label;
}
