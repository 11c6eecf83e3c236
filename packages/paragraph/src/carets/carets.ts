import { checkChoice, checkOptions, invalid, type Span } from '@layout/core';
import type { TextDocument } from '../document/types.js';
import type { Point, Rect } from '../geometry.js';
import { type Flow, flowOf } from '../layout/flow.js';
import type { Layout } from '../layout/types.js';
import { styleAt } from '../prepare/analyze.js';
import { locate } from './locate.js';
import { nearestEdge, toCaret } from './stops.js';
import type { Caret } from './types.js';

/** A point of the page, in the lines' coordinates. */
function readPoint({ stack }: Flow, point: Point): Point {
  checkOptions(point, 'point');
  if ([point.x, point.y].some((value) => typeof value !== 'number' || Number.isNaN(value))) {
    throw invalid('point.x and point.y must be numbers');
  }
  return stack.axes.fromPage(point);
}

/** The caret for a click: the nearest on the line at `y`. A point outside finds the nearest line. */
export function hitTest(layout: Layout | TextDocument, point: Point): Caret {
  const flow = flowOf(layout);
  const { x, y } = readPoint(flow, point);
  return toCaret(nearestEdge(flow, flow.lineAtHeight(y), x));
}

/** The cluster or box that is under a point, if any: for links and tooltips. */
export function clusterAt(layout: Layout | TextDocument, point: Point): Span | undefined {
  const flow = flowOf(layout);
  const { x, y } = readPoint(flow, point);
  const line = flow.line(flow.lineAtHeight(y));
  if (y < line.y || y >= line.y + line.height) return undefined;
  for (const { start, end, left, right } of line.clusters()) {
    if (left <= x && x < right) return { start, end };
  }
  return undefined;
}

/**
 * Where to draw a caret: a rectangle with no width. It has the height of its line, or with
 * `height: 'font'` that of the text before it, in which typing would go on. In vertical text it lies across the line.
 */
export function caretRect(
  layout: Layout | TextDocument,
  caret: Caret,
  options: {
    /** Whose height the caret has. The default is `line`. */
    height?: 'line' | 'font';
  } = {},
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
      return line.axes.rectToPage({
        x,
        y: line.yAt(baselineShift + ascent),
        width: 0,
        height: ascent + descent,
      });
    }
  }
  return line.axes.rectToPage({ x, y: line.y, width: 0, height: line.height });
}
