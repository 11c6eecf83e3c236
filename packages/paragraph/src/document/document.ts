import { checkOptions, checkText, invalid, LayoutError, MAX_TEXT_LENGTH } from '@layout/core';
import type { Span } from '@layout/core';
import { checkOffset } from '../checks.js';
import type { FittedParagraph } from '../layout/fit.js';
import { attachFlow, Flow, flowOf } from '../layout/flow.js';
import { checkLayoutOptions } from '../layout/options.js';
import { Source } from '../layout/source.js';
import { stackParagraphs } from '../layout/stack.js';
import type { LayoutLine, LayoutOptions } from '../layout/types.js';
import { checkParagraph } from '../prepare/content.js';
import type { Paragraph } from '../prepare/paragraphs.js';
import { checkSpans, isInCells } from '../prepare/properties.js';
import type { StyledSpan } from '../prepare/types.js';
import { findParagraphs, prepareParagraphs } from './paragraphs.js';
import {
  clear,
  clearInline,
  inside,
  isWhole,
  mergeEqual,
  move,
  spanOf,
  type SpanSettings,
  unset,
} from './restyle.js';
import { type Ranked, SpanList } from './span-list.js';
import type { DocumentOptions, Edit, TextDocument } from './types.js';

/** Each takes about 3 kB, however short it is. */
const MAX_PARAGRAPHS = 500_000;

function checkSize(length: number, paragraphs: number): void {
  if (length <= MAX_TEXT_LENGTH && paragraphs <= MAX_PARAGRAPHS) return;
  const limits = `${MAX_TEXT_LENGTH} UTF-16 units and ${MAX_PARAGRAPHS} paragraphs`;
  throw new LayoutError('TEXT_TOO_LONG', `a document may have ${limits}`);
}

function checkSpan(span: Span, name: string, text: { length: number }): void {
  checkOptions(span, name);
  checkOffset(span.start, `${name}.start`, text);
  checkOffset(span.end, `${name}.end`, text);
  if (span.end < span.start) throw invalid(`${name} ends before it starts`);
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

/** One change: the text that is replaced, and what then happens to the spans near a range. */
interface Change<Style> extends Span {
  text: string;
  /** The range whose text or styles change, before the change. */
  range: Span;
  restyle?(spans: Ranked<Style>[]): Ranked<Style>[];
}

/** The paragraphs that must be prepared again if a span is replaced: from `first` up to `stop`. */
function touchedBy(source: Source, span: Span, isDeletion: boolean): [first: number, stop: number] {
  const { paragraphs, starts } = source;
  let first = source.indexAt(span.start);
  let last = source.indexAt(span.end);
  // A CR may now meet an LF, and an empty last paragraph is prepared with the one before.
  if (first > 0 && span.start === starts[first]) {
    const endsText = span.end === source.length && (isDeletion || span.start === span.end);
    if (endsText || paragraphs[first - 1].content.text.endsWith('\r')) first--;
  }
  if (paragraphs[last + 1]?.content === paragraphs[last].content) last++;
  return [first, last + 1];
}

class EditedText<Style> implements TextDocument<Style> {
  #options: DocumentOptions<Style>;
  #spans: SpanList<Style>;
  #text: string | undefined;

  constructor(text: string, options: DocumentOptions<Style>) {
    checkParagraph(text, options);
    checkLayoutOptions(options);
    this.#options = { ...options, spans: undefined };
    this.#spans = SpanList.of(options.spans ?? []);
    const spans = findParagraphs(text, 0, options.spans ?? []);
    checkSize(text.length, spans.length);
    const paragraphs = prepareParagraphs(text, spans, options, isInCells(options), true);
    attachFlow(this, new Flow(new Source(paragraphs), stackParagraphs(paragraphs, options)));
  }

  get #flow(): Flow<Style> {
    return flowOf(this);
  }

  get text(): string {
    const { source } = this.#flow;
    return (this.#text ??= source.slice(0, source.length));
  }

  get spans(): readonly StyledSpan<Style>[] {
    return this.#spans.spans;
  }

  get height(): number {
    return this.#flow.stack.height;
  }

  get lineCount(): number {
    return this.#flow.lineCount;
  }

  replace(span: Span, text: string, spans?: readonly StyledSpan<Style>[]): Edit<Style> {
    checkSpan(span, 'span', this.#flow.source);
    checkText(text);
    const { start, end } = span;
    const range = { start, end };
    if (spans === undefined) return this.#change({ start, end, text, range });
    checkSpans(spans, text);
    const own = spans.map((each) => ({
      ...each,
      start: start + each.start,
      end: start + each.end,
    }));
    const pasted = { start, end: start + text.length };
    return this.#change({
      start,
      end,
      text,
      range,
      restyle: (near) => [...clearInline(near, pasted), ...this.#onTop(own)],
    });
  }

  format(span: Span, settings: SpanSettings<Style>): Edit<Style> {
    const { source } = this.#flow;
    checkSpan(span, 'span', source);
    checkOptions(settings, 'settings');
    const own = { start: span.start, end: span.end };
    const { paragraph, ...inline } = settings;
    const formats: [Span, SpanSettings<Style>][] = [[own, inline]];
    if ('paragraph' in settings) formats.push([source.paragraphsAround(own), { paragraph }]);
    checkSpans([{ ...settings, ...own }], source);
    const restyle = (near: Ranked<Style>[]): Ranked<Style>[] =>
      formats.reduce((spans, [range, given]) => {
        if (range.start === range.end) return spans;
        return [...unset(spans, range, given), ...this.#onTop(spanOf(range, given))];
      }, near);
    const [range] = formats[formats.length - 1];
    return this.#change({ start: own.start, end: own.start, text: '', range, restyle });
  }

  apply(edit: Edit<Style>): Edit<Style> {
    const { source } = this.#flow;
    checkSpan(edit, 'edit', source);
    const { start, end, text, styles } = edit;
    checkText(text, 'edit.text');
    const growth = text.length - (end - start);
    checkSpan(styles, 'edit.styles', { length: source.length + growth });
    checkSpans(styles.spans, { length: source.length + growth });
    const range = { start: Math.min(start, styles.start), end: Math.max(end, styles.end - growth) };
    const added = this.#onTop(styles.spans.map((span) => inside(span, styles)));
    return this.#change({
      start,
      end,
      text,
      range,
      restyle: (near) => [...clear(near, styles), ...added],
    });
  }

  #onTop(spans: readonly StyledSpan<Style>[]): Ranked<Style>[] {
    return spans
      .filter(({ start, end }) => start < end)
      .map((span) => ({ rank: this.#spans.length, span }));
  }

  #change(change: Change<Style>): Edit<Style> {
    const { source } = this.#flow;
    const { start, end, text, restyle } = change;
    const growth = text.length - (end - start);
    const range = aroundWholeSpans(change.range, this.#spans);
    const near = this.#spans.near(range);
    const before = near
      .map(({ span }) => inside(span, range))
      .filter((span) => span.start < span.end);
    const undo = {
      start,
      end: start + text.length,
      text: source.slice(start, end),
      styles: { ...range, spans: before },
    };

    const startsParagraph = start < source.length && start === source.starts[source.indexAt(start)];
    const moved = move(near, change, text.length, startsParagraph);
    const changed = restyle ? mergeEqual(restyle(moved)) : moved;
    this.#layOutAgain(change, range, this.#spans.replacing(range, changed, growth), [
      ...near,
      ...changed,
    ]);
    return undo;
  }

  /** Prepares the paragraphs of a range with their new text and spans. If that throws, nothing has changed. */
  #layOutAgain(
    change: Change<Style>,
    range: Span,
    list: SpanList<Style>,
    involved: Ranked<Style>[],
  ): void {
    const { source, stack } = this.#flow;
    const { paragraphs, starts } = source;
    // The unit changes only with the last span that leaves cells, or with the first.
    const wasInCells = paragraphs[0].content.inCells;
    const unitStays =
      this.#options.measurer ||
      isInCells({ ...this.#options, spans: involved.map(({ span }) => span) });
    const inCells = unitStays ? wasInCells : isInCells({ ...this.#options, spans: list.spans });
    const [first, stop] =
      inCells === wasInCells
        ? touchedBy(source, range, change.text === '')
        : [0, paragraphs.length];

    const start = starts[first];
    const end = starts[stop] ?? source.length;
    const edited = source.slice(start, change.start) + change.text + source.slice(change.end, end);
    const spans = list.near({ start, end: start + edited.length }).map(({ span }) => span);
    const parts = findParagraphs(edited, start, spans);
    checkSize(
      source.length + edited.length - (end - start),
      paragraphs.length - (stop - first) + parts.length,
    );
    const added = prepareParagraphs(
      edited,
      parts,
      { ...this.#options, spans },
      inCells,
      stop === paragraphs.length,
    );

    // The last paragraph that is shown may have been truncated, so it is fitted again.
    const known = this.#options.maxLines === undefined ? stack.fitted : stack.fitted.slice(0, -1);
    const none = new Array<undefined>(added.length);
    this.#reflow(paragraphs.slice(0, first).concat(added, paragraphs.slice(stop)), this.#options, [
      ...known.slice(0, first),
      ...none,
      ...known.slice(stop),
    ]);
    this.#spans = list;
    this.#text = undefined;
  }

  setWidth(width: LayoutOptions['width']): void {
    const options = { ...this.#options, width };
    checkLayoutOptions(options);
    this.#reflow(this.#flow.source.paragraphs, options, []);
  }

  linesBetween(top: number, bottom: number): LayoutLine<Style>[] {
    if ([top, bottom].some((y) => typeof y !== 'number' || Number.isNaN(y))) {
      throw invalid('top and bottom must be numbers');
    }
    const flow = this.#flow;
    const lines: LayoutLine<Style>[] = [];
    for (let index = top > 0 ? flow.lineAtHeight(top) : 0; index < flow.lineCount; index++) {
      const line = flow.layoutLine(index);
      if (line.y >= bottom) break;
      if (line.y + line.height > top || line.y >= top) lines.push(line);
    }
    return lines;
  }

  /** If fitting throws, nothing has changed. */
  #reflow(
    paragraphs: readonly Paragraph<Style>[],
    options: DocumentOptions<Style>,
    known: readonly (FittedParagraph<Style> | undefined)[],
  ): void {
    const stack = stackParagraphs(paragraphs, options, known);
    attachFlow(this, new Flow(new Source(paragraphs), stack, this.#flow.boxes));
    this.#options = options;
  }
}

/**
 * A text to edit. It always equals a new layout of its text, but an edit prepares again only the
 * paragraphs that it touches. Each paragraph is given to the measurer as a text of its own.
 */
export function createDocument<Style = unknown>(
  text: string,
  options: DocumentOptions<Style>,
): TextDocument<Style> {
  return new EditedText(text, options);
}
