// What `replace`, `format` and `apply` do to a document's spans. Nothing is laid out here.
//
// An empty last paragraph has no character, so its style is an empty span at the end of the text.
// While a change is worked out, the end counts as one more character, which such a span covers.
import { endsParagraph, type Span } from '@layout/core';
import type { Source } from '../layout/source.js';
import type { StyledSpan } from '../prepare/types.js';
import { mergeEqual, rejoin } from './merge.js';
import { move } from './move.js';
import { findParagraphs } from './paragraphs.js';
import {
  clear,
  clearInline,
  fitToParagraphs,
  inside,
  isWhole,
  overlap,
  spanOf,
  unset,
} from './restyle.js';
import type { Ranked, SpanList } from './span-list.js';
import type { Edit, SpanSettings } from './types.js';

/** A document's text and spans. */
export interface Contents<Style> {
  source: Source<Style>;
  list: SpanList<Style>;
}

/** `text` takes the place of a span. */
interface Replacement extends Span {
  text: string;
}

export interface Change<Style> extends Replacement {
  /** The range whose text or styles change, before the change. */
  range: Span;
  /** The spans near that range, and those that take their place. */
  before: Ranked<Style>[];
  after: Ranked<Style>[];
}

/** A range, grown until no span that is one thing sticks out of it. An edit may change all of such a span. */
function aroundWholeSpans(range: Span, list: SpanList): Span {
  let { start, end } = range;
  // Only the range itself is looked at for what touches it, or a row of mentions would all be taken.
  for (let near = list.near(range); ;) {
    const before = end - start;
    for (const { span } of near)
      if (isWhole(span)) [start, end] = [Math.min(start, span.start), Math.max(end, span.end)];
    if (end - start === before) return { start, end };
    near = list.near({ start, end }).filter(({ span }) => span.start < end && span.end > start);
  }
}

/** Lets a span that is at the very end of a text cover the end. */
const coverEnd = <Some extends Span>(span: Some, length: number): Some =>
  span.start === length ? { ...span, end: length + 1 } : span;

/** Takes spans off the end of a text again. If its last paragraph is empty, they leave empty spans there. */
function uncoverEnd<Style>(
  spans: Ranked<Style>[],
  length: number,
  endsEmpty: boolean,
): Ranked<Style>[] {
  return spans.flatMap(({ rank, span }) => {
    const parts = span.start < length ? [{ ...span, end: Math.min(span.end, length) }] : [];
    if (span.end > length && endsEmpty) parts.push({ ...span, start: length, end: length });
    return parts.map((part) => ({ rank, span: part }));
  });
}

const onTop = <Style>(list: SpanList, spans: readonly StyledSpan<Style>[]): Ranked<Style>[] =>
  spans.filter(({ start, end }) => start < end).map((span) => ({ rank: list.length, span }));

/** The change in which `restyle` makes new spans from those near a range. */
function changeOf<Style>(
  { source, list }: Contents<Style>,
  { start, end, text }: Replacement,
  touched: Span,
  restyle: (near: Ranked<Style>[]) => Ranked<Style>[],
): Change<Style> {
  const range = aroundWholeSpans(touched, list);
  const before = list.near(range);
  const restyled = restyle(
    before.map(({ rank, span }) => ({ rank, span: coverEnd(span, source.length) })),
  );
  const last =
    source.slice(Math.max(end, source.length - 1), source.length) ||
    text.slice(-1) ||
    source.slice(start - 1, start);
  const endsEmpty = last === '' || endsParagraph(last.charCodeAt(0));
  const after = uncoverEnd(restyled, source.length + text.length - (end - start), endsEmpty);
  return { start, end, text, range, before, after };
}

/** Where the paragraphs of a text start, if it is put at `start`. One starts after a final terminator too. */
const startsIn = (text: string, start: number): number[] =>
  findParagraphs(`${text}.`, start, []).map((paragraph) => paragraph.start);

/** If a replacement may join or split paragraphs, or bare a new start: their edges before it and after it. */
function paragraphEdges(
  source: Source,
  { start, end, text }: Replacement,
): [number[], number[]] | undefined {
  const [first, last] = [source.indexAt(start), source.indexAt(end)];
  const added = startsIn(text, start).slice(1);
  const baresStart = start === source.starts[first] && text === '' && start < end;
  if (first === last && added.length === 0 && !baresStart) return undefined;
  const stop = source.starts[last + 1] ?? source.length + 1;
  return [
    [...source.starts.slice(first, last + 1), stop],
    [source.starts[first], ...added, stop + text.length - (end - start)],
  ];
}

const hasParagraphStyle = (span: StyledSpan): boolean => span.paragraph !== undefined;

/** With `own` spans, counted from its start, the new text has those. */
export function replacing<Style>(
  contents: Contents<Style>,
  replacement: Replacement,
  own?: readonly StyledSpan<Style>[],
): Change<Style> {
  const { source, list } = contents;
  const { start, end, text } = replacement;
  function putIn(near: Ranked<Style>[]): Ranked<Style>[] {
    const moved = move(source, near, replacement, text.length);
    if (!own) return moved;
    const placed = own.map((span) => ({
      ...span,
      start: start + span.start,
      end: start + span.end,
    }));
    const cleared = clearInline(moved, { start, end: start + text.length });
    if (!own.some(hasParagraphStyle)) return [...cleared, ...onTop(list, placed)];
    // Paragraphs that are pasted whole have their own styles, and none of the one that they go into.
    const starts = startsIn(text, start);
    const isAtStart = start === source.starts[source.indexAt(start)];
    const whole = { start: starts[isAtStart ? 0 : 1], end: starts[starts.length - 1] };
    const bare =
      whole.start < whole.end ? unset(cleared, whole, { paragraph: undefined }) : cleared;
    return [...bare, ...onTop(list, placed)];
  }

  const edges = paragraphEdges(source, replacement);
  if (edges) {
    const [before, after] = edges;
    const range = { start: before[0], end: Math.min(before[before.length - 1], source.length) };
    if (
      own?.some(hasParagraphStyle) ||
      list.near(range).some(({ span }) => hasParagraphStyle(span))
    ) {
      return changeOf(contents, replacement, range, (near) =>
        mergeEqual(fitToParagraphs(putIn(fitToParagraphs(near, before)), after)),
      );
    }
  }
  return changeOf(contents, replacement, { start, end }, (near) => {
    const changed = putIn(near);
    // Typing only moves spans, but for the few places where it cuts one or starts one.
    const addsSpans =
      own || changed.length > near.length || near.some(({ span }) => span.start === source.length);
    return addsSpans ? mergeEqual(changed) : changed;
  });
}

/** A reading or a box belongs to all of its span. Settings that replace it on a part take it off the rest too. */
function withoutCut<Style>(
  spans: Ranked<Style>[],
  range: Span,
  settings: SpanSettings<Style>,
): Ranked<Style>[] {
  const names = (['ruby', 'box'] as const).filter(
    (name) => name in settings && range.start < range.end,
  );
  return spans.flatMap((ranked) =>
    names.reduce(
      (parts, name) =>
        overlap(ranked.span, range) ? unset(parts, ranked.span, { [name]: undefined }) : parts,
      [ranked],
    ),
  );
}

export function formatting<Style>(
  contents: Contents<Style>,
  span: Span,
  settings: SpanSettings<Style>,
): Change<Style> {
  const { source, list } = contents;
  const { paragraph, ...inline } = settings;
  const touched = 'paragraph' in settings ? source.paragraphsAround(span) : span;
  const give = (
    spans: Ranked<Style>[],
    range: Span,
    given: SpanSettings<Style>,
  ): Ranked<Style>[] =>
    range.start < range.end
      ? [...unset(spans, range, given), ...onTop(list, spanOf(range, given))]
      : spans;
  return changeOf(contents, { start: span.start, end: span.start, text: '' }, touched, (near) => {
    const spans = give(withoutCut(near, span, inline), span, inline);
    return mergeEqual(
      rejoin(
        'paragraph' in settings
          ? give(spans, coverEnd(touched, source.length), { paragraph })
          : spans,
      ),
    );
  });
}

export function applying<Style>(contents: Contents<Style>, edit: Edit<Style>): Change<Style> {
  const { source, list } = contents;
  const { start, end, text, styles } = edit;
  const growth = text.length - (end - start);
  const length = source.length + growth;
  const restyled = { start: styles.start, end: styles.end === length ? length + 1 : styles.end };
  const given = styles.spans.map((span) => inside(coverEnd(span, length), restyled));
  const touched = { start: Math.min(start, styles.start), end: Math.max(end, styles.end - growth) };
  return changeOf(contents, edit, touched, (near) =>
    mergeEqual([...clear(move(source, near, edit, text.length), restyled), ...onTop(list, given)]),
  );
}

/** The edit that undoes a change to a text. */
export function inverseOf<Style>(
  { start, end, text, range, before }: Change<Style>,
  source: Source,
): Edit<Style> {
  const spans = before
    .filter(
      ({ span }) =>
        span.start === source.length ||
        Math.max(span.start, range.start) < Math.min(span.end, range.end),
    )
    .map(({ span }) => inside(span, range));
  return {
    start,
    end: start + text.length,
    text: source.slice(start, end),
    styles: { ...range, spans },
  };
}
