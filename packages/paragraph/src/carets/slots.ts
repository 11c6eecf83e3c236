import type { Span } from '@layout/core';
import { arrangeLine } from '../layout/arrange.js';
import { originOf } from '../layout/layout.js';
import { type PlacedPiece, widthIn } from '../layout/piece.js';
import type { Layout } from '../layout/types.js';
import type { Paragraph } from '../prepare/prepare.js';

/** The room that one cluster takes on its line. */
export interface Slot extends Span {
  left: number;
  right: number;
  level: number;
}

function* pieceSlots(paragraph: Paragraph, piece: PlacedPiece, x: number): Generator<Slot> {
  const { clusters } = paragraph;
  const { level } = piece;
  const from = level & 1 ? piece.end : piece.start;
  const to = level & 1 ? piece.start : piece.end;
  let offset = from;
  let left = x;
  do {
    const next =
      level & 1
        ? Math.max(to, clusters.floor(offset - 1))
        : Math.min(to, clusters.ceil(offset + 1));
    const right = x + widthIn(paragraph, piece, Math.min(from, next), Math.max(from, next));
    yield { start: Math.min(offset, next), end: Math.max(offset, next), left, right, level };
    offset = next;
    left = right;
  } while (offset !== to);
}

/**
 * A line's clusters from left to right. An added hyphen, or room added by justification, is part
 * of the cluster that it follows. An ellipsis is part of none.
 */
export function* lineSlots(layout: Layout, index: number): Generator<Slot> {
  const { paragraph, fitted, ellipsis } = originOf(layout);
  const isLast = index === fitted.length - 1;
  const { pieces } = arrangeLine(paragraph, fitted[index], isLast ? ellipsis : undefined);
  let { x } = layout.lines[index];
  let open: Slot | undefined;
  for (const piece of pieces) {
    for (const slot of piece.kind === 'ellipsis' ? [] : pieceSlots(paragraph, piece, x)) {
      const follower = slot.level & 1 ? open : slot;
      if (open?.level === slot.level && follower?.start === follower?.end) {
        open.start = Math.min(open.start, slot.start);
        open.right = slot.right;
      } else {
        if (open) yield open;
        open = slot;
      }
    }
    x += piece.width;
  }
  if (open) yield open;
}
