import { checkText, type Measurer, type Span } from '@layout/core';
import { nextGraphemeBoundary } from '@layout/grapheme';
import { closing, opening } from './style.js';
import { END, StyledText } from './styled-text.js';

/** One line of a styled text, to be cut by columns. Its span is in the plain text. */
export interface Row extends Span {
  styled: StyledText;
  measurer: Measurer;
}

/** The mandatory breaks of UAX #14, at which `wrapAnsi` also ends a line, or the end of the text. */
const LINE_END = /\r\n|[\n-\r\x85\u2028\u2029]|$/g;

/** Replaces each line of `text` with what `draw` makes of it. Line ends stay as they are. */
export function mapRows(text: string, measurer: Measurer, draw: (row: Row) => string): string {
  checkText(text);
  const styled = new StyledText(text);
  let start = 0;
  let drawn = '';
  for (const { 0: lineEnd, index: end } of styled.plain.matchAll(LINE_END)) {
    drawn += draw({ styled, measurer, start, end }) + lineEnd;
    start = end + lineEnd.length;
  }
  return drawn;
}

export function widthOf({ styled, measurer, start, end }: Row): number {
  return measurer.measure(styled.plain, start, end);
}

/** The cluster boundary at `column`. Inside a wide cluster, it is the one on the given side. */
export function offsetAt(row: Row, column: number, side: 'before' | 'after'): number {
  const { plain } = row.styled;
  let offset = row.start;
  for (let used = 0; used < column && offset < row.end;) {
    const next = nextGraphemeBoundary(plain, offset, offset);
    used += row.measurer.measure(plain, offset, next);
    if (used > column && side === 'before') break;
    offset = next;
  }
  return offset;
}

/** A text that is added to a row. It takes on the style of its place, and leaves that as it was. */
function inset(text: string, { style }: StyledText): string {
  if (text === '') return '';
  const added = new StyledText(text);
  const drawn = added.passText(0, END);
  return added.shift === 0 ? drawn : drawn + closing(added.style) + opening(style, style);
}

/**
 * The part of a row between two offsets, with its styles opened and closed. Parts must be taken
 * from left to right.
 */
export function take(row: Row, from: number, to: number, { before = '', after = '' } = {}): string {
  const { styled } = row;
  styled.skipBefore(from);
  const isEmpty = from === to && before + after === '';
  if (isEmpty && (row.start < row.end || styled.nextOffset > to)) return '';
  return (
    styled.reopenAt(from) +
    inset(before, styled) +
    styled.passText(from, to) +
    inset(after, styled) +
    (to === row.end ? styled.passBefore(to + 1) : styled.passClosers(to)) +
    closing(styled.style)
  );
}
