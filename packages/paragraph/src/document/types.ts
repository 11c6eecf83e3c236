import type { Span } from '@layout/core';
import type { LayoutLine, LayoutOptions } from '../layout/types.js';
import type { ParagraphOptions, StyledSpan } from '../prepare/types.js';

/** The options of `prepareParagraph` and `layoutParagraph` together. */
export interface DocumentOptions<Style = unknown> extends ParagraphOptions<Style>, LayoutOptions {}

/** The properties of a span, without its offsets. */
export type SpanSettings<Style = unknown> = Omit<StyledSpan<Style>, keyof Span>;

/** A change to a document, as plain data: `text` takes the place of its span. */
export interface Edit<Style = unknown> extends Span {
  /** What takes the place of the span. */
  text: string;
  /** A range of the changed text, and all the spans that it then has. */
  styles: Span & { spans: StyledSpan<Style>[] };
}

/**
 * A text that changes. The caret, selection and drawing functions take one in place of a layout.
 * Each change lays out only the paragraphs that it touches, and returns the edit that undoes it.
 */
export interface TextDocument<Style = unknown> {
  /** The whole text, after all edits. */
  readonly text: string;
  /** The spans, where the edits have moved them. */
  readonly spans: readonly StyledSpan<Style>[];
  /** The height of all its lines together. */
  readonly height: number;
  /** The number of its lines. */
  readonly lineCount: number;
  /** Puts `text` in place of a span. With `spans`, counted from its start, its characters have those and no others. */
  replace(span: Span, text: string, spans?: readonly StyledSpan<Style>[]): Edit<Style>;
  /**
   * Gives a range these properties, and clears those that are given as `undefined`. A `paragraph`
   * goes to each paragraph that the range touches.
   */
  format(span: Span, settings: SpanSettings<Style>): Edit<Style>;
  /** Makes an edit that one of these three has returned. */
  apply(edit: Edit<Style>): Edit<Style>;
  /**
   * The properties that all of a range has from its spans, as a toolbar shows them. For an empty range,
   * they are those that text typed there would take.
   */
  formatOf(span: Span): SpanSettings<Style>;
  /** Fits all lines to a new width, without shaping the text again. */
  setWidth(width: LayoutOptions['width']): void;
  /** Changes any options of `layoutParagraph`, such as `exclude`, without shaping the text again. */
  setLayout(change: Partial<LayoutOptions>): void;
  /** The lines that lie, even in part, between two heights. */
  linesBetween(top: number, bottom: number): LayoutLine<Style>[];
}
