import { checkChoice, checkOptions } from '@layout/core';
import { invalid } from '../checks.js';
import { originOf } from '../layout/layout.js';
import type { Layout } from '../layout/types.js';
import { firstIndex } from '../search.js';
import { locate, type Place } from './locate.js';
import { type Edge, lineStops, type Stop } from './stops.js';
import type { Caret, CaretMove, Point, Rect } from './types.js';

const MOVES = ['left', 'right', 'up', 'down', 'lineStart', 'lineEnd'] as const;

type Side = 'left' | 'right';

const toCaret = ({ offset, affinity }: Caret): Caret => ({ offset, affinity });

/** The nearer edge of the cluster at `x`, or the end of the line if `x` is past it. */
function nearestEdge(layout: Layout, index: number, x: number): Edge {
  let nearest: Stop | undefined;
  for (const stop of lineStops(layout, index)) {
    if (nearest && x < (nearest.x + stop.x) / 2) break;
    nearest = stop;
  }
  const stop = nearest as Stop;
  const edge = x < stop.x ? stop.left : stop.right;
  return edge.offset === stop.preferred.offset ? stop.preferred : edge;
}

/** The first stop to one side of a place. */
function stopBeside(layout: Layout, { index, x }: Place, side: Side): Stop | undefined {
  let left: Stop | undefined;
  for (const stop of lineStops(layout, index)) {
    if (stop.x > x) return side === 'right' ? stop : left;
    if (stop.x < x) left = stop;
  }
  return side === 'right' ? undefined : left;
}

/** The caret for a click: the nearest on the line at `y`. A point outside finds the nearest line. */
export function hitTest(layout: Layout, point: Point): Caret {
  originOf(layout);
  checkOptions(point, 'point');
  const { x, y } = point;
  if ([x, y].some((value) => typeof value !== 'number' || Number.isNaN(value))) {
    throw invalid('point.x and point.y must be numbers');
  }
  const index = Math.max(0, firstIndex(layout.lines, (line) => line.y > y) - 1);
  return toCaret(nearestEdge(layout, index, x));
}

/** Where to draw a caret: a rectangle with no width and the height of its line. */
export function caretRect(layout: Layout, caret: Caret): Rect {
  const { index, x } = locate(layout, caret);
  const { y, height } = layout.lines[index];
  return { x, y, width: 0, height };
}

/** One stop to the side. Past a line's end comes the next line's start, and the other way round. */
function moveSideways(layout: Layout, place: Place, side: Side): Caret | undefined {
  const { lines } = layout;
  const neighbour = stopBeside(layout, place, side);
  if (neighbour) return neighbour.preferred;

  const isForward = (side === 'right') === (lines[place.index].direction === 'ltr');
  const index = place.index + (isForward ? 1 : -1);
  if (index < 0 || index >= lines.length) return undefined;
  const entersAtLeft = isForward === (lines[index].direction === 'ltr');
  const outside = { index, x: entersAtLeft ? -Infinity : Infinity };
  return stopBeside(layout, outside, entersAtLeft ? 'right' : 'left')?.preferred;
}

function moveVertically(layout: Layout, index: number, goalX: number): Caret {
  const edge = nearestEdge(layout, index, goalX);
  return edge.x === goalX ? toCaret(edge) : { ...toCaret(edge), goalX };
}

/**
 * Moves a caret as the arrow, Home and End keys do. Where it can go no farther, it stays. Pass the
 * result to the next move as it is, and up and down keep their column across shorter lines.
 */
export function moveCaret(layout: Layout, caret: Caret, move: CaretMove): Caret {
  const place = locate(layout, caret);
  checkChoice(move ?? null, 'move', MOVES);
  const { index } = place;
  const line = layout.lines[index];
  const unmoved: Caret = {
    offset: originOf(layout).paragraph.clusters.floor(caret.offset),
    affinity: caret.affinity ?? 'downstream',
  };
  switch (move) {
    case 'left':
    case 'right':
      return toCaret(moveSideways(layout, place, move) ?? unmoved);
    case 'up':
    case 'down': {
      const target = move === 'up' ? index - 1 : index + 1;
      const { goalX } = caret;
      if (!layout.lines[target]) return goalX === undefined ? unmoved : { ...unmoved, goalX };
      return moveVertically(layout, target, goalX ?? place.x);
    }
    case 'lineStart':
      return { offset: line.start, affinity: 'downstream' };
    case 'lineEnd': {
      const isShared = layout.lines[index + 1]?.start === line.end;
      return { offset: line.end, affinity: isShared ? 'upstream' : 'downstream' };
    }
  }
}
