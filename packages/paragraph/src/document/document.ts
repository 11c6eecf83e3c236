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
import { isInCells } from '../prepare/properties.js';
import type { ParagraphOptions, StyledSpan } from '../prepare/types.js';
import { findParagraphs, prepareParagraphs } from './paragraphs.js';
import { moveSpans } from './spans.js';

/** The options of `prepareParagraph` and `layoutParagraph` together. */
export interface DocumentOptions<Style = unknown> extends ParagraphOptions<Style>, LayoutOptions {}

/** A text that changes. The caret, selection and drawing functions take one in place of a layout. */
export interface TextDocument<Style = unknown> {
  readonly text: string;
  /** The spans, where the edits have moved them. */
  readonly spans: readonly StyledSpan<Style>[];
  /** The height of all its lines together. */
  readonly height: number;
  readonly lineCount: number;
  /** Puts `text` in place of a span, and prepares again only the paragraphs that this touches. */
  replace(span: Span, text: string): void;
  /** Fits all lines to a new width, without shaping the text again. */
  setWidth(width: LayoutOptions['width']): void;
  /** The lines that lie, even in part, between two heights. */
  linesBetween(top: number, bottom: number): LayoutLine<Style>[];
}

/** Each takes about 3 kB, however short it is. */
const MAX_PARAGRAPHS = 500_000;

function checkSize(length: number, paragraphs: number): void {
  if (length <= MAX_TEXT_LENGTH && paragraphs <= MAX_PARAGRAPHS) return;
  const limits = `${MAX_TEXT_LENGTH} UTF-16 units and ${MAX_PARAGRAPHS} paragraphs`;
  throw new LayoutError('TEXT_TOO_LONG', `a document may have ${limits}`);
}

/** An edit can move the ends of a padded span that it touches, and those may be in other paragraphs. */
function withPaddedSpans(edit: Span, spans: readonly StyledSpan[]): Span {
  let { start, end } = edit;
  for (const span of spans) {
    if (!span.padding || span.end < edit.start || span.start > edit.end) continue;
    [start, end] = [Math.min(start, span.start), Math.max(end, span.end)];
  }
  return { start, end };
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
  #text: string | undefined;

  constructor(text: string, options: DocumentOptions<Style>) {
    checkParagraph(text, options);
    checkLayoutOptions(options);
    this.#options = { ...options, spans: options.spans?.map((span) => ({ ...span })) };
    const spans = findParagraphs(text, 0, this.spans);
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
    return this.#options.spans ?? [];
  }

  get height(): number {
    return this.#flow.stack.height;
  }

  get lineCount(): number {
    return this.#flow.lineCount;
  }

  replace(span: Span, text: string): void {
    const { source, stack } = this.#flow;
    const { paragraphs, starts } = source;
    checkOptions(span, 'span');
    checkOffset(span.start, 'span.start', source);
    checkOffset(span.end, 'span.end', source);
    if (span.end < span.start) throw invalid('span ends before it starts');
    checkText(text);
    const startsParagraph =
      span.start < source.length && span.start === starts[source.indexAt(span.start)];
    const options = {
      ...this.#options,
      spans: moveSpans(this.spans, span, text.length, startsParagraph),
    };
    const inCells = isInCells(options);
    const changesUnit = inCells !== paragraphs[0].content.inCells;
    const [first, stop] = changesUnit
      ? [0, paragraphs.length]
      : touchedBy(source, withPaddedSpans(span, this.spans), text === '');

    const start = starts[first];
    const end = starts[stop] ?? source.length;
    const edited = source.slice(start, span.start) + text + source.slice(span.end, end);
    const spans = findParagraphs(edited, start, options.spans);
    checkSize(
      source.length + edited.length - (end - start),
      paragraphs.length - (stop - first) + spans.length,
    );
    const added = prepareParagraphs(edited, spans, options, inCells, stop === paragraphs.length);

    // The last paragraph that is shown may have been truncated, so it is fitted again.
    const known = options.maxLines === undefined ? stack.fitted : stack.fitted.slice(0, -1);
    const none = new Array<undefined>(added.length);
    this.#reflow(paragraphs.slice(0, first).concat(added, paragraphs.slice(stop)), options, [
      ...known.slice(0, first),
      ...none,
      ...known.slice(stop),
    ]);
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
