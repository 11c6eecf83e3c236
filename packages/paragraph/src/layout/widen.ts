import type { Paragraph } from '../prepare/prepare.js';
import { checkCount } from './limit.js';
import { naturalWidth, type Piece } from './piece.js';

/** Chinese and Japanese writing, with its punctuation and the full-width forms. */
const UNSPACED =
  /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Bopomofo}\u3000\uff01-\uff60](?<![\0-\u2e7f])/uy;

function isUnspacedAt(text: string, offset: number): boolean {
  UNSPACED.lastIndex = offset;
  return UNSPACED.test(text);
}

/**
 * Shares `slack` among the gaps beside Chinese and Japanese characters, for a justified line that
 * has no spaces to stretch. A Latin word among them keeps its letters together.
 */
export function widenBetweenCharacters(
  paragraph: Paragraph,
  pieces: readonly Piece[],
  slack: number,
): Piece[] {
  const { text, clusters } = paragraph;
  const widened: Piece[] = [];
  const gaps: Piece[] = [];
  let afterUnspaced: boolean | undefined;
  for (const piece of pieces) {
    if (piece.kind !== 'text') {
      widened.push(piece);
      continue;
    }
    let { start } = piece;
    const cutAt = (end: number): void => {
      const width = naturalWidth(paragraph, start, end);
      if (start < end) widened.push({ kind: 'text', start, end, width });
      start = end;
    };
    for (let offset = start, next; offset < piece.end; offset = next) {
      next = clusters.ceil(offset + 1);
      if (naturalWidth(paragraph, offset, next) === 0) continue;
      const isUnspaced = isUnspacedAt(text, offset);
      if (afterUnspaced !== undefined && (afterUnspaced || isUnspaced)) {
        cutAt(offset);
        const gap: Piece = { kind: 'space', start: offset, end: offset, width: 0 };
        gaps.push(gap);
        checkCount(widened.push(gap));
      }
      afterUnspaced = isUnspaced;
    }
    cutAt(piece.end);
  }
  for (const gap of gaps) gap.width = slack / gaps.length;
  return widened;
}
