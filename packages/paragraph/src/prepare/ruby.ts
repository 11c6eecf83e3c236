// A reading over its base, at half the size. The shorter of the two is spread out, with half as much room at its ends
// as between its characters: https://www.w3.org/TR/css-ruby-1/#valdef-ruby-align-space-around
import {
  type Clusters,
  firstIndex,
  HARD_BREAKS,
  type Measurer,
  type Span,
  withTolerance,
} from '@layout/core';
import { ClusterTable } from '@layout/grapheme';
import { spansIn } from '../spans.js';
import type { Analysis } from './analyze.js';
import { isUnspacedAt } from './expansions.js';
import type { Pad, SpanPart } from './padding.js';
import { snapEdges, type StyleRun, topmost } from './style-runs.js';
import type { Typeface } from './typeface.js';

/** Its span is its base. */
export interface Ruby<Style = unknown> extends Span {
  /** The reading, cut wherever it can be spread. */
  pieces: readonly { text: string; width: number }[];
  /** How the reading is set: in its own size, and shifted to its place. */
  style: StyleRun<Style>;
  /** From the baseline up: the top of the reading's em box, and the bottom of the base's. */
  top: number;
  baseBottom: number;
}

const LINE_END = /* @__PURE__ */ new RegExp(`[${HARD_BREAKS}]`, 'g');

/** The offsets inside a span where it can be spread: beside each Chinese or Japanese character. */
function spreadsIn(text: string, clusters: Clusters, { start, end }: Span): number[] {
  const offsets: number[] = [];
  for (let before = start, at; (at = clusters.ceil(before + 1)) < end; before = at) {
    if (isUnspacedAt(text, before) || isUnspacedAt(text, at)) offsets.push(at);
  }
  return offsets;
}

function halve({ measurer, em }: Typeface): Measurer {
  if (measurer.with) return measurer.with({ size: em / 2 });
  const { metrics } = measurer;
  return {
    measure: (text, start, end) => measurer.measure(text, start, end) / 2,
    size: em / 2,
    metrics: metrics && { ascent: metrics.ascent / 2, descent: metrics.descent / 2 },
  };
}

type Base = Span & { value: string };

/** What spans give a reading to, in their order. Each ends with its hard line, and has whole clusters. */
function givenBases({ masked, clusters }: Analysis, spans: readonly SpanPart[]): Base[] {
  const given = spans.filter(({ ruby, goesOnBefore }) => ruby !== undefined && !goesOnBefore);
  const snapped = snapEdges(given, masked.length, clusters);
  const lineEnds = Array.from(masked.matchAll(LINE_END), ({ index }) => index);
  return given.map((span) => {
    const [start, end] = [snapped.get(span.start) as number, snapped.get(span.end) as number];
    const lineEnd = lineEnds[firstIndex(lineEnds.length, (at) => lineEnds[at] >= start)];
    return { start, end: Math.min(end, lineEnd ?? end), value: span.ruby as string };
  });
}

/** The bases in order, without white space at their ends. One that a later one overlaps has lost its reading. */
function basesOf(analysis: Analysis, spans: readonly SpanPart[]): Base[] {
  const { masked, clusters } = analysis;
  const given = givenBases(analysis, spans);
  const edges = [...new Set(given.flatMap(({ start, end }) => [start, end]))].sort((a, b) => a - b);
  const shown = new Map<Base, number>();
  (topmost(given, edges) as (Base | undefined)[]).forEach((base, gap) => {
    if (base) shown.set(base, (shown.get(base) ?? 0) + edges[gap + 1] - edges[gap]);
  });
  return [...shown].flatMap(([{ start, end, value }, length]) => {
    const text = masked.slice(start, end);
    if (!value || length < text.length || !text.trim()) return [];
    const [first, last] = [end - text.trimStart().length, start + text.trimEnd().length];
    return { start: clusters.floor(first), end: clusters.ceil(last), value };
  });
}

export function findRubies<Style>(
  analysis: Analysis<Style>,
  spans: readonly SpanPart[] = [],
): Ruby<Style>[] {
  if (!spans.some(({ ruby }) => ruby)) return [];
  const halves = new Map<Typeface, Typeface>();
  return basesOf(analysis, spans).map(({ start, end, value: reading }) => {
    const base = spansIn(analysis.styles, { start, end }).reduce((largest, each) =>
      each.typeface.em > largest.typeface.em ? each : largest,
    );
    const { em } = base.typeface;
    const typeface = halves.get(base.typeface) ?? base.typeface.with(halve(base.typeface));
    halves.set(base.typeface, typeface);

    const cuts = [
      0,
      ...spreadsIn(reading, ClusterTable.of(reading), { start: 0, end: reading.length }),
    ];
    const pieces = cuts
      .map((cut, index) => reading.slice(cut, cuts[index + 1]))
      .map((text) => ({ text: typeface.available(text), width: typeface.widthOf(text) }));
    const baseBottom = base.settings.baselineShift + base.typeface.centre - em / 2;
    const baselineShift = baseBottom + em + em / 4 - typeface.centre;
    const settings = {
      ...base.settings,
      measurer: typeface.measurer,
      baselineShift,
      box: undefined,
    };
    return {
      start,
      end,
      pieces,
      style: { start, end, settings, typeface },
      top: baseBottom + 1.5 * em,
      baseBottom,
    };
  });
}

/** Widens each base that is narrower than its reading, by room between its characters and padding at its ends. */
export function spreadBases(
  rubies: readonly Ruby[],
  { masked, clusters }: Analysis,
  natural: Float64Array,
  padding: Pad[],
): { advances: Float64Array; pads: Pad[] } {
  if (rubies.length === 0) return { advances: natural, pads: padding };
  const [advances, pads] = [natural.slice(), [...padding]];
  for (const { start, end, pieces } of rubies) {
    const baseWidth = natural.subarray(start, end).reduce((sum, advance) => sum + advance, 0);
    const readingWidth = pieces.reduce((sum, { width }) => sum + width, 0);
    if (readingWidth <= withTolerance(baseWidth)) continue;
    const padded = { start, end };
    const spreads = spreadsIn(masked, clusters, padded);
    const room = (readingWidth - baseWidth) / (spreads.length + 1);
    for (const offset of spreads) advances[offset - 1] += room;
    pads.push({ start, end: start + 1, width: room / 2, side: 'start', padded });
    pads.push({ start: end - 1, end, width: room / 2, side: 'end', padded });
  }
  return { advances, pads: pads.sort((one, other) => one.start - other.start) };
}
