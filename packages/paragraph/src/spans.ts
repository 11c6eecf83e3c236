// Look-ups in lists of spans that are in order and do not overlap.
import { firstIndex, type Span } from '@layout/core';

/** The index of the first span that ends after `offset`, or their number if none does. */
export function indexAfter(spans: readonly Span[], offset: number): number {
  return firstIndex(spans.length, (index) => spans[index].end > offset);
}

/** The span that holds `offset`, if any does. */
export function spanAt<T extends Span>(spans: readonly T[], offset: number): T | undefined {
  const span = spans[indexAfter(spans, offset)];
  return span?.start <= offset ? span : undefined;
}

/** For spans that cover a text: the index of the one at `offset`, or at its end of the last. */
export function coveringIndex(spans: readonly Span[], offset: number): number {
  return spans.length === 1 ? 0 : Math.min(indexAfter(spans, offset), spans.length - 1);
}

/** The spans that have something in common with a span that is not empty. */
export function spansIn<T extends Span>(spans: readonly T[], { start, end }: Span): T[] {
  const stop = firstIndex(spans.length, (index) => spans[index].start >= end);
  return start < end ? spans.slice(indexAfter(spans, start), stop) : [];
}
