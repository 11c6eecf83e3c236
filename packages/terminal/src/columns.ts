import { checkChoice, checkText, checkWidth } from '@layout/core';
import { cellMeasurer, type CellOptions } from '@layout/grapheme';
import { paddingBefore, spaces } from './padding.js';
import { mapRows, offsetAt, take, widthOf } from './rows.js';
import { stringWidth } from './width.js';

/** Options of {@link truncate}. */
export interface TruncateOptions extends CellOptions {
  /** Where text is taken out. The default is `end`. */
  position?: 'end' | 'middle' | 'start';
  /** Stands for the missing text, and counts in the width. It may be styled. The default is `…`. */
  ellipsis?: string;
}

/** Options of {@link padAnsi}. */
export interface PadOptions extends CellOptions {
  /** Where the text sits among the spaces. The default is `left`. */
  align?: 'left' | 'right' | 'center';
}

/**
 * The columns from `start` up to `end` of each line, with their styles. A wide cluster that lies
 * across either edge is left out, so the result is never wider than `end - start`.
 */
export function sliceAnsi(
  text: string,
  start: number,
  end = Infinity,
  options?: CellOptions,
): string {
  checkWidth(start, 'start');
  checkWidth(end, 'end');
  return mapRows(text, cellMeasurer(options), (row) => {
    const from = offsetAt(row, start, 'after');
    return take(row, from, Math.max(from, offsetAt(row, end, 'before')));
  });
}

/**
 * Shortens each line that is wider than `columns`, and marks the place with an ellipsis in the
 * style of the text beside it. An ellipsis that is itself too wide is cut.
 */
export function truncate(text: string, columns: number, options: TruncateOptions = {}): string {
  checkWidth(columns, 'columns');
  const measurer = cellMeasurer(options);
  const position = checkChoice(options.position, 'position', ['end', 'middle', 'start']);
  let { ellipsis = '…' } = options;
  checkText(ellipsis, 'ellipsis');
  if (stringWidth(ellipsis, options) > columns) ellipsis = sliceAnsi(ellipsis, 0, columns, options);
  const room = Math.floor(columns) - stringWidth(ellipsis, options);

  return mapRows(text, measurer, (row) => {
    const width = widthOf(row);
    if (width <= columns) return take(row, row.start, row.end);
    if (position === 'start') {
      return take(row, offsetAt(row, width - room, 'after'), row.end, { before: ellipsis });
    }
    const headEnd = offsetAt(row, position === 'end' ? room : Math.ceil(room / 2), 'before');
    const head = take(row, row.start, headEnd, { after: ellipsis });
    if (position === 'end') return head;
    const tailRoom = room - widthOf({ ...row, end: headEnd });
    return head + take(row, offsetAt(row, width - tailRoom, 'after'), row.end);
  });
}

/** Fills each line with unstyled spaces up to `columns`. A wider line stays as it is. */
export function padAnsi(text: string, columns: number, options: PadOptions = {}): string {
  checkWidth(columns, 'columns');
  const measurer = cellMeasurer(options);
  const align = checkChoice(options.align, 'align', ['left', 'right', 'center']);
  return mapRows(text, measurer, (row) => {
    const slack = Math.floor(columns) - widthOf(row);
    const left = paddingBefore(align, slack);
    return spaces(left) + take(row, row.start, row.end) + spaces(slack - left);
  });
}
