// The room that each grapheme cluster takes on a line. Carets stand at its edges.
import { areNear, type Span } from '@layout/core';
import type { Content } from '../prepare/content.js';
import type { FittedLine } from '../prepare/edges.js';
import { isOverlay, type Item } from './items.js';
import type { LineFrame } from './line-box.js';
import { LineText } from './line-text.js';

export interface ClusterBox extends Span {
  left: number;
  right: number;
  level: number;
}

/** A line's clusters from left to right, as a column for each member of a `ClusterBox`. */
export type LineClusters = { readonly [Member in keyof ClusterBox]: number[] };

function push(clusters: LineClusters, { start, end, left, right, level }: ClusterBox): void {
  clusters.start.push(start);
  clusters.end.push(end);
  clusters.left.push(left);
  clusters.right.push(right);
  clusters.level.push(level);
}

/** The clusters of an item from left to right. One with an empty span gives one that is empty. */
function* clustersIn(
  text: LineText,
  item: Pick<Item, 'start' | 'end' | 'x' | 'width' | 'level'>,
): Generator<ClusterBox> {
  const { clusters } = text.content;
  const { x, level } = item;
  const isRtl = level & 1;
  const [from, to] = isRtl ? [item.end, item.start] : [item.start, item.end];
  let offset = from;
  let left = x;
  do {
    const next = isRtl
      ? Math.max(to, clusters.floor(offset - 1))
      : Math.min(to, clusters.ceil(offset + 1));
    const found = isRtl ? text.width(next, from) : text.width(from, next);
    // Rounding must leave no sliver at the item's end, or it would be a caret stop of its own.
    const passed = next === to || areNear(found, item.width) ? item.width : found;
    // Kerning may take back more than a narrow letter's width, but carets never cross.
    const right = Math.max(left, x + passed);
    yield { start: Math.min(offset, next), end: Math.max(offset, next), left, right, level };
    offset = next;
    left = right;
  } while (offset !== to);
}

/** The spaces that hang past a line's `edge`. They have the paragraph's direction (UAX #9, L1). */
function pushHanging(
  clusters: LineClusters,
  content: Content,
  line: FittedLine,
  end: number,
  edge: number,
  level: number,
): void {
  if (end === line.end) return;
  const text = new LineText(content, { ...line, end, justified: false, isEndTrimmed: false });
  const width = text.width(line.end, end);
  const spaces = { start: line.end, end, x: level ? edge - width : edge, width, level };
  for (const cluster of clustersIn(text, spaces)) push(clusters, cluster);
}

/**
 * An added hyphen, or room added by justification, is part of the cluster that it goes with. An
 * ellipsis inside the line is one cluster for all that it hides. One at the end, or a marker, is part of none.
 */
export function clustersOf(
  content: Content,
  line: FittedLine,
  items: readonly Item[],
  { direction, hangingEnd }: LineFrame,
): LineClusters {
  const clusters: LineClusters = { start: [], end: [], left: [], right: [], level: [] };
  if (direction === 'rtl') pushHanging(clusters, content, line, hangingEnd, 0, 1);

  let open: ClusterBox | undefined;
  let joinsNext = false;
  for (const item of items) {
    const hidden = item.kind === 'ellipsis' && line.ellipsis?.hidden;
    if (hidden) {
      if (open) push(clusters, open);
      open = { ...hidden, left: item.x, right: item.x + item.width, level: item.level };
    }
    if (item.kind === 'ellipsis' || item.kind === 'marker' || isOverlay(item)) continue;
    const isAdded = item.start === item.end;
    const joinsLeft = isAdded && item.leads === Boolean(item.level & 1);
    for (const cluster of clustersIn(item.text, item)) {
      if (open?.level === cluster.level && (joinsNext || joinsLeft)) {
        open.start = Math.min(open.start, cluster.start);
        open.end = Math.max(open.end, cluster.end);
        open.right = cluster.right;
      } else {
        if (open) push(clusters, open);
        open = cluster;
      }
      joinsNext = isAdded && !joinsLeft;
    }
  }
  if (open) push(clusters, open);

  if (direction === 'ltr') pushHanging(clusters, content, line, hangingEnd, open?.right ?? 0, 0);
  return clusters;
}
