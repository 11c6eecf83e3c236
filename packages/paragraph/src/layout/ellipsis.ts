import type { Line } from '@layout/linebreak';
import { measured } from '../checks.js';
import { DEFAULT_ELLIPSIS, type Paragraph } from '../prepare/prepare.js';
import { linePieces } from './line-pieces.js';
import { type Piece, widthIn } from './piece.js';

/** The mark of left-out text. */
export interface Ellipsis {
  text: string;
  width: number;
}

export function measureEllipsis({ measurer, ellipsisWidth }: Paragraph, text: string): Ellipsis {
  const width = text === DEFAULT_ELLIPSIS ? ellipsisWidth : measurer.measure(text, 0, text.length);
  return { text, width: measured(width) };
}

/** The pieces of as many of a line's clusters as fit in `room`, with no space or hyphen last. */
export function piecesThatFit(paragraph: Paragraph, line: Line, room: number): Piece[] {
  const { text, clusters } = paragraph;
  const pieces = linePieces(paragraph, { ...line, justified: false });
  let cut = line.start;
  let used = 0;
  for (const piece of pieces) {
    for (let start = piece.start, end; start < piece.end; start = end) {
      end = Math.min(clusters.ceil(start + 1), piece.end);
      used += widthIn(paragraph, piece, start, end);
      const isSpace = piece.kind !== 'text' || (end === start + 1 && ' \t'.includes(text[start]));
      if (used <= room * (1 + 1e-9) && !isSpace) cut = end;
    }
  }
  return pieces
    .filter(({ start }) => start < cut)
    .map((piece) => {
      const end = Math.min(piece.end, cut);
      return { ...piece, end, width: widthIn(paragraph, piece, piece.start, end) };
    });
}
