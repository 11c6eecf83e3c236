import { type BidiText, clusterRuns } from '@layout/bidi';
import type { Direction, Measurer, Span } from '@layout/core';
import { cellMeasurer } from '@layout/grapheme';
import { measured } from '../checks.js';
import type { Clusters } from './clusters.js';
import { type Range, rangeIndex } from './ranges.js';

const SPACE = 0x20;
const SOFT_HYPHEN = 0xad;
/** A word's prefixes cost the square of its length, so a long one is measured in parts. */
const MAX_WORD_CLUSTERS = 32;

/** Whether a unit ends a line, by rules LB4 and LB5 of UAX #14. */
export function isLineEnd(unit: number): boolean {
  return (unit >= 0x0a && unit <= 0x0d) || unit === 0x85 || unit === 0x2028 || unit === 0x2029;
}

/** Tabs get their room from line breaking, and line ends get none. No measurer sees either. */
const isUnmeasured = (unit: number): boolean => unit === 0x09 || isLineEnd(unit);

/** Whether a measurer is one of those that count terminal cells. */
function countsCells(measurer: Measurer): boolean {
  return measurer === cellMeasurer() || measurer === cellMeasurer({ ambiguous: 'wide' });
}

/** The direction of a bidi embedding level. */
export const directionOf = (level: number): Direction => (level & 1 ? 'rtl' : 'ltr');

/** Finds each cluster's width from the prefixes of its word, which keeps kerning and joining. */
function measureWords(
  text: string,
  { start, end }: Span,
  measurer: Measurer,
  clusters: Clusters,
  advances: Float64Array,
): void {
  // Cells add up, so each cluster can be measured alone.
  const maxClusters = countsCells(measurer) ? 1 : MAX_WORD_CLUSTERS;
  const endsWord = (offset: number): boolean =>
    text.charCodeAt(offset) === SPACE || text.charCodeAt(offset) === SOFT_HYPHEN;
  for (let wordStart = start, wordEnd: number; wordStart < end; wordStart = wordEnd) {
    wordEnd = clusters.ceil(wordStart + 1);
    if (text.charCodeAt(wordStart) === SOFT_HYPHEN) continue;
    let more = endsWord(wordStart) ? 0 : maxClusters - 1;
    while (more-- > 0 && wordEnd < end && !endsWord(wordEnd)) {
      wordEnd = clusters.ceil(wordEnd + 1);
    }
    let right = measured(measurer.measure(text, wordStart, wordEnd));
    for (let offset = wordEnd; offset > wordStart;) {
      offset = clusters.floor(offset - 1);
      const prefix = offset > wordStart ? measured(measurer.measure(text, wordStart, offset)) : 0;
      const left = Math.min(prefix, right);
      advances[offset] = right - left;
      right = left;
    }
  }
}

/** Cuts a span where the measurer changes, and at boxes, tabs and line ends, which are left out. */
function* stretches(
  text: string,
  { start, end }: Span,
  ranges: readonly Range[],
): Generator<Span & { measurer: Measurer }> {
  for (let index = rangeIndex(ranges, start); start < end; index++) {
    const { measurer, box } = ranges[index];
    // A change of style alone does not end shaping, so colour never moves a letter.
    const continues = (next: Range): boolean => !box && !next.box && next.measurer === measurer;
    while (ranges[index].end < end && continues(ranges[index + 1])) index++;
    const stop = Math.min(end, ranges[index].end);
    for (let offset = start; offset <= stop && !box; offset++) {
      if (offset < stop && !isUnmeasured(text.charCodeAt(offset))) continue;
      if (start < offset) yield { start, end: offset, measurer };
      start = offset + 1;
    }
    start = stop;
  }
}

/**
 * Measures a text once, as the position of each offset on one endless line in logical order. From
 * then on, the width of any span is the difference of two positions.
 */
export function measurePositions(
  text: string,
  bidi: BidiText,
  ranges: readonly Range[],
  clusters: Clusters,
): Float64Array {
  const positions = new Float64Array(text.length + 1);
  // The width of the unit at an offset is stored at the next position, to be summed in place.
  const advances = positions.subarray(1);
  for (const run of clusterRuns(bidi, { start: 0, end: text.length })) {
    for (const stretch of stretches(text, run, ranges)) {
      const { start, end, measurer } = stretch;
      if (!measurer.advances) {
        measureWords(text, stretch, measurer, clusters, advances);
        continue;
      }
      const shaped = measurer.advances(text, start, end, directionOf(run.level));
      for (let offset = start; offset < end; offset++) {
        const isHidden = text.charCodeAt(offset) === SOFT_HYPHEN;
        advances[offset] = isHidden ? 0 : measured(shaped?.[offset - start]);
      }
    }
  }
  for (const { start, box } of ranges) if (box) advances[start] = box.width;
  for (let offset = 0; offset < text.length; offset++) positions[offset + 1] += positions[offset];
  return positions;
}
