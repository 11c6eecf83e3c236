import type { LayoutLine } from '../layout/types.js';

/** The source text between two offsets. */
type Slice = (start: number, end: number) => string;

/** A line in logical order. Its own spelling comes back, and what a box covers stays out. */
function shownOn({ runs }: LayoutLine, slice: Slice): string {
  return runs
    .toSorted((one, other) => one.start - other.start || one.end - other.end)
    .map(({ kind, start, end, text }) => {
      if (kind === 'ellipsis') return text;
      return kind === 'box' ? '\ufffc' : slice(start, end);
    })
    .join('');
}

/** What some lines show, for those who cannot see them. It holds nothing that is not drawn. */
export function labelOf(lines: Iterable<LayoutLine>, slice: Slice): string {
  let label = '';
  let end: number | undefined;
  for (const line of lines) {
    const between = slice(end ?? line.start, line.start);
    const isNext = (end ?? 0) <= line.start && !/[^\s\x85\xad]/.test(between);
    label += (isNext ? between : '\n') + shownOn(line, slice);
    end = line.end;
  }
  return label;
}
