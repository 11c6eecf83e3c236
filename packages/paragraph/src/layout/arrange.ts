import type { Line } from '@layout/linebreak';
import type { Paragraph } from '../prepare/prepare.js';
import { type Ellipsis, piecesThatFit } from './ellipsis.js';
import { linePieces } from './line-pieces.js';
import type { Piece, PlacedPiece } from './piece.js';
import { paragraphLevel, placePieces } from './reorder.js';
import { widenBetweenCharacters } from './widen.js';

/** A line's content from left to right. Both its runs and its caret stops are read from this. */
export interface Arrangement<Style = unknown> {
  pieces: PlacedPiece<Style>[];
  /** Where the text that is shown ends. */
  end: number;
  /** The level of the line's paragraph. */
  level: number;
}

function justifiedPieces(paragraph: Paragraph, line: Line): Piece[] {
  const pieces = linePieces(paragraph, line);
  if (!line.justified || paragraph.inCells) return pieces;
  const slack = pieces.reduce((room, { width }) => room - width, line.room);
  return slack > line.room * 1e-6 ? widenBetweenCharacters(paragraph, pieces, slack) : pieces;
}

/** Justifies a line, or shortens it to make room for an ellipsis, and then reorders it. */
export function arrangeLine<Style>(
  paragraph: Paragraph<Style>,
  line: Line,
  ellipsis: Ellipsis | undefined,
): Arrangement<Style> {
  const level = paragraphLevel(paragraph, line.start);
  if (!ellipsis) {
    const pieces = placePieces(paragraph, line, justifiedPieces(paragraph, line));
    return { pieces, end: line.end, level };
  }

  const kept = piecesThatFit(paragraph, line, line.room - ellipsis.width);
  const end = kept.at(-1)?.end ?? line.start;
  const pieces = placePieces(paragraph, { start: line.start, end }, kept);
  // As in CSS, the ellipsis has the paragraph's own font and direction.
  const range = { start: end, end, measurer: paragraph.measurer, style: undefined, box: undefined };
  const mark = { kind: 'ellipsis', start: end, end, width: ellipsis.width, level, range } as const;
  return { pieces: level & 1 ? [mark, ...pieces] : [...pieces, mark], end, level };
}
