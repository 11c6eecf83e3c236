// Flattens spans, which may overlap, into runs that do not.
import { type Clusters, firstIndex, isHardBreak, type Measurer, type Span } from '@layout/core';
import { EACH_PROPERTY, type Settings } from './properties.js';
import type { Typeface } from './typeface.js';
import type { StyledSpan } from './types.js';

/** A part of a text that is all set alike. A text's style runs cover it, in order. */
export interface StyleRun<Style = unknown> extends Span {
  settings: Settings<Style>;
  typeface: Typeface;
  /** In vertical text: the part of its `baselineShift` that puts it on the middle of the line. */
  centring?: number;
}

/** A span's value of one property, with its edges moved to cluster boundaries. */
interface Given extends Span {
  value: unknown;
}

/**
 * For each gap between two of `edges`, the last span that covers it. Spans are painted from the
 * last to the first, and skip what is painted already, so deep nesting costs nothing extra.
 */
export function topmost(spans: readonly Given[], edges: readonly number[]): (Given | undefined)[] {
  const painted = new Array<Given | undefined>(edges.length).fill(undefined);
  const skipTo = edges.map((_, gap) => gap);
  for (const span of spans.toReversed()) {
    let gap = firstIndex(edges.length, (index) => edges[index] >= span.start);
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

/** By offset, in order: the cluster boundary that each edge of a span, or of the text, moves to. */
export function snapEdges(
  spans: readonly Span[],
  length: number,
  clusters: Clusters,
): Map<number, number> {
  const snapped = new Map<number, number>();
  const offsets = [0, length, ...spans.flatMap(({ start, end }) => [start, end])];
  let boundary = 0;
  for (const offset of offsets.sort((a, b) => a - b)) {
    // In order, so that many edges in one long cluster do not each walk it.
    boundary = clusters.ceil(Math.max(offset, boundary));
    snapped.set(offset, boundary);
  }
  return snapped;
}

/** Gives the measurer that the settings' changes of font make, the same one for the same changes. */
function fontChanger(): (settings: Settings) => Measurer {
  const known = new Map<Measurer, Map<string, Measurer>>();
  return ({ measurer, font }) => {
    // A measurer with one font, as cells are, sets every span in that.
    if (!measurer.with || !font) return measurer;
    const changes = known.get(measurer) ?? new Map<string, Measurer>();
    const key = JSON.stringify(font);
    const changed = changes.get(key) ?? measurer.with(font);
    known.set(measurer, changes.set(key, changed));
    return changed;
  };
}

/** Vertical text of all sizes shares its central baseline: https://www.w3.org/TR/css-writing-modes-4/#text-baselines */
function centred<Style>(run: StyleRun<Style>, base: StyleRun): StyleRun<Style> {
  const { box, baselineShift } = run.settings;
  const centring =
    base.typeface.centre - (box ? box.baseline - box.height / 2 : run.typeface.centre);
  return {
    ...run,
    centring,
    settings: { ...run.settings, baselineShift: baselineShift + centring },
  };
}

/** The style runs of a text. `base` covers all of it, with the settings that no span has changed. */
export function resolveStyles<Style>(
  text: string,
  spans: readonly StyledSpan<Style>[],
  base: StyleRun<Style>,
  clusters: Clusters,
): StyleRun<Style>[] {
  if (spans.length === 0) return [base];
  const snapped = snapEdges(spans, text.length, clusters);
  const edges = [...new Set(snapped.values())];
  // An empty last line has no character, so the spans that reach it go on for one more unit.
  const endsEmpty = text === '' || isHardBreak(text.charCodeAt(text.length - 1));
  if (endsEmpty) edges.push(text.length + 1);

  /** For each gap between two edges, the value of the last span there that has one. */
  function topValues(
    givers: readonly StyledSpan[],
    valueOf: (span: StyledSpan) => unknown,
    name: keyof Settings,
  ): unknown[] {
    const given: Given[] = [];
    for (const span of givers) {
      const value = valueOf(span);
      if (value === undefined) continue;
      const end = snapped.get(span.end) ?? 0;
      // An empty last paragraph starts in no span but an empty one.
      const mayGoOn = name === 'paragraph' ? span.start === span.end : !span.box;
      const goesOn = endsEmpty && end === text.length && mayGoOn;
      given.push({ start: snapped.get(span.start) ?? 0, end: end + Number(goesOn), value });
    }
    return given.length > 0 ? topmost(given, edges).map((top) => top?.value) : [];
  }

  const settings = edges.slice(1).map(() => ({ ...base.settings }));
  for (const [name, { read, members }] of EACH_PROPERTY) {
    const givers = spans.filter((span) => read(span) !== undefined);
    // A property is taken whole, unless it has members: then each is found by itself.
    for (const member of members ? Object.keys(members) : [undefined]) {
      const valueOf = member
        ? (span: StyledSpan) => (read(span) as Record<string, unknown>)[member]
        : read;
      topValues(givers, valueOf, name).forEach((value, gap) => {
        const own = settings[gap] as Record<string, unknown>;
        if (value !== undefined)
          own[name] = member ? { ...(own[name] as object), [member]: value } : value;
      });
    }
  }

  const typefaces = new Map<Measurer, Typeface>([[base.settings.measurer, base.typeface]]);
  const runs: StyleRun<Style>[] = [];
  const changeFont = fontChanger();
  settings.forEach((own, gap) => {
    own.measurer = changeFont(own);
    const typeface = typefaces.get(own.measurer) ?? base.typeface.with(own.measurer);
    typefaces.set(own.measurer, typeface);
    const end = Math.min(edges[gap + 1], text.length);
    // No other span's edge cuts a box in two.
    if (own.box && own.box === settings[gap - 1]?.box) runs[runs.length - 1].end = end;
    else runs.push({ start: edges[gap], end, settings: own, typeface });
  });
  return base.typeface.isVertical ? runs.map((run) => centred(run, base)) : runs;
}
