import { checkChoice, checkOptions } from '@layout/core';
import { checkOffset } from '../checks.js';
import { originOf } from '../layout/layout.js';
import type { Layout } from '../layout/types.js';
import { isLineEnd } from '../prepare/measure.js';
import { firstIndex } from '../search.js';
import { continuesParagraph, lineEdges } from './stops.js';
import type { Caret } from './types.js';

/** Where a caret is drawn. */
export interface Place {
  index: number;
  x: number;
}

function lineIndexOf(layout: Layout, text: string, { offset, affinity }: Caret): number {
  const { lines } = layout;
  const index = firstIndex(lines, ({ start }) => start > offset) - 1;
  if (index < 0) return 0;
  if (offset === lines[index].start) {
    return affinity === 'upstream' && continuesParagraph(layout, index) ? index - 1 : index;
  }
  // Between two lines, what follows a line terminator is indentation that the next one dropped.
  for (let gap = lines[index].end; gap < offset && index + 1 < lines.length; gap++) {
    if (isLineEnd(text.charCodeAt(gap))) return index + 1;
  }
  return index;
}

/** Finds a caret's line and x. A caret in text that is not shown goes to the nearest line end. */
export function locate(layout: Layout, caret: Caret): Place {
  const { text, clusters } = originOf(layout).paragraph;
  checkOptions(caret, 'caret');
  checkOffset(caret.offset, 'caret.offset', text);
  let affinity = checkChoice(caret.affinity, 'caret.affinity', ['downstream', 'upstream']);
  let offset = clusters.floor(caret.offset);

  const index = lineIndexOf(layout, text, { offset, affinity });
  const { start, end, x } = layout.lines[index];
  if (offset < start || offset > end) {
    affinity = offset < start ? 'upstream' : 'downstream';
    offset = offset < start ? start : end;
  }
  const place = { index, x };
  for (const edge of lineEdges(layout, index)) {
    if (edge.offset !== offset) continue;
    place.x = edge.x;
    if (edge.affinity === affinity) break;
  }
  return place;
}
