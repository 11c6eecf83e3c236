import { originOf } from '../layout/layout.js';
import type { Layout } from '../layout/types.js';
import { lineSlots } from './slots.js';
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

/** Whether the line at `index` goes on with the paragraph of the line before it. */
export function continuesParagraph(layout: Layout, index: number): boolean {
  return originOf(layout).fitted[index]?.first === false;
}

/**
 * Both edges of each cluster on a line, from left to right.
 *
 * The line's own ends count too, where a caret there has nothing on this line or the next to stand
 * beside. They have the paragraph's direction, as rule L1 gives it to a space or a line terminator.
 */
export function* lineEdges(layout: Layout, index: number): Generator<Edge> {
  const line = layout.lines[index];
  const isRtl = line.direction === 'rtl';
  const level = Number(isRtl);
  const ellipsis = line.runs.at(isRtl ? 0 : -1);
  const inset = ellipsis?.kind === 'ellipsis' ? ellipsis.width : 0;
  const endIsShared = layout.lines[index + 1]?.start === line.end;
  const start: Caret | undefined = continuesParagraph(layout, index)
    ? undefined
    : { offset: line.start, affinity: 'upstream' };
  const end: Caret | undefined = endIsShared
    ? undefined
    : { offset: line.end, affinity: 'downstream' };
  const [leftEnd, rightEnd] = isRtl ? [end, start] : [start, end];

  let x = isRtl ? line.x + inset : line.x;
  if (leftEnd) yield { ...leftEnd, x, level };
  for (const { start, end, left, right, level } of lineSlots(layout, index)) {
    const leading: Edge = { offset: start, affinity: 'downstream', x: left, level };
    const trailing: Edge = { offset: end, affinity: 'upstream', x: left, level };
    const [leftEdge, rightEdge] = level & 1 ? [trailing, leading] : [leading, trailing];
    rightEdge.x = x = right;
    yield leftEdge;
    yield rightEdge;
  }
  if (rightEnd) yield { ...rightEnd, x, level };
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
export function* lineStops(layout: Layout, index: number): Generator<Stop> {
  const lineStart = layout.lines[index].start;
  let stop: Stop | undefined;
  for (const edge of lineEdges(layout, index)) {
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
