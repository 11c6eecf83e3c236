import { checkOptions, checkText, HARD_BREAKS, type Measurer, type Span } from '@layout/core';
import { cellMeasurer, nextGraphemeBoundary } from '@layout/grapheme';
import { compatibleMeasurer } from './compatible-width.js';
import { closing, LINK, linkOf, opening, type Style, without } from './style.js';
import { END, StyledText } from './styled-text.js';
import { expandTabs } from './tabs.js';
import type { ColumnOptions } from './types.js';

/** One line of a styled text, or all of it, to be cut by columns. */
export interface Row extends Span {
  /** The span is in this text's `plain`. */
  styled: StyledText;
  measurer: Measurer;
  /** Whether it is all of the text, to be cut as in `slice-ansi`. */
  compatible: boolean;
}

/** The mandatory breaks of UAX #14, at which `wrapAnsi` also ends a line, or the end of the text. */
const LINE_END = /* @__PURE__ */ new RegExp(`\\r\\n|[${HARD_BREAKS}]|$`, 'g');

/** Replaces each row of `text` with what `draw` makes of it. Line ends stay as they are. */
export function mapRows(
  text: string,
  options: ColumnOptions & { compatible?: boolean },
  draw: (row: Row) => string,
): string {
  checkText(text);
  checkOptions(options);
  const { compatible = false } = options;
  const keepsTabs = compatible && options.tabSize === undefined;
  const styled = new StyledText(keepsTabs ? text : expandTabs(text, options));
  const measurer = compatible ? compatibleMeasurer(styled.plain, options) : cellMeasurer(options);
  if (compatible) return draw({ styled, measurer, compatible, start: 0, end: styled.plain.length });
  let start = 0;
  let drawn = '';
  for (const { 0: lineEnd, index: end } of styled.plain.matchAll(LINE_END)) {
    drawn += draw({ styled, measurer, compatible, start, end }) + lineEnd;
    start = end + lineEnd.length;
  }
  return drawn;
}

export function widthOf({ styled, measurer, start, end }: Row): number {
  return measurer.measure(styled.plain, start, end);
}

const SPACE = 0x20;
const TILDE = 0x7e;
const FIRST_MARK = 0x300;

/** The cluster boundary at `column`. Inside a wide cluster, it is the one on the given side. */
export function offsetAt(row: Row, column: number, side: 'before' | 'after'): number {
  const { charCodeAt } = String.prototype;
  const { plain } = row.styled;
  let offset = row.start;
  for (let used = 0; used < column && offset < row.end;) {
    const unit = charCodeAt.call(plain, offset);
    let next = offset + 1;
    // Printable ASCII with no mark after it is a cluster of one cell.
    if (unit >= SPACE && unit <= TILDE && charCodeAt.call(plain, next) < FIRST_MARK) {
      used++;
    } else {
      next = nextGraphemeBoundary(plain, offset, offset);
      used += row.measurer.measure(plain, offset, next);
    }
    if (used > column && side === 'before') break;
    offset = next;
  }
  return offset;
}

/** Moves past the sequences at the end of a row, those between its CR and its LF too. */
function passRowEnd({ styled, end }: Row): string {
  return styled.passBefore(end + (styled.plain.startsWith('\r\n', end) ? 2 : 1));
}

/** All of a row as it was written, with its styles opened and closed. */
export function takeAll(row: Row): string {
  const { styled, start, end } = row;
  if (start === end && styled.nextOffset > end) return '';
  const text = styled.reopenAt(start) + styled.passText(start, end) + passRowEnd(row);
  return text + closing(styled.style);
}

/** A text that is added to a row. It takes on the style of its place, and leaves that as it was. */
function inset(text: string, style: Style): string {
  if (text === '') return '';
  const added = new StyledText(text);
  const drawn = added.passText(0, END);
  return added.shift === 0 ? drawn : drawn + closing(added.style) + opening(style);
}

/** Texts to add at the two ends of a part. */
interface Insets {
  before?: string;
  after?: string;
}

/**
 * The part of a row between two offsets, with its styles opened and closed. Parts must be taken
 * from left to right.
 */
export function take(row: Row, from: number, to: number, insets: Insets = {}): string {
  const { styled } = row;
  const { before = '', after = '' } = insets;
  styled.skipBefore(from);
  if (row.compatible) return from === to ? before + after : takeCompatible(row, from, to, insets);
  const isEmpty = from === to && before + after === '';
  if (isEmpty && (row.start < row.end || styled.nextOffset > to)) return '';
  return (
    styled.openAt(from) +
    inset(before, styled.style) +
    styled.passText(from, to) +
    inset(after, styled.style) +
    (to === row.end ? passRowEnd(row) : styled.passClosers(to)) +
    closing(styled.style)
  );
}

/** This part starts with its style and no other sequence, and its insets are outside any link. */
function takeCompatible(row: Row, from: number, to: number, insets: Insets): string {
  const { styled } = row;
  const { before = '', after = '' } = insets;
  styled.passPreceding(from);
  const first = without(styled.style, LINK);
  const start = opening(first) + inset(before, first) + opening(linkOf(styled.style));
  const text = styled.passText(from, to);
  const closers = after === '' ? styled.passClosers(to) : '';
  const last = without(styled.style, LINK);
  const end = closers + closing(linkOf(styled.style)) + inset(after, last) + closing(last);
  return start + text + end;
}
