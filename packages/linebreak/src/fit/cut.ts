import { nextGraphemeBoundary } from '@layout/grapheme';
import { Break } from '../break-kind.js';
import { Fragments, Gap } from '../fragments.js';
import { partWidth } from '../prepare/prepared.js';
import type { Measured } from '../prepare/prepared.js';

/** Appends one fragment to `target` as a fragment for each of its clusters. */
function appendClusters(target: Fragments, measured: Measured, index: number): void {
  const { text, fragments } = measured;
  const end = fragments.ends[index];
  let start = fragments.starts[index];
  let left = fragments.lefts[index];
  for (;;) {
    const part = target.copyFrom(fragments, index);
    target.starts[part] = start;
    target.lefts[part] = left;
    const boundary = nextGraphemeBoundary(text, start, start);
    // The last part keeps the fragment's own end, gap and break.
    if (boundary >= end) return;
    left += partWidth(measured, index, start, boundary);
    start = boundary;
    target.ends[part] = boundary;
    target.rights[part] = left;
    target.hyphens[part] = 0;
    target.breaks[part] = Break.None;
    target.gaps[part] = Gap.Verbatim;
  }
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
  const { breaks, hyphens, starts, ends } = fragments;
  const isWide = new Uint8Array(fragments.count);
  let capacity = fragments.count;
  for (let first = 0, last = 0; last < fragments.count; last++) {
    if (breaks[last] < Break.Free) continue;
    if (fragments.extent(first, last, 0) + hyphens[last] + fragments.tabWidth > room) {
      isWide.fill(1, first, last + 1);
      capacity += ends[last] - starts[first];
    }
    first = last + 1;
  }

  const split = new Fragments(capacity);
  const paragraphs: number[] = [];
  for (let index = 0; index < fragments.count; index++) {
    if (index === measured.paragraphs[paragraphs.length]) paragraphs.push(split.count);
    if (isWide[index]) appendClusters(split, measured, index);
    else split.copyFrom(fragments, index);
    if (index === measured.paragraphs[paragraphs.length]) paragraphs.push(split.count - 1);
  }
  return { fragments: split, paragraphs };
}
