// A document checks its arguments and holds the state. `changes.ts` and `reflow.ts` work out the next one.
import { checkOptions, checkText, invalid, type Span } from '@layout/core';
import { checkOffset } from '../checks.js';
import { attachFlow, Flow, flowOf } from '../layout/flow.js';
import { checkLayoutOptions } from '../layout/options.js';
import { stackParagraphs } from '../layout/stack.js';
import type { LayoutLine, LayoutOptions } from '../layout/types.js';
import { checkParagraph } from '../prepare/content.js';
import { checkSpans } from '../prepare/properties.js';
import type { ParagraphOptions, StyledSpan } from '../prepare/types.js';
import {
  applying,
  type Change,
  type Contents,
  formatting,
  inverseOf,
  replacing,
} from './changes.js';
import { formatOf } from './format-of.js';
import { firstFlow, flowAfter } from './reflow.js';
import { SpanList } from './span-list.js';
import type { DocumentOptions, Edit, SpanSettings, TextDocument } from './types.js';

function checkSpan(span: Span, name: string, text: { length: number }): void {
  checkOptions(span, name);
  checkOffset(span.start, `${name}.start`, text);
  checkOffset(span.end, `${name}.end`, text);
  if (span.end < span.start) throw invalid(`${name} ends before it starts`);
}

// prettier-ignore
const SET_WHEN_PREPARING: Record<Exclude<keyof ParagraphOptions, keyof LayoutOptions>, true> = {
  measurer: true, hyphenator: true, spans: true, direction: true, writingMode: true, letterSpacing: true,
  wordSpacing: true, punctuation: true, tabStops: true, tabSize: true, whitespace: true, wordBreak: true,
  lineBreak: true, protectUrls: true, allowBreak: true, onlySpaces: true, ambiguous: true,
};

class EditedText<Style> implements TextDocument<Style> {
  #options: DocumentOptions<Style>;
  #spans: SpanList<Style>;
  #text: string | undefined;

  constructor(text: string, options: DocumentOptions<Style>) {
    checkParagraph(text, options);
    checkLayoutOptions(options);
    this.#options = { ...options, spans: undefined };
    this.#spans = SpanList.of(options.spans ?? []);
    attachFlow(this, firstFlow(text, options));
  }

  get #contents(): Contents<Style> {
    return { source: this.#flow.source, list: this.#spans };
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
    if (spans !== undefined) checkSpans(spans, text);
    return this.#make(replacing(this.#contents, { start: span.start, end: span.end, text }, spans));
  }

  format(span: Span, settings: SpanSettings<Style>): Edit<Style> {
    const { source } = this.#flow;
    checkSpan(span, 'span', source);
    checkOptions(settings, 'settings');
    const range = { start: span.start, end: span.end };
    checkSpans([{ ...settings, ...range }], source);
    return this.#make(formatting(this.#contents, range, settings));
  }

  apply(edit: Edit<Style>): Edit<Style> {
    const { source } = this.#flow;
    checkSpan(edit, 'edit', source);
    checkText(edit.text, 'edit.text');
    const length = source.length + edit.text.length - (edit.end - edit.start);
    checkSpan(edit.styles, 'edit.styles', { length });
    checkSpans(edit.styles.spans, { length });
    return this.#make(applying(this.#contents, edit));
  }

  /** If laying out throws, nothing has changed. */
  #make(change: Change<Style>): Edit<Style> {
    const undo = inverseOf(change, this.#flow.source);
    const growth = change.text.length - (change.end - change.start);
    const list = this.#spans.replacing(change.range, change.after, growth);
    attachFlow(this, flowAfter(this.#flow, change, list, this.#options));
    this.#spans = list;
    this.#text = undefined;
    return undo;
  }

  formatOf(span: Span): SpanSettings<Style> {
    checkSpan(span, 'span', this.#flow.source);
    return formatOf(this.#contents, span);
  }

  setWidth(width: LayoutOptions['width']): void {
    this.setLayout({ width });
  }

  setLayout(change: Partial<LayoutOptions>): void {
    checkOptions(change, 'change');
    const options = { ...this.#options, ...change };
    for (const name of Object.keys(SET_WHEN_PREPARING) as (keyof typeof SET_WHEN_PREPARING)[]) {
      if (options[name] !== this.#options[name])
        throw invalid(`${name} is an option of prepareParagraph, so it needs a new document`);
    }
    checkLayoutOptions(options);
    const { source, boxes } = this.#flow;
    attachFlow(this, new Flow(source, stackParagraphs(source.paragraphs, options), boxes));
    this.#options = options;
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
