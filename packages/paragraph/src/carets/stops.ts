import type { Flow } from '../layout/flow.js';
import type { Caret } from './types.js';

/** A caret with its place on a line, and the level of the text that it is beside. */
export interface Edge extends Caret {
  x: number;
  level: number;
}

/** All the carets that are drawn at one place on a line. */
export interface Stop {
  x: number;
  /** The one that belongs to the text on the left, and the one for the text on the right. */
  left: Edge;
  right: Edge;
  /** The one that the arrow keys land on. */
  preferred: Edge;
}

/** The carets at a line's two ends. Where it wraps, they lean towards the line. */
export function lineEnds(flow: Flow, index: number): { start: Caret; end: Caret } {
  const line = flow.line(index);
  const end = line.hangingEnd;
  const isShared = index + 1 < flow.lineCount && flow.line(index + 1).start === end;
  return {
    start: { offset: line.start, affinity: line.followsWrap ? 'downstream' : 'upstream' },
    end: { offset: end, affinity: isShared ? 'upstream' : 'downstream' },
  };
}

/**
 * Both edges of each cluster on a line, from left to right.
 *
 * The line's own ends count too. They have the paragraph's direction, as rule L1 gives it to a
 * space or a line terminator. So the caret at the start of a wrapped line is at its starting edge,
 * even if the line starts with a run of the other direction, as in Chromium.
 */
export function* lineEdges(flow: Flow, index: number): Generator<Edge> {
  const line = flow.line(index);
  const isRtl = line.direction === 'rtl';
  const level = Number(isRtl);
  const { start, end } = lineEnds(flow, index);
  const [leftEnd, rightEnd] = isRtl ? [end, start] : [start, end];
  const isEnd = (edge: Caret): boolean =>
    [start, end].some(
      ({ offset, affinity }) => offset === edge.offset && affinity === edge.affinity,
    );

  let x: number | undefined;
  for (const cluster of line.clusters()) {
    if (x === undefined) yield { ...leftEnd, x: cluster.left, level };
    const leading: Edge = {
      offset: cluster.start,
      affinity: 'downstream',
      x: cluster.left,
      level: cluster.level,
    };
    const trailing: Edge = {
      offset: cluster.end,
      affinity: 'upstream',
      x: cluster.left,
      level: cluster.level,
    };
    const [leftEdge, rightEdge] = cluster.level & 1 ? [trailing, leading] : [leading, trailing];
    rightEdge.x = x = cluster.right;
    if (!isEnd(leftEdge)) yield leftEdge;
    if (!isEnd(rightEdge)) yield rightEdge;
  }
  if (x === undefined) {
    x = line.pageX(isRtl ? (line.fitted.ellipsis?.width ?? 0) : 0);
    yield { ...leftEnd, x, level };
  }
  yield { ...rightEnd, x, level };
}

/**
 * The lower level wins, so that the two ends of a reversed run give its two offsets. Then carets
 * pass what has no width, such as collapsed spaces, but do not give up the line's start.
 */
function isPreferred(edge: Edge, other: Edge, lineStart: number): boolean {
  if (edge.level !== other.level) return edge.level < other.level;
  if (edge.offset === other.offset) return edge.affinity === 'downstream';
  return edge.offset === lineStart || (other.offset !== lineStart && edge.offset > other.offset);
}

/** The places on a line where a caret can be, from left to right. There is always one. */
export function* lineStops(flow: Flow, index: number): Generator<Stop> {
  const lineStart = flow.line(index).start;
  let stop: Stop | undefined;
  for (const edge of lineEdges(flow, index)) {
    if (stop && edge.x <= stop.x) {
      stop.right = edge;
      if (isPreferred(edge, stop.preferred, lineStart)) stop.preferred = edge;
    } else {
      if (stop) yield stop;
      stop = { x: edge.x, left: edge, right: edge, preferred: edge };
    }
  }
  if (stop) yield stop;
}

/** The nearer edge of the cluster at `x`, or the end of the line if `x` is past it. */
export function nearestEdge(flow: Flow, index: number, x: number): Edge {
  let nearest: Stop | undefined;
  for (const stop of lineStops(flow, index)) {
    if (nearest && x < (nearest.x + stop.x) / 2) break;
    nearest = stop;
  }
  const stop = nearest as Stop;
  const edge = x < stop.x ? stop.left : stop.right;
  return edge.offset === stop.preferred.offset ? stop.preferred : edge;
}

export const toCaret = ({ offset, affinity }: Caret): Caret => ({ offset, affinity });
