import { checkChoice, checkOptions, checkText, checkWidth, type Span } from '@layout/core';
import { nextGraphemeBoundary } from '@layout/grapheme';
import { sliceAnsi, type SliceOptions } from './columns.js';
import { truncateCompatible } from './compatible-truncate.js';
import { stripAnsi } from './escapes.js';
import { mapRows, offsetAt, type Row, take, takeAll, widthOf } from './rows.js';
import { expandTabs } from './tabs.js';
import { stringWidth } from './width.js';

/** Options of {@link truncate}. */
export interface TruncateOptions extends SliceOptions {
  /** Where text is taken out. The default is `end`. */
  position?: 'end' | 'middle' | 'start';
  /** Stands for the missing text, and counts in the width. It may be styled. The default is `…`. */
  ellipsis?: string;
  /** Gives up as many as three more characters on each side, to cut at a space. */
  preferSpace?: boolean;
}

/** How far a cut may move to reach a space. */
const SPACE_REACH = 3;

/**
 * A form of an ellipsis that leaves `needed` of the columns to the text: without the spaces around
 * it, and then cut. If nothing of it would be left, it takes all the columns.
 */
function shorten(ellipsis: string, columns: number, needed: number, options: SliceOptions): string {
  const plain = stripAnsi(ellipsis);
  const start = plain.search(/[^ ]|$/);
  const width = stringWidth(plain.slice(start).trimEnd(), options);
  const cutTo = (room: number): string =>
    sliceAnsi(ellipsis, start, start + Math.max(0, Math.min(width, room)), options);
  return cutTo(columns - needed) || cutTo(columns);
}

/** The width of the cluster that is the last to go: a row's first, or its last. */
function keptWidth(row: Row, width: number, keepsEnd: boolean): number {
  return keepsEnd
    ? widthOf({ ...row, start: offsetAt(row, width - 1, 'before') })
    : widthOf({ ...row, end: offsetAt(row, 1, 'after') });
}

/** Where the text before an ellipsis ends, at a space that is near enough. */
function backToSpace({ styled, start }: Row, end: number): number {
  const nearest = Math.max(start, end - SPACE_REACH);
  const space = styled.plain.slice(nearest, end + 1).lastIndexOf(' ');
  return space < 0 ? end : nearest + space;
}

/** The text after an ellipsis, from a space that is near enough and with none at its ends. */
function onFromSpace({ styled: { plain } }: Row, { start, end }: Span): Span {
  start += Math.max(0, plain.slice(start, Math.min(end, start + SPACE_REACH + 1)).indexOf(' '));
  while (start < end && plain[start] === ' ') start = nextGraphemeBoundary(plain, start, start);
  while (start < end && plain[end - 1] === ' ') end--;
  return { start, end };
}

/**
 * Shortens each line that is wider than `columns`, and marks the place with an ellipsis in the
 * style of the text beside it. An ellipsis that would leave no room for text is shortened.
 */
export function truncate(text: string, columns: number, options: TruncateOptions = {}): string {
  checkWidth(columns, 'columns');
  checkOptions(options);
  const position = checkChoice(options.position, 'position', ['end', 'middle', 'start']);
  const { ellipsis: given = '…', preferSpace } = options;
  checkText(given, 'ellipsis');
  columns = Math.floor(columns);
  if (options.compatible) return truncateCompatible(text, columns, position, given, options);
  const full = expandTabs(given, options);
  const fullWidth = stringWidth(full, options);

  return mapRows(text, options, (row) => {
    const width = widthOf(row);
    if (width <= columns) return takeAll(row);
    const needed = keptWidth(row, width, position === 'start');
    const isCrowded = fullWidth + needed > columns;
    const ellipsis = isCrowded ? shorten(full, columns, needed, options) : full;
    const room = columns - (isCrowded ? stringWidth(ellipsis, options) : fullWidth);

    const headEnd = (headRoom: number): number => {
      const end = offsetAt(row, headRoom, 'before');
      return preferSpace ? backToSpace(row, end) : end;
    };
    const tail = (tailRoom: number, before?: string): string => {
      const { end } = row;
      const start = offsetAt(row, width - tailRoom, 'after');
      const kept = preferSpace ? onFromSpace(row, { start, end }) : { start, end };
      return take(row, kept.start, kept.end, { before });
    };

    if (position === 'start') return tail(room, ellipsis);
    if (position === 'end') return take(row, row.start, headEnd(room), { after: ellipsis });
    const end = headEnd(Math.ceil(room / 2));
    return take(row, row.start, end, { after: ellipsis }) + tail(room - widthOf({ ...row, end }));
  });
}
