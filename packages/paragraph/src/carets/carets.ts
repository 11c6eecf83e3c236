import { checkChoice, checkOptions, invalid, type Span } from '@layout/core';
import type { TextDocument } from '../document/types.js';
import type { Point, Rect } from '../geometry.js';
import { flowOf } from '../layout/flow.js';
import type { Layout } from '../layout/types.js';
import { styleAt } from '../prepare/analyze.js';
import { locate } from './locate.js';
import { nearestEdge, toCaret } from './stops.js';
import type { Caret } from './types.js';

function checkPoint(point: Point): void {
  checkOptions(point, 'point');
  if ([point.x, point.y].some((value) => typeof value !== 'number' || Number.isNaN(value))) {
    throw invalid('point.x and point.y must be numbers');
  }
}

/** The caret for a click: the nearest on the line at `y`. A point outside finds the nearest line. */
export function hitTest(layout: Layout | TextDocument, point: Point): Caret {
  const flow = flowOf(layout);
  checkPoint(point);
  return toCaret(nearestEdge(flow, flow.lineAtHeight(point.y), point.x));
}

/** The cluster or box that is under a point, if any: for links and tooltips. */
export function clusterAt(layout: Layout | TextDocument, point: Point): Span | undefined {
  const flow = flowOf(layout);
  checkPoint(point);
  const line = flow.line(flow.lineAtHeight(point.y));
  if (point.y < line.y || point.y >= line.y + line.height) return undefined;
  for (const { start, end, left, right } of line.clusters()) {
    if (left <= point.x && point.x < right) return { start, end };
  }
  return undefined;
}

/**
 * Where to draw a caret: a rectangle with no width. It has the height of its line, or with
 * `height: 'font'` that of the text before it, in which typing would go on.
 */
export function caretRect(
  layout: Layout | TextDocument,
  caret: Caret,
  options: { height?: 'line' | 'font' } = {},
): Rect {
  const flow = flowOf(layout);
  const position = locate(flow, caret);
  checkOptions(options);
  const line = flow.line(position.index);
  const x = line.confine(position.x);
  if (checkChoice(options.height, 'height', ['line', 'font']) === 'font') {
    const before = line.contentOffset(Math.max(caret.offset - 1, line.start));
    const { measurer, baselineShift } = styleAt(line.content, before).settings;
    if (measurer.metrics) {
      const { ascent, descent } = measurer.metrics;
      return { x, y: line.pageY(baselineShift + ascent), width: 0, height: ascent + descent };
    }
  }
  return { x, y: line.y, width: 0, height: line.height };
}
