import { checkOptions, type Measurer, type Span } from '@layout/core';
import { checkLength, checkMeasurer, checkOffset, invalid } from '../checks.js';
import { firstIndex } from '../search.js';
import type { Clusters } from './clusters.js';
import type { InlineBox, StyledSpan } from './types.js';

/** A stretch of text that is all set alike. A paragraph's ranges cover it and do not overlap. */
export interface Range<Style = unknown> extends Span {
  measurer: Measurer;
  style: Style | undefined;
  box: Required<InlineBox> | undefined;
}

/** Throws unless `spans` is a list of well-formed spans of `text`. */
export function checkSpans(spans: readonly StyledSpan[], text: string): void {
  if (!Array.isArray(spans)) throw invalid('spans must be an array');
  for (const [index, span] of spans.entries()) {
    const name = `spans[${index}]`;
    checkOptions(span, name);
    checkOffset(span.start, `${name}.start`, text);
    checkOffset(span.end, `${name}.end`, text);
    if (span.end < span.start) throw invalid(`${name} ends before it starts`);
    if (span.measurer !== undefined) checkMeasurer(span.measurer, `${name}.measurer`);
    if (span.box === undefined) continue;
    checkOptions(span.box, `${name}.box`);
    checkLength(span.box.width, `${name}.box.width`);
    checkLength(span.box.height, `${name}.box.height`);
    checkLength(span.box.baseline ?? 0, `${name}.box.baseline`);
    if (span.start === span.end) throw invalid(`${name} needs a character to stand for its box`);
  }
}

/** The index of the range that holds `offset`. */
export function rangeIndex(ranges: readonly Range[], offset: number): number {
  return firstIndex(ranges, (range) => range.end > offset);
}

/**
 * For each gap between two of `edges`, the last span that covers it. Spans are painted from the
 * last to the first, and skip what is painted already, so deep nesting costs nothing extra.
 */
function topmost<T extends Span>(spans: readonly T[], edges: readonly number[]): (T | undefined)[] {
  const painted = new Array<T | undefined>(edges.length).fill(undefined);
  const skipTo = edges.map((_, gap) => gap);
  for (const span of spans.toReversed()) {
    let gap = firstIndex(edges, (edge) => edge >= span.start);
    while (edges[gap] < span.end) {
      if (painted[gap]) {
        skipTo[gap] = skipTo[skipTo[gap]];
      } else {
        painted[gap] = span;
        skipTo[gap] = gap + 1;
      }
      gap = skipTo[gap];
    }
  }
  return painted;
}

/** Flattens spans into ranges whose edges are cluster boundaries. */
export function resolveRanges<Style>(
  text: string,
  spans: readonly StyledSpan<Style>[],
  measurer: Measurer,
  clusters: Clusters,
): Range<Style>[] {
  const snapped = new Map<number, number>();
  const offsets = [0, text.length, ...spans.flatMap(({ start, end }) => [start, end])];
  let boundary = 0;
  for (const offset of offsets.sort((a, b) => a - b)) {
    // In order, so that many edges in one long cluster do not each walk it.
    boundary = clusters.ceil(Math.max(offset, boundary));
    snapped.set(offset, boundary);
  }
  const edges = [...new Set(snapped.values())];
  const whole = spans.map((span) => ({
    ...span,
    start: snapped.get(span.start) ?? 0,
    end: snapped.get(span.end) ?? 0,
  }));
  const [measurers, styles, boxes] = (['measurer', 'style', 'box'] as const).map((property) =>
    topmost(
      whole.filter((span) => span[property] !== undefined),
      edges,
    ),
  );

  const ranges: Range<Style>[] = [];
  for (let gap = 0; gap + 1 < edges.length; gap++) {
    const box = boxes[gap]?.box;
    const range: Range<Style> = {
      start: edges[gap],
      end: edges[gap + 1],
      measurer: measurers[gap]?.measurer ?? measurer,
      style: styles[gap]?.style,
      box: box && { width: box.width, height: box.height, baseline: box.baseline ?? box.height },
    };
    if (box && boxes[gap] === boxes[gap - 1]) ranges[ranges.length - 1].end = range.end;
    else ranges.push(range);
  }
  return ranges;
}
