// Where cli-truncate cuts.
import { nextGraphemeBoundary } from '@layout/grapheme';
import { sliceAnsi, type SliceOptions } from './columns.js';
import { compatibleWidth } from './compatible-width.js';
import { mapRows, offsetAt, type Row, take, takeAll, widthOf } from './rows.js';

/** How many columns a cut may move to reach a space. */
const SPACE_REACH = 3;

/** The offset of the space that fills a column, if one does. */
function spaceAt(row: Row, column: number): number | undefined {
  const end = offsetAt(row, column + 1, 'after');
  const isSpace =
    column >= 0 && row.styled.plain[end - 1] === ' ' && widthOf({ ...row, end }) === column + 1;
  return isSpace ? end - 1 : undefined;
}

/** The nearest column with a space, on the side that is kept, unless only blanks lie beyond it. */
function nearestSpace(row: Row, column: number, step: 1 | -1): number {
  const { plain } = row.styled;
  for (let distance = 0; distance <= SPACE_REACH; distance++) {
    const space = spaceAt(row, column + step * distance);
    if (space === undefined) continue;
    const kept = step > 0 ? plain.slice(space) : plain.slice(0, space);
    if (compatibleWidth(kept.trim()) > 0) return column + step * distance;
  }
  return column;
}

/** Where the text after an ellipsis starts if it is to start with a word. */
function wordStart(row: Row, column: number): number {
  const { plain } = row.styled;
  const isAtWord = spaceAt(row, column - 1) !== undefined;
  if (!isAtWord) column = nearestSpace(row, column, 1);
  const space = spaceAt(row, column);
  if (space === undefined) return offsetAt(row, column, 'after');
  let start = space;
  for (let offset = space, next; offset < row.end; offset = next) {
    next = nextGraphemeBoundary(plain, offset, offset);
    if (plain.slice(offset, next) === ' ') start = next;
    else if (widthOf({ ...row, start: offset, end: next }) > 0) break;
  }
  return start;
}

export function truncateCompatible(
  text: string,
  columns: number,
  position: 'end' | 'middle' | 'start',
  ellipsis: string,
  options: SliceOptions & { preferSpace?: boolean },
): string {
  const { preferSpace } = options;
  const room = columns - compatibleWidth(ellipsis, options);
  return mapRows(text, options, (row) => {
    const width = widthOf(row);
    if (width <= columns) return takeAll(row);
    if (room <= 0) return sliceAnsi(ellipsis, 0, columns, options);

    const head = (headRoom: number, after?: string): string => {
      const column = preferSpace ? nearestSpace(row, headRoom, -1) : headRoom;
      return take(row, row.start, offsetAt(row, column, 'before'), { after });
    };
    const tail = (tailRoom: number, before?: string): string => {
      const column = width - tailRoom;
      const start = preferSpace ? wordStart(row, column) : offsetAt(row, column, 'after');
      // Line ends and the like after the last cell are left out.
      return take(row, start, Math.max(start, offsetAt(row, width, 'after')), { before });
    };

    if (position === 'start') return tail(room, ellipsis);
    if (position === 'end') return head(room, ellipsis);
    const headRoom = Math.min(room, Math.floor(columns / 2));
    return head(headRoom) + ellipsis + tail(room - headRoom);
  });
}
