import { directionOf } from '../prepare/measure.js';
import type { Paragraph } from '../prepare/prepare.js';
import type { PlacedPiece } from './piece.js';
import type { Run } from './types.js';

function textOf(paragraph: Paragraph, piece: PlacedPiece, ellipsis: string): string {
  switch (piece.kind) {
    case 'text':
      if (piece.range.box) return '';
      return paragraph.text[piece.start] === '\t'
        ? ' '
        : paragraph.text.slice(piece.start, piece.end);
    case 'space':
      // A line in cells is then just its runs' texts, joined.
      if (paragraph.inCells) return ' '.repeat(piece.width);
      return piece.start < piece.end ? ' ' : '';
    case 'hidden':
      return '';
    case 'hyphen':
      return '-';
    case 'ellipsis':
      return ellipsis;
  }
}

/** Makes runs of a line's pieces, joining those that can be drawn in one call. `x` starts at 0. */
export function toRuns<Style>(
  paragraph: Paragraph<Style>,
  pieces: readonly PlacedPiece<Style>[],
  ellipsis: string,
): Run<Style>[] {
  const runs: Run<Style>[] = [];
  let x = 0;
  pieces.forEach((piece, index) => {
    const { start, end, width, level, range } = piece;
    const isSource = piece.kind === 'text' || piece.kind === 'hidden';
    const kind = isSource ? (range.box ? 'box' : 'text') : (piece.kind as Run['kind']);
    const text = textOf(paragraph, piece, ellipsis);
    const run = runs.at(-1);
    const joins = isSource && run?.kind === kind && run.level === level;
    if (joins && pieces[index - 1].range === range) {
      run.text = level & 1 ? text + run.text : run.text + text;
      run.start = Math.min(run.start, start);
      run.end = Math.max(run.end, end);
      run.width += width;
    } else {
      const { style, measurer } = range;
      const direction = directionOf(level);
      runs.push({ kind, text, start, end, x, width, level, direction, style, measurer });
    }
    x += width;
  });
  return runs;
}
