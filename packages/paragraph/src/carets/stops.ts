import type { Flow } from '../layout/flow.js';
import type { PlacedLine } from '../layout/placed-line.js';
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

/** Both edges of each cluster on a line, from left to right. */
function clusterEdges(line: PlacedLine): Edge[] {
  const edges: Edge[] = [];
  for (const { start, end, left, right, level } of line.clusters()) {
    const isRtl = level & 1;
    const leading: Edge = { offset: start, affinity: 'downstream', x: isRtl ? right : left, level };
    const trailing: Edge = { offset: end, affinity: 'upstream', x: isRtl ? left : right, level };
    edges.push(isRtl ? trailing : leading, isRtl ? leading : trailing);
  }
  return edges;
}

/**
 * The edges of a line's clusters from left to right, between the line's own two ends.
 *
 * Those have the paragraph's direction, as rule L1 gives it to a space or a line terminator. So Home
 * goes to a line's starting edge, even if it starts with a run of the other direction, as in Chromium.
 */
export function lineEdges(flow: Flow, index: number): Edge[] {
  const line = flow.line(index);
  const isRtl = line.direction === 'rtl';
  const isShared = index + 1 < flow.lineCount && flow.line(index + 1).start === line.hangingEnd;
  // Where the line wraps, its ends lean towards it.
  const start: Caret = {
    offset: line.start,
    affinity: line.followsWrap ? 'downstream' : 'upstream',
  };
  const end: Caret = { offset: line.hangingEnd, affinity: isShared ? 'upstream' : 'downstream' };

  const edges = clusterEdges(line);
  const left = edges[0]?.x ?? line.xAt(isRtl ? (line.fitted.ellipsis?.width ?? 0) : 0);
  const right = edges.at(-1)?.x ?? left;
  const lineEnd = (caret: Caret, x: number): Edge => {
    const edge = { ...caret, x, level: Number(isRtl) };
    const twin = edges.find((at) => at.offset === caret.offset && at.affinity === caret.affinity);
    return twin && twin.x !== x ? { ...edge, atLineEdge: true } : edge;
  };
  return [lineEnd(isRtl ? end : start, left), ...edges, lineEnd(isRtl ? start : end, right)];
}

/** The carets at a line's two ends. */
export function lineEnds(flow: Flow, index: number): { start: Edge; end: Edge } {
  const edges = lineEdges(flow, index);
  const [left, right] = [edges[0], edges[edges.length - 1]];
  return flow.line(index).direction === 'rtl'
    ? { start: right, end: left }
    : { start: left, end: right };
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

export function nearestStop(flow: Flow, index: number, x: number): Stop {
  const line = flow.line(index);
  let nearest: Stop | undefined;
  for (const stop of lineStops(flow, index)) {
    if (nearest && x < (line.confine(nearest.x) + line.confine(stop.x)) / 2) break;
    nearest = stop;
  }
  return nearest as Stop;
}

/** The nearer edge of the cluster at `x`, or the end of the line if `x` is past it. */
export function nearestEdge(flow: Flow, index: number, x: number): Edge {
  const stop = nearestStop(flow, index, x);
  const edge = x < stop.x ? stop.left : stop.right;
  return x === stop.x || edge.offset === stop.preferred.offset ? stop.preferred : edge;
}

export const toCaret = ({ offset, affinity, atLineEdge }: Caret): Caret =>
  atLineEdge ? { offset, affinity, atLineEdge } : { offset, affinity };
