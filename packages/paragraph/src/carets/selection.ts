import { checkOptions, type Span } from '@layout/core';
import { checkOffset } from '../checks.js';
import { originOf } from '../layout/layout.js';
import type { Layout } from '../layout/types.js';
import { firstIndex } from '../search.js';
import { lineSlots } from './slots.js';
import type { Rect } from './types.js';

/**
 * The rectangles that cover a span, from top to bottom and left to right: one for each stretch of
 * one direction on each line. The span grows to whole clusters, and its ends may be in either order.
 */
export function selectionRects(layout: Layout, span: Span): Rect[] {
  const { text } = originOf(layout).paragraph;
  checkOptions(span, 'span');
  checkOffset(span.start, 'span.start', text);
  checkOffset(span.end, 'span.end', text);
  const start = Math.min(span.start, span.end);
  const end = Math.max(span.start, span.end);
  if (start === end) return [];

  const { lines } = layout;
  const rects: Rect[] = [];
  for (let index = firstIndex(lines, (line) => line.end > start); index < lines.length; index++) {
    const { start: lineStart, y, height } = lines[index];
    if (lineStart >= end) break;
    let rect: Rect | undefined;
    let parity = 0;
    for (const slot of lineSlots(layout, index)) {
      if (slot.left === slot.right) continue;
      const isSelected = slot.start < end && slot.end > start;
      if (!isSelected || (slot.level & 1) !== parity) rect = undefined;
      if (!isSelected) continue;
      if (!rect) rects.push((rect = { x: slot.left, y, width: 0, height }));
      rect.width = slot.right - rect.x;
      parity = slot.level & 1;
    }
  }
  return rects;
}
