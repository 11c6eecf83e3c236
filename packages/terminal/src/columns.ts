import { checkChoice, checkOptions, checkWidth } from '@layout/core';
import { paddingBefore, spaces } from './padding.js';
import { mapRows, offsetAt, take, takeAll, widthOf } from './rows.js';
import type { ColumnOptions } from './types.js';

/** Options of {@link sliceAnsi}. */
export interface SliceOptions extends ColumnOptions {
  /**
   * Cuts as `slice-ansi` and `cli-truncate` do. The text is one row, in which line ends take no
   * column, nor do tabs unless there is a `tabSize`.
   */
  compatible?: boolean;
}

/** Options of {@link padAnsi}. */
export interface PadOptions extends ColumnOptions {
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
  options: SliceOptions = {},
): string {
  checkWidth(start, 'start');
  checkWidth(end, 'end');
  return mapRows(text, options, (row) => {
    const from = offsetAt(row, start, 'after');
    const to = Math.max(from, offsetAt(row, end, 'before'));
    // slice-ansi keeps the sequences after the last character only if the slice reaches past it.
    const reachesPast = row.compatible && from < to && to === row.end && widthOf(row) < end;
    return take(row, from, reachesPast ? to + 1 : to);
  });
}

/** Fills each line with unstyled spaces up to `columns`. A wider line stays as it is. */
export function padAnsi(text: string, columns: number, options: PadOptions = {}): string {
  checkWidth(columns, 'columns');
  checkOptions(options);
  const align = checkChoice(options.align, 'align', ['left', 'right', 'center']);
  return mapRows(text, options, (row) => {
    const slack = Math.floor(columns) - widthOf(row);
    const left = paddingBefore(align, slack);
    return spaces(left) + takeAll(row) + spaces(slack - left);
  });
}
