// Where a line goes across its column: https://www.w3.org/TR/css-text-3/#text-align-property
import { leftShare } from '@layout/core';
import type { Content } from '../prepare/content.js';
import type { FittedLine } from '../prepare/edges.js';
import type { Stack } from './stack.js';

/** A line's width as it is shown. Justified, that is its room, unless nothing in it can stretch. */
export function shownWidth(
  { justified, rigid, width, room }: FittedLine,
  { inCells }: Content,
): number {
  if (!justified || rigid) return width;
  return inCells ? width + Math.floor(room - width) : room;
}

/**
 * The x of a line of one of a stack's paragraphs. Indents and lines of different widths count from
 * the side where the paragraph starts, and a line that is too long sticks out on the other.
 */
export function leftOf(stack: Stack, paragraphIndex: number, index: number): number {
  const { paragraph, lines, rooms } = stack.fitted[paragraphIndex];
  const { direction, content } = paragraph;
  const line = lines[index];
  const room = index < rooms.length ? rooms[index] : undefined;
  const given = room?.width ?? stack.column.widthOf(stack.firstLines[paragraphIndex] + index);
  const width = Math.min(given, stack.width);
  const left = room?.left ?? (direction === 'rtl' ? stack.width - width : 0);

  const { alignLast = 'auto' } = stack;
  const align =
    line.last && alignLast !== 'auto' ? alignLast : (paragraph.style?.align ?? stack.align);
  const spare = width - line.indent - shownWidth(line, content);
  const padding = spare === 0 ? 0 : spare * leftShare(spare < 0 ? 'start' : align, direction);
  return (
    left +
    (direction === 'rtl' ? 0 : line.indent) +
    (content.inCells ? Math.floor(padding) : padding)
  );
}

/** The distance from the origin to the farthest right edge of a line. */
export function rightEdgeOf(stack: Stack): number {
  let right = 0;
  stack.fitted.forEach(({ paragraph, lines }, paragraphIndex) => {
    for (let index = 0; index < lines.length; index++) {
      const width = shownWidth(lines[index], paragraph.content);
      right = Math.max(right, leftOf(stack, paragraphIndex, index) + width);
    }
  });
  return right;
}
