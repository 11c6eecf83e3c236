// A span's padding, as that of an inline element: https://www.w3.org/TR/css-break-3/#break-decoration
// It is fitted as part of the span's first and last letters, and so is on whichever lines those are.
import { endsParagraph, type Span } from '@layout/core';
import { indexAfter } from '../spans.js';
import type { Analysis } from './analyze.js';
import { snapEdges } from './style-runs.js';
import type { StyledSpan } from './types.js';

/** One paragraph's share of a document's span. It has no padding where the span goes on. */
export interface SpanPart<Style = unknown> extends StyledSpan<Style> {
  goesOnBefore?: boolean;
  goesOnAfter?: boolean;
}

/** The padding at one end of a span. Its own span is the unit that carries it. */
export interface Pad extends Span {
  width: number;
  side: 'start' | 'end';
  padded: Span;
}

/** White space may vanish at a line's edge, and would take the padding along. */
const MAY_VANISH = /[ \t\v\f\xad\u2028\u3000]/;

/** The first unit of a span that can carry padding, going by `step` and staying in one paragraph. */
function carrierFrom(
  text: string,
  offset: number,
  step: 1 | -1,
  { start, end }: Span,
): number | undefined {
  while (offset >= start && offset < end && MAY_VANISH.test(text[offset])) offset += step;
  return offset >= start && offset < end && !endsParagraph(text.charCodeAt(offset))
    ? offset
    : undefined;
}

/** In logical order. An end of a span that has nothing but white space in its paragraph has none. */
export function findPads({ masked, clusters }: Analysis, spans: readonly SpanPart[] = []): Pad[] {
  const pads: Pad[] = [];
  const given = spans.filter(({ padding }) => padding);
  if (given.length === 0) return pads;
  const snapped = snapEdges(given, masked.length, clusters);
  for (const span of given) {
    const width = span.padding as number;
    const padded = {
      start: snapped.get(span.start) as number,
      end: snapped.get(span.end) as number,
    };
    const hasTerminator = endsParagraph(masked.charCodeAt(padded.end - 1));
    const textEnd = hasTerminator ? clusters.floor(padded.end - 1) : padded.end;
    // A span that starts inside a CR LF starts in the paragraph before, as a document sees it.
    const goesOnBefore = span.goesOnBefore || endsParagraph(masked.charCodeAt(span.start));
    const first = goesOnBefore ? undefined : carrierFrom(masked, padded.start, 1, padded);
    const last = span.goesOnAfter ? undefined : carrierFrom(masked, textEnd - 1, -1, padded);
    if (first !== undefined)
      pads.push({ start: first, end: first + 1, width, side: 'start', padded });
    if (last !== undefined) pads.push({ start: last, end: last + 1, width, side: 'end', padded });
  }
  return pads.sort((one, other) => one.start - other.start);
}

/** The width of each unit, with the padding that it carries. */
export function withPads(advances: Float64Array, pads: readonly Pad[]): Float64Array {
  const padded = pads.length > 0 ? advances.slice() : advances;
  for (const { start, width } of pads) padded[start] += width;
  return padded;
}

/** The pads that the units of a span carry. */
export function padsIn(pads: readonly Pad[], { start, end }: Span): readonly Pad[] {
  return pads.length > 0 ? pads.slice(indexAfter(pads, start), indexAfter(pads, end)) : pads;
}
