import { checkChoice, checkOptions } from '@layout/core';
import { checkOffset } from '../checks.js';
import type { Flow } from '../layout/flow.js';
import { lineEdges, lineEnds, toCaret } from './stops.js';
import type { Caret } from './types.js';

/** Where a caret is drawn: the number of its line, and its x. */
export interface Position {
  index: number;
  x: number;
}

/** A caret as the caller gave it, checked, and moved to the start of its cluster. */
export function readCaret({ source }: Flow, caret: Caret): Caret {
  checkOptions(caret, 'caret');
  checkOffset(caret.offset, 'caret.offset', source);
  const affinity = checkChoice(caret.affinity, 'caret.affinity', ['downstream', 'upstream']);
  return toCaret({
    offset: source.clusterStart(caret.offset),
    affinity,
    atLineEdge: caret.atLineEdge === true,
  });
}

/** The number of the line that a caret is drawn on. */
export function lineIndexOf(flow: Flow, { offset, affinity }: Caret): number {
  const index = flow.lineAtOffset(offset);
  const line = flow.line(index);
  if (offset === line.start) return affinity === 'upstream' && line.followsWrap ? index - 1 : index;
  // What follows a line terminator is indentation that the next line dropped.
  const isPastTerminator = offset > line.end && offset > line.gapEnd;
  return isPastTerminator && index + 1 < flow.lineCount ? index + 1 : index;
}

/** Finds a caret's line and x. A caret in text that is not shown goes to the nearest line end. */
export function locate(flow: Flow, caret: Caret): Position {
  const read = readCaret(flow, caret);
  const index = lineIndexOf(flow, read);
  const line = flow.line(index);
  const { start, hangingEnd } = line;
  if (read.offset < start || read.offset > hangingEnd) {
    return { index, x: lineEnds(flow, index)[read.offset < start ? 'start' : 'end'].x };
  }
  const shown = line.shownOffset(read.offset);
  const places = lineEdges(flow, index).filter(({ offset }) => offset === shown);
  const leaning = places.filter(({ affinity }) => affinity === read.affinity);
  const edge =
    leaning.find(({ atLineEdge }) => atLineEdge === read.atLineEdge) ?? leaning[0] ?? places.at(-1);
  return { index, x: edge?.x ?? 0 };
}
