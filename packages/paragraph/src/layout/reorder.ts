import { clusterRuns } from '@layout/bidi';
import type { Span } from '@layout/core';
import type { Paragraph } from '../prepare/prepare.js';
import { rangeIndex } from '../prepare/ranges.js';
import { firstIndex } from '../search.js';
import { checkCount } from './limit.js';
import { type Piece, type PlacedPiece, widthIn } from './piece.js';

/** The level of the bidi paragraph that holds `offset`. */
export function paragraphLevel({ bidi: { paragraphs } }: Paragraph, offset: number): number {
  const index = firstIndex(paragraphs, ({ end }) => end > offset);
  return paragraphs[Math.min(index, paragraphs.length - 1)].level;
}

/** Cuts a line's pieces at changes of level and of style, and puts them in visual order. */
export function placePieces<Style>(
  paragraph: Paragraph<Style>,
  line: Span,
  pieces: readonly Piece[],
): PlacedPiece<Style>[] {
  const { ranges } = paragraph;
  const placed: PlacedPiece<Style>[] = [];
  for (const run of clusterRuns(paragraph.bidi, line)) {
    const { level } = run;
    const inRun: PlacedPiece<Style>[] = [];
    let inRange = rangeIndex(ranges, run.start);
    // An added piece goes with the text before it, so it belongs to the run that it ends.
    const first = firstIndex(pieces, ({ end }) => end > run.start);
    for (let index = first; index < pieces.length; index++) {
      const piece = pieces[index];
      if (piece.start >= run.end && piece.end > run.end) break;
      const stop = Math.min(piece.end, run.end);
      let start = Math.max(piece.start, run.start);
      do {
        if (start < stop && ranges[inRange].end <= start) inRange++;
        const range = ranges[inRange];
        const end = Math.min(stop, range.end);
        const width = widthIn(paragraph, piece, start, end);
        inRun.push({ kind: piece.kind, start, end, width, level, range });
        start = end;
      } while (start < stop);
    }
    if (level & 1) inRun.reverse();
    for (const piece of inRun) checkCount(placed.push(piece));
  }
  return placed;
}
