import { type Line, lineSegments, type Segment } from '@layout/linebreak';
import type { Paragraph } from '../prepare/prepare.js';
import { collapsedBlank, keptBlank } from './blanks.js';
import { checkCount } from './limit.js';
import { naturalWidth, type Piece } from './piece.js';

function piecesOf(paragraph: Paragraph, line: Line, segment: Segment): Piece[] {
  const { kind, start, end, width } = segment;
  // The segment's own width is rounded otherwise, and would not quite be that of its clusters.
  if (kind === 'text') return [{ kind, start, end, width: naturalWidth(paragraph, start, end) }];
  if (kind === 'hyphen') return [{ kind, start, end, width }];
  if (start === end) return [{ kind: 'space', start, end, width }];
  const isKept = !paragraph.collapses || (line.first && start === line.start);
  return isKept ? keptBlank(paragraph, segment) : collapsedBlank(paragraph, segment);
}

/** A no-break space shrinks by a blank of negative width after it. This makes one blank of both. */
function absorbShrinking(paragraph: Paragraph, text: Piece, blank: Segment): Piece {
  const space = naturalWidth(paragraph, text.end - 1, text.end);
  text.end--;
  text.width = naturalWidth(paragraph, text.start, text.end);
  return { kind: 'space', start: text.end, end: blank.start, width: space + blank.width };
}

/** The pieces of a line, in logical order. */
export function linePieces(paragraph: Paragraph, line: Line): Piece[] {
  const pieces: Piece[] = [];
  const hideUpTo = (end: number): void => {
    const start = pieces.at(-1)?.end ?? line.start;
    if (start < end) pieces.push({ kind: 'hidden', start, end, width: 0 });
  };
  for (const segment of lineSegments(paragraph.breakable, line)) {
    const last = pieces.at(-1);
    if (segment.width < 0 && last?.kind === 'text') {
      const space = absorbShrinking(paragraph, last, segment);
      if (last.start === last.end) pieces.pop();
      pieces.push(space);
      continue;
    }
    for (const piece of piecesOf(paragraph, line, segment)) {
      hideUpTo(piece.start);
      checkCount(pieces.push(piece));
    }
  }
  hideUpTo(line.end);
  return pieces;
}
