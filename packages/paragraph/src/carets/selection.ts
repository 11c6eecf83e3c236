import { checkOptions, type Span } from '@layout/core';
import { checkOffset } from '../checks.js';
import type { TextDocument } from '../document/types.js';
import type { Rect } from '../geometry.js';
import { type Flow, flowOf } from '../layout/flow.js';
import type { Layout } from '../layout/types.js';
import { spaceWidth } from '../prepare/analyze.js';

function lineRects(flow: Flow, index: number, { start, end }: Span): Rect[] {
  const line = flow.line(index);
  const { y, height } = line;
  const rects: Rect[] = [];
  let rect: Rect | undefined;
  let parity = 0;
  for (const cluster of line.clusters()) {
    const [left, right] = [line.confine(cluster.left), line.confine(cluster.right)];
    if (left === right) continue;
    const isSelected = cluster.start < end && cluster.end > start;
    if (!isSelected || (cluster.level & 1) !== parity) rect = undefined;
    if (!isSelected) continue;
    if (!rect) rects.push((rect = { x: left, y, width: 0, height }));
    rect.width = right - rect.x;
    parity = cluster.level & 1;
  }

  // If only its line end is selected, or the spaces at its wrap, the room of a space shows that.
  const next = index + 1 < flow.lineCount ? flow.line(index + 1).start : line.end;
  if (rects.length > 0 || Math.max(start, line.end) >= Math.min(end, next)) return rects;
  const width = spaceWidth(line.content);
  return [{ x: line.direction === 'rtl' ? line.x - width : line.x + line.width, y, width, height }];
}

/**
 * The rectangles that cover a span, from top to bottom and left to right: one for each stretch of
 * one direction on each line. The span grows to whole clusters, and its ends may be in either order.
 */
export function selectionRects(layout: Layout | TextDocument, span: Span): Rect[] {
  const flow = flowOf(layout);
  checkOptions(span, 'span');
  checkOffset(span.start, 'span.start', flow.source);
  checkOffset(span.end, 'span.end', flow.source);
  const start = Math.min(span.start, span.end);
  const end = Math.max(span.start, span.end);
  const rects: Rect[] = [];
  if (start === end) return rects;
  for (
    let index = flow.lineAtOffset(start), last = flow.lineAtOffset(end - 1);
    index <= last;
    index++
  ) {
    for (const rect of lineRects(flow, index, { start, end }))
      rects.push(flow.stack.axes.rectToPage(rect));
  }
  return rects;
}
