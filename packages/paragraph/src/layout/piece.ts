import type { Span } from '@layout/core';
import type { Paragraph } from '../prepare/prepare.js';
import type { Range } from '../prepare/ranges.js';

/**
 * A part of a line, before reordering. A line's pieces cover its span with no gap: `hidden` ones
 * stand for soft hyphens and collapsed spaces. What was added to the text has an empty span.
 */
export interface Piece extends Span {
  kind: 'text' | 'space' | 'hidden' | 'hyphen' | 'ellipsis';
  width: number;
}

/** A piece that has one level and lies in one range. */
export interface PlacedPiece<Style = unknown> extends Piece {
  level: number;
  range: Range<Style>;
}

/** The width of a span of the text, as it was measured. */
export function naturalWidth({ positions }: Paragraph, start: number, end: number): number {
  return positions[end] - positions[start];
}

/** A fraction of a width. Cells stay whole. */
export function share({ inCells }: Paragraph, width: number, fraction: number): number {
  return inCells ? Math.round(width * fraction) : width * fraction;
}

/** The width of a part of a piece. */
export function widthIn(paragraph: Paragraph, piece: Piece, start: number, end: number): number {
  if (start === piece.start && end === piece.end) return piece.width;
  if (piece.kind === 'text') return naturalWidth(paragraph, start, end);
  const length = piece.end - piece.start;
  const before = share(paragraph, piece.width, (start - piece.start) / length);
  return share(paragraph, piece.width, (end - piece.start) / length) - before;
}
