// Where a line goes across its column: https://www.w3.org/TR/css-text-3/#text-align-property
import { leftShare } from '@layout/core';
import type { Content } from '../prepare/content.js';
import type { FittedLine } from '../prepare/edges.js';
import type { Room } from './column.js';
import type { FittedParagraph } from './fit.js';
import type { Stack } from './stack.js';

/** A line's width between its margins. Justified, that is its room, unless nothing in it can stretch. */
function innerWidth({ justified, rigid, width, room }: FittedLine, { inCells }: Content): number {
  if (!justified || rigid) return width;
  return inCells ? width + Math.floor(room - width) : room;
}

/** A line's width as it is shown, with the marks that hang. */
export function shownWidth(line: FittedLine, content: Content): number {
  const { overhang } = line;
  return innerWidth(line, content) + (overhang ? overhang.before + overhang.after : 0);
}

/** The room of a line of one of a stack's paragraphs. Lines of different widths count from its start side. */
export function roomOf(stack: Stack, paragraphIndex: number, index: number): Omit<Room, 'top'> {
  const { paragraph, rooms } = stack.fitted[paragraphIndex];
  if (index < rooms.length) return rooms[index];
  const given = stack.column.widthOf(stack.firstLines[paragraphIndex] + index);
  const width = Math.min(given, stack.width);
  return { left: paragraph.direction === 'rtl' ? stack.width - width : 0, width };
}

/** The x of such a line. Its indent is on the side where it starts, and it may stick out on the other. */
export function leftOf(stack: Stack, paragraphIndex: number, index: number): number {
  const { paragraph, lines } = stack.fitted[paragraphIndex];
  const { direction, content } = paragraph;
  const line = lines[index];
  const { left, width } = roomOf(stack, paragraphIndex, index);

  const { alignLast = 'auto' } = stack;
  const align =
    line.last && alignLast !== 'auto' ? alignLast : (paragraph.style?.align ?? stack.align);
  const spare = width - line.indent - innerWidth(line, content);
  const isFull = spare < 0 || line.overflowsWithSpaces;
  const padding = spare === 0 ? 0 : spare * leftShare(isFull ? 'start' : align, direction);
  const hanging = line.overhang?.[direction === 'rtl' ? 'after' : 'before'] ?? 0;
  return (
    left -
    hanging +
    (direction === 'rtl' ? 0 : line.indent) +
    (content.inCells ? Math.floor(padding) : padding)
  );
}

/** Whether each line of a paragraph starts at its indent, as most do. It then need not be aligned to be measured. */
function isFlushLeft({ align, alignLast }: Stack, { paragraph, rooms }: FittedParagraph): boolean {
  const { direction, style, content } = paragraph;
  if (direction === 'rtl' || alignLast || rooms.length > 0 || content.overhangs) return false;
  return leftShare(style?.align ?? align, direction) === 0;
}

/** The distance to the farthest right edge of a line, and the widest line with its indent. */
export function widthsOf(stack: Stack): { width: number; contentWidth: number } {
  let [width, contentWidth] = [0, 0];
  stack.fitted.forEach((fitted, paragraphIndex) => {
    const { paragraph, lines } = fitted;
    const { content } = paragraph;
    const isFlush = isFlushLeft(stack, fitted);
    for (let index = 0; index < lines.length; index++) {
      const line = lines[index];
      const own = line.indent + innerWidth(line, content);
      contentWidth = Math.max(contentWidth, own);
      width = Math.max(
        width,
        isFlush ? own : leftOf(stack, paragraphIndex, index) + shownWidth(line, content),
      );
    }
    // A marker on the right lies in the inset.
    if (paragraph.style?.marker && paragraph.direction === 'rtl') {
      const room = roomOf(stack, paragraphIndex, 0);
      width = Math.max(width, room.left + room.width);
    }
  });
  return { width, contentWidth };
}
