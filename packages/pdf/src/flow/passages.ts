// A long text is laid out a few paragraphs at a time, so that its lines are never in memory together.
import { type Span, withOptions } from '@layout/core';
import { type Block, layoutParagraph, prepareParagraph, type StyledSpan } from '@layout/paragraph';
import type { WriteOptions } from './types.js';

/** In UTF-16 units: about a page. */
const PASSAGE_LENGTH = 4000;
/** A form feed takes the line ends on each side of it along. */
const FORM_FEED = /(?:\r\n|[\n\r])?\f(?:\r\n|[\n\r])?/g;
const FINAL_LINE_END = /(?:\r\n|[\n\r\u0085\u2029])$/;

/** Some whole paragraphs. The offsets of its spans and its layout count from `start`. */
export interface Passage<Style = unknown> extends Block<Style> {
  start: number;
  text: string;
  spans: readonly StyledSpan<Style>[];
  /** Whether it is the last of its section. */
  isLast: boolean;
}

/** The stretches between form feeds. As in PDFKit, a line end at the very end starts no line. */
export function sectionsOf(text: string): Span[] {
  const sections = [{ start: 0, end: text.length }];
  for (const { index, 0: formFeed } of text.matchAll(FORM_FEED)) {
    sections[sections.length - 1].end = index;
    sections.push({ start: index + formFeed.length, end: text.length });
  }
  const last = sections[sections.length - 1];
  last.end = Math.max(
    last.start,
    last.end - (FINAL_LINE_END.exec(text.slice(-2))?.[0].length ?? 0),
  );
  return sections;
}

/** Lays out the sections of one text, which must be asked for in their order. */
export class Passages<Style> {
  /** The indices of the spans that no passage has reached, the nearest last, and of those that are under way. */
  readonly #ahead: number[];
  #reached: number[] = [];
  readonly #spans: readonly StyledSpan<Style>[];
  #linesLeft: number | undefined;

  constructor(
    private readonly text: string,
    private readonly options: WriteOptions<Style>,
    private readonly width: number,
  ) {
    const spans = (this.#spans = options.spans ?? []);
    this.#ahead = [...spans.keys()].sort((a, b) => spans[b].start - spans[a].start);
    this.#linesLeft = options.maxLines;
  }

  /** Whether `maxLines` has ended the text. */
  get isCutShort(): boolean {
    return this.#linesLeft === 0;
  }

  *of(section: Span): Generator<Passage<Style>> {
    const { options, width } = this;
    for (let { start } = section, isLast = false; !isLast;) {
      const { end, next } = this.#cutAfter(start, section.end);
      const [text, spans] = [this.text.slice(start, end), this.#spansIn({ start, end })];
      const exclude = start === 0 ? options.exclude : undefined;
      const own = withOptions(options, { spans, width, exclude, maxLines: this.#linesLeft });
      const layout = layoutParagraph(prepareParagraph(text, own), own);
      if (this.#linesLeft) this.#linesLeft -= layout.lines.length;
      isLast = end === section.end;
      yield { layout, start, text, spans, isLast };
      start = next;
    }
  }

  /** A cut comes after text, since an empty paragraph has only its line end to carry its style. */
  #cutAfter(start: number, limit: number): { end: number; next: number } {
    const whole = { end: limit, next: limit };
    // These two count from the top of the text.
    if (this.#linesLeft !== undefined || (start === 0 && this.options.exclude)) return whole;
    const lineEnd = /(?<=.)\r?\n/g;
    lineEnd.lastIndex = start + PASSAGE_LENGTH;
    for (let match; lineEnd.lastIndex < limit && (match = lineEnd.exec(this.text));) {
      const [end, next] = [match.index, lineEnd.lastIndex];
      if (next < limit && !this.#isInsideWhole(end)) return { end, next };
    }
    return whole;
  }

  /** Whether an offset is in a span that would not be the same in two halves. */
  #isInsideWhole(offset: number): boolean {
    this.#reach(offset);
    return this.#reached.some((index) => {
      const { end, box, padding, ruby } = this.#spans[index];
      return end > offset && Boolean(box || padding || ruby);
    });
  }

  #reach(offset: number): void {
    const ahead = this.#ahead;
    while (ahead.length > 0 && this.#spans[ahead[ahead.length - 1]].start <= offset) {
      this.#reached.push(ahead.pop() as number);
    }
  }

  /** In the order in which they were given, since the last of two wins. */
  #spansIn({ start, end }: Span): StyledSpan<Style>[] {
    this.#reach(end);
    this.#reached = this.#reached
      .filter((index) => this.#spans[index].end >= start)
      .sort((a, b) => a - b);
    const inside = (offset: number): number => Math.min(Math.max(offset, start), end) - start;
    return this.#reached
      .map((index) => this.#spans[index])
      .map((span) => withOptions(span, { start: inside(span.start), end: inside(span.end) }))
      .filter((span) => span.start < span.end);
  }
}
