import type { Segment } from '@layout/linebreak';
import type { Paragraph } from '../prepare/prepare.js';
import { checkCount } from './limit.js';
import { naturalWidth, type Piece, share } from './piece.js';

const SOFT_HYPHEN = '\u00ad';

/** Of a run of whitespace that collapses, the first character is the one that shows. */
export function collapsedBlank(paragraph: Paragraph, { start, end, width }: Segment): Piece[] {
  const { text } = paragraph;
  while (start + 1 < end && text[start] === SOFT_HYPHEN) start++;
  end = start + 1;
  const natural = text[start] === ' ' ? naturalWidth(paragraph, start, end) : paragraph.tabAsSpace;
  return [
    { kind: Math.abs(width - natural) <= width * 1e-9 ? 'text' : 'space', start, end, width },
  ];
}

/** Divides the room of whitespace that is kept among its spaces and tabs, for carets to stand by. */
export function keptBlank(paragraph: Paragraph, blank: Segment): Piece[] {
  const { text } = paragraph;
  const tabWidth = paragraph.tabSize * paragraph.tabAsSpace;
  const pieces: Piece[] = [];
  let firstTab: Piece | undefined;
  let sinceTab = 0;
  for (let start = blank.start, end = start + 1; start < blank.end; start = end++) {
    // After a tab, more tabs are all one stop wide, and can be one piece as spaces can.
    const repeats = text[start] !== '\t' || (start > blank.start && text[start - 1] === '\t');
    while (repeats && end < blank.end && text[end] === text[start]) end++;
    if (text[start] === SOFT_HYPHEN) continue;
    const piece: Piece = { kind: 'space', start, end, width: naturalWidth(paragraph, start, end) };
    checkCount(pieces.push(piece));
    if (text[start] === ' ') {
      sinceTab += piece.width;
      continue;
    }
    if (firstTab && tabWidth > 0) piece.width = (end - start) * tabWidth - (sinceTab % tabWidth);
    firstTab ??= piece;
    sinceTab = 0;
  }

  // Only the first tab's width depends on the text before it, so it takes what is left.
  let total = pieces.reduce((sum, { width }) => sum + width, 0);
  if (firstTab && total < blank.width) {
    firstTab.width = blank.width - total;
    total = blank.width;
  }
  if (total === 0) return [{ ...blank, kind: 'space' }];
  let natural = 0;
  for (const piece of pieces) {
    const before = share(paragraph, blank.width, natural / total);
    natural += piece.width;
    piece.width = share(paragraph, blank.width, natural / total) - before;
  }
  return pieces;
}
