import type { TextDocument } from '../document/types.js';
import { type Flow, flowOf } from '../layout/flow.js';
import type { Layout } from '../layout/types.js';
import { locate, readCaret } from './locate.js';
import { type Edge, lineEdges, toCaret } from './stops.js';
import type { Caret } from './types.js';

/** The carets at two places on a line that select all that lies between those, and nothing else. */
function enclosing(
  flow: Flow,
  index: number,
  fromX: number,
  toX: number,
): [Edge, Edge] | undefined {
  const [left, right] = [Math.min(fromX, toX), Math.max(fromX, toX)];
  const shown = [...flow.line(index).clusters()].filter((each) => each.left < each.right);
  const crossed = shown.filter((each) => each.left >= left && each.right <= right);
  const start = crossed.reduce((least, each) => Math.min(least, each.start), Infinity);
  const end = crossed.reduce((most, each) => Math.max(most, each.end), -Infinity);
  const selected = shown.filter((each) => each.start >= start && each.end <= end);
  if (selected.length > crossed.length) return undefined;

  const edges = lineEdges(flow, index);
  const edgeAt = (x: number, offset: number): Edge | undefined =>
    edges.find((edge) => edge.x === x && edge.offset === offset);
  const pair = (fromOffset: number, toOffset: number): [Edge, Edge] | undefined => {
    const [from, to] = [edgeAt(fromX, fromOffset), edgeAt(toX, toOffset)];
    return from && to && [from, to];
  };
  return pair(start, end) ?? pair(end, start);
}

/** The same without the spaces that hang. In the text, they may be far from the run that they are drawn beside. */
function enclosingText(
  flow: Flow,
  index: number,
  fromX: number,
  toX: number,
): [Edge, Edge] | undefined {
  const line = flow.line(index);
  const clusters = [...line.clusters()].filter(({ start }) => start < line.end);
  if (clusters.length === 0) return undefined;
  const [left, right] = [clusters[0].left, clusters[clusters.length - 1].right];
  const onText = (x: number): number => Math.min(Math.max(x, left), right);
  return enclosing(flow, index, onText(fromX), onText(toX));
}

/**
 * The two ends of the selection that a drag makes, from the carets that `hitTest` gave for them.
 * Where the direction changes, one place has two offsets. This picks those that select what the
 * pointer has crossed, whichever side of the change it was on.
 */
export function dragSelection(
  layout: Layout | TextDocument,
  from: Caret,
  to: Caret,
): { anchor: Caret; focus: Caret } {
  const flow = flowOf(layout);
  const [start, end] = [locate(flow, from), locate(flow, to)];
  const given = readCaret(flow, from);
  if (start.index !== end.index) return { anchor: given, focus: readCaret(flow, to) };
  // A hand that trembles during a click selects nothing.
  if (start.x === end.x) return { anchor: given, focus: given };
  const [anchor, focus] = enclosing(flow, start.index, start.x, end.x) ??
    enclosingText(flow, start.index, start.x, end.x) ?? [given, readCaret(flow, to)];
  return { anchor: toCaret(anchor), focus: toCaret(focus) };
}
