import type { Line } from '@layout/linebreak';
import type { LayoutLine, LayoutOptions } from './types.js';

export const ALIGNMENTS = ['start', 'end', 'left', 'right', 'center', 'justify'] as const;

/** How much of a line's spare room goes on its left. */
function leftShare(align: LayoutOptions['align'], isRtl: boolean): number {
  if (align === 'center') return 0.5;
  if (align === 'left' || align === 'right') return Number(align === 'right');
  return Number(isRtl !== (align === 'end'));
}

/**
 * Moves lines, which are at x = 0, to their places. Indents and lines of different widths count
 * from the side where a paragraph starts, and a line that is too long sticks out on the other.
 */
export function alignLines(
  lines: readonly LayoutLine[],
  fitted: readonly Line[],
  align: LayoutOptions['align'],
  widths: LayoutOptions['width'],
  inCells: boolean,
): void {
  // With no width to fill, lines align with the longest of them.
  let frame = 0;
  const widthAt = (index: number): number =>
    typeof widths === 'number' ? widths : widths[Math.min(index, widths.length - 1)];
  lines.forEach(({ width }, index) => {
    const given = widthAt(index);
    frame = Math.max(frame, given < Infinity ? given : fitted[index].indent + width);
  });

  lines.forEach((line, index) => {
    const { indent } = fitted[index];
    const isRtl = line.direction === 'rtl';
    const room = Math.min(widthAt(index), frame) - indent;
    const spare = room - line.width;
    const padding = spare * leftShare(spare < 0 ? 'start' : align, isRtl);
    line.x = (isRtl ? frame - indent - room : indent) + (inCells ? Math.floor(padding) : padding);
    for (const run of line.runs) run.x += line.x;
  });
}
