// What an edit does to the spans near it. Each function takes and gives them by rank.
import { firstIndex, type Span } from '@layout/core';
import { PROPERTIES } from '../prepare/properties.js';
import type { StyledSpan } from '../prepare/types.js';
import type { Ranked } from './span-list.js';
import type { SpanSettings } from './types.js';

export type Entries = Record<string, unknown>;

/** Whether a span is one thing, such as a mention. It is never merged with another. */
export const isWhole = ({ box, padding, keepTogether, ruby }: StyledSpan): boolean =>
  Boolean(box || padding || keepTogether || ruby);

export const overlap = (one: Span, other: Span): boolean =>
  one.start < other.end && other.start < one.end;

export const namesIn = (span: object): string[] =>
  Object.keys(span).filter(
    (name) => name !== 'start' && name !== 'end' && (span as Entries)[name] !== undefined,
  );

/** Gives each span's rank to the parts that `change` makes of it. Those with nothing left go. */
export function changeEach<Style>(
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
export function part(span: object, settings: object): [named: Entries, rest: Entries] {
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

/**
 * Makes each paragraph's style cover all of it and nothing else, between the first of `edges` and the
 * last. Only a paragraph's start counts, so any other style in it is hidden, and an edit could bare it.
 */
export function fitToParagraphs<Style>(
  spans: readonly Ranked<Style>[],
  edges: readonly number[],
): Ranked<Style>[] {
  const nextEdge = (offset: number): number =>
    offset < edges[0]
      ? offset
      : (edges[firstIndex(edges.length, (at) => edges[at] >= offset)] ?? offset);
  return spans.flatMap((ranked) => {
    const { paragraph, start, end } = ranked.span;
    if (!paragraph) return [ranked];
    const hidden = { start, end: Math.min(nextEdge(start), end) };
    const rest = { start: Math.max(end, nextEdge(start)), end: nextEdge(end), paragraph };
    const kept =
      hidden.start < hidden.end ? unset([ranked], hidden, { paragraph: undefined }) : [ranked];
    return rest.start < rest.end ? [...kept, { rank: ranked.rank, span: rest }] : kept;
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
