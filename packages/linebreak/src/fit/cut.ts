import { nextGraphemeBoundary } from '@layout/grapheme';
import { Break } from '../break-kind.js';
import { Fragments } from '../fragments.js';
import type { Measured } from '../prepare/prepared.js';

/** Appends a copy of one fragment to `target`: whole, or as a fragment for each of its clusters. */
function append(target: Fragments, measured: Measured, index: number, inClusters: boolean): void {
  const { text, fragments, clusterMeasurer } = measured;
  const end = fragments.ends[index];
  let start = fragments.starts[index];
  let left = fragments.lefts[index];
  let part: number;
  do {
    const boundary = inClusters ? Math.min(nextGraphemeBoundary(text, start, start), end) : end;
    const right =
      boundary === end
        ? fragments.rights[index]
        : left + clusterMeasurer.measure(text, start, boundary);
    part = target.add(start, boundary, left, right, fragments.spaces[index], Break.None);
    if (fragments.nextTabs) target.setNextTab(part, fragments.nextTabs[index]);
    start = boundary;
    left = right;
  } while (start < end);
  target.breaks[part] = fragments.breaks[index];
  if (fragments.hyphens) target.setHyphen(part, fragments.hyphen(index));
}

/**
 * Splits each piece that may be wider than `room` into its clusters, so that the fitters can cut
 * it while knowing nothing of text.
 */
export function splitWidePieces(
  measured: Measured,
  room: number,
): Pick<Measured, 'fragments' | 'paragraphs'> {
  const { fragments } = measured;
  const { breaks, starts, ends } = fragments;
  const isWide = new Uint8Array(fragments.count);
  let capacity = fragments.count;
  for (let first = 0, last = 0; last < fragments.count; last++) {
    if (breaks[last] < Break.Free) continue;
    if (fragments.extent(first, last, 0) + fragments.hyphen(last) + fragments.tabWidth > room) {
      isWide.fill(1, first, last + 1);
      capacity += ends[last] - starts[first];
    }
    first = last + 1;
  }

  const split = new Fragments(capacity);
  split.tabWidth = fragments.tabWidth;
  // By old index: the new index of the fragment's first part.
  const moved = new Int32Array(fragments.count + 1);
  for (let index = 0; index < fragments.count; index++) {
    append(split, measured, index, isWide[index] === 1);
    moved[index + 1] = split.count;
  }
  const paragraphs = measured.paragraphs.map((index, at) =>
    at % 2 ? moved[index + 1] - 1 : moved[index],
  );
  return { fragments: split, paragraphs };
}
