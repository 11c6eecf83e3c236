// Keeps spans from piling up.
import type { StyledSpan } from '../prepare/types.js';
import { type Entries, isWhole, namesIn, overlap, part } from './restyle.js';
import type { Ranked } from './span-list.js';

const MAX_DEPTH = 6;

/** Plain data is equal by its contents, since an edit may have been through JSON. */
export function areEqual(one: unknown, other: unknown, depth = 0): boolean {
  const isPlain = (value: unknown): value is Entries =>
    Array.isArray(value) ||
    (value instanceof Object && Object.getPrototypeOf(value) === Object.prototype);
  if (one === other || !isPlain(one) || !isPlain(other)) return one === other;
  // A style may refer to itself.
  if (depth === MAX_DEPTH || Array.isArray(one) !== Array.isArray(other)) return false;
  const names = new Set([...Object.keys(one), ...Object.keys(other)]);
  return [...names].every((name) => areEqual(one[name], other[name], depth + 1));
}

const areAlike = (one: StyledSpan, other: StyledSpan): boolean =>
  areEqual({ ...one, start: 0, end: 0 }, { ...other, start: 0, end: 0 });

/** Whether a span hides some of what another gives, if it ranks above it. */
const competes = (one: StyledSpan, other: StyledSpan): boolean =>
  overlap(one, other) && namesIn(part(one, other)[0]).length > 0;

/** A span is not moved down past more than this many others, which keeps merging linear. */
const MAX_PASSED = 256;

/** Whether the span at `place` could take the rank of the one at `lower`, and change no style. */
const maySink = (spans: readonly Ranked[], place: number, lower: number): boolean =>
  place - lower <= MAX_PASSED &&
  !spans.slice(lower + 1, place).some((other) => competes(other.span, spans[place].span));

/** One span for two of the same extent. */
function combined<Style>(under: StyledSpan<Style>, over: StyledSpan<Style>): StyledSpan<Style> {
  const both = { ...under, ...over };
  if (under.font && over.font) both.font = { ...under.font, ...over.font };
  if (under.paragraph && over.paragraph) both.paragraph = { ...under.paragraph, ...over.paragraph };
  return both;
}

/**
 * A format parts a span of several properties into layers. Where two layers add up to the span beside them again,
 * this makes them one, which {@link mergeEqual} then merges with that.
 */
export function rejoin<Style>(spans: Ranked<Style>[]): Ranked<Style>[] {
  const top = spans.at(-1)?.span;
  if (!top || isWhole(top)) return spans;
  const lower = spans.findLastIndex(
    ({ span }) =>
      span !== top && span.start === top.start && span.end === top.end && !isWhole(span),
  );
  if (lower < 0 || !maySink(spans, spans.length - 1, lower)) return spans;
  const both = combined(spans[lower].span, top);
  const isBeside = (span: StyledSpan): boolean =>
    span.end === both.start || span.start === both.end;
  if (!spans.some(({ span }) => isBeside(span) && areAlike(span, both))) return spans;
  return spans.with(lower, { ...spans[lower], span: both }).slice(0, -1);
}

/** Merges equal spans that touch, wherever the higher can take the lower's rank and change no style. */
export function mergeEqual<Style>(spans: readonly Ranked<Style>[]): Ranked<Style>[] {
  const merged: Ranked<Style>[] = [];
  /** By offset, the places in `merged` of the spans that have had an edge there. */
  const byEdge = new Map<number, number[]>();
  const note = (place: number): void => {
    const { start, end } = merged[place].span;
    for (const edge of [start, end]) byEdge.set(edge, [...(byEdge.get(edge) ?? []), place]);
  };
  /** Moves the span at `place` into a lower one, and gives that one's place. It leaves an empty span. */
  function sink(place: number): number | undefined {
    const { rank, span } = merged[place];
    const lower = [span.start, span.end]
      .flatMap((edge) => byEdge.get(edge) ?? [])
      .filter(
        (at) =>
          at < place &&
          merged[at].span.start < merged[at].span.end &&
          areAlike(merged[at].span, span),
      )
      .reduce((highest, at) => Math.max(highest, at), -1);
    if (lower < 0 || !maySink(merged, place, lower)) return undefined;
    const target = merged[lower].span;
    const [start, end] = [Math.min(span.start, target.start), Math.max(span.end, target.end)];
    merged[lower] = { rank: merged[lower].rank, span: { ...target, start, end } };
    merged[place] = { rank, span: { start: 0, end: 0 } };
    note(lower);
    return lower;
  }
  for (const ranked of spans) {
    let place: number | undefined = merged.push(ranked) - 1;
    if (isWhole(ranked.span)) continue;
    note(place);
    while (place !== undefined) place = sink(place);
  }
  return merged.filter(({ span }) => span.start < span.end);
}
