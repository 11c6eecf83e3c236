// What an edit does to the spans near it. Each function takes and gives them by rank.
import type { Span } from '@layout/core';
import { PROPERTIES } from '../prepare/properties.js';
import type { StyledSpan } from '../prepare/types.js';
import type { Ranked } from './span-list.js';

/** The properties of a span, without its offsets. */
export type SpanSettings<Style = unknown> = Omit<StyledSpan<Style>, keyof Span>;
type Entries = Record<string, unknown>;

/** Whether a span is one thing, such as a mention. It is never merged with another. */
export const isWhole = ({ box, padding, keepTogether }: StyledSpan): boolean =>
  Boolean(box || padding || keepTogether);

const overlap = (one: Span, other: Span): boolean => one.start < other.end && other.start < one.end;

const namesIn = (span: object): string[] =>
  Object.keys(span).filter(
    (name) => name !== 'start' && name !== 'end' && (span as Entries)[name] !== undefined,
  );

/** Gives each span's rank to the parts that `change` makes of it. Those with nothing left go. */
function changeEach<Style>(
  spans: readonly Ranked<Style>[],
  change: (span: StyledSpan<Style>) => StyledSpan<Style>[],
): Ranked<Style>[] {
  return spans.flatMap(({ rank, span }) =>
    change(span)
      .filter(({ start, end }) => start < end)
      .map((part) => ({ rank, span: part })),
  );
}

const outside = <Style>(span: StyledSpan<Style>, range: Span): StyledSpan<Style>[] => [
  { ...span, end: range.start },
  { ...span, start: range.end },
];

export const inside = <Style>(span: StyledSpan<Style>, range: Span): StyledSpan<Style> => ({
  ...span,
  start: Math.max(span.start, range.start),
  end: Math.min(span.end, range.end),
});

/**
 * Moves the spans for `length` units that replace `edit`. New text takes the style of the first
 * character that it replaces, or else of the one before it; if it `startsParagraph`, of the one after.
 * A box, or what is kept together, never grows at its edges.
 */
export function move<Style>(
  spans: readonly Ranked<Style>[],
  edit: Span,
  length: number,
  startsParagraph: boolean,
): Ranked<Style>[] {
  const newEnd = edit.start + length;
  const growth = newEnd - edit.end;
  const styledLike = edit.start < edit.end || startsParagraph ? edit.start : edit.start - 1;
  return changeEach(spans, (span) => {
    const { start, end } = span;
    const takesIt =
      span.box || span.keepTogether
        ? start < edit.start && end > edit.end
        : start <= styledLike && styledLike < end;
    if (takesIt) return [{ ...span, end: Math.max(end + growth, newEnd) }];
    if (start >= edit.start && end > edit.end)
      return [{ ...span, start: Math.max(start + growth, newEnd), end: end + growth }];
    return [{ ...span, end: Math.min(end, edit.start) }];
  });
}

/** Takes every span off a range. */
export function clear<Style>(spans: readonly Ranked<Style>[], range: Span): Ranked<Style>[] {
  if (range.start === range.end) return [...spans];
  return changeEach(spans, (span) => (overlap(span, range) ? outside(span, range) : [span]));
}

/** Takes the styles of characters off pasted text. Its paragraph keeps its style, and a chip stays round it. */
export function clearInline<Style>(spans: readonly Ranked<Style>[], range: Span): Ranked<Style>[] {
  return changeEach(spans, (span) => {
    const { start, end, paragraph } = span;
    const surrounds = isWhole(span) && start < range.start && end > range.end;
    if (range.start === range.end || !overlap(span, range) || surrounds) return [span];
    const [before, after] = outside(span, range);
    return [before, ...(paragraph ? [inside<Style>({ start, end, paragraph }, range)] : []), after];
  });
}

/** Parts a span's properties into those that some settings name and the rest, member by member. */
function part(span: object, settings: object): [named: Entries, rest: Entries] {
  const [named, rest]: Entries[] = [{}, {}];
  for (const name of namesIn(span)) {
    const [value, given] = [(span as Entries)[name], (settings as Entries)[name]];
    if (given && PROPERTIES[name as keyof typeof PROPERTIES]?.members) {
      const members = part(value as object, given as object);
      [named, rest].forEach(
        (side, index) => namesIn(members[index]).length > 0 && (side[name] = members[index]),
      );
    } else (name in settings ? named : rest)[name] = value;
  }
  return [named, rest];
}

/** Takes the properties that some settings name off a range. */
export function unset<Style>(
  spans: readonly Ranked<Style>[],
  range: Span,
  settings: SpanSettings,
): Ranked<Style>[] {
  return changeEach(spans, (span) => {
    const [named, rest] = part(span, settings);
    if (!overlap(span, range) || namesIn(named).length === 0) return [span];
    const { start, end } = span;
    const others = namesIn(rest).length > 0 ? [{ ...rest, start, end }] : [];
    if (others.some(isWhole)) return [...others, ...outside({ ...named, start, end }, range)];
    const [before, after] = outside(span, range);
    return [before, ...others.map((other) => inside(other, range)), after];
  });
}

/** A span for what some settings give, if they do more than clear. */
export function spanOf<Style>(
  { start, end }: Span,
  settings: SpanSettings<Style>,
): StyledSpan<Style>[] {
  const [given] = part(settings, settings);
  return start < end && namesIn(given).length > 0 ? [{ ...given, start, end }] : [];
}

const MAX_DEPTH = 6;

/** Plain data is equal by its contents, since an edit may have been through JSON. */
function areEqual(one: unknown, other: unknown, depth = 0): boolean {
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
    if (
      lower < 0 ||
      place - lower > MAX_PASSED ||
      merged.slice(lower + 1, place).some((other) => competes(other.span, span))
    )
      return undefined;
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
