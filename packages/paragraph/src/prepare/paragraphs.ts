// A paragraph is what the bidi algorithm takes for one: https://www.unicode.org/reports/tr9/#P1
import { type Direction, endsParagraph, type Span } from '@layout/core';
import { directionOf, styleAt } from './analyze.js';
import type { Content } from './content.js';
import type { ParagraphStyle } from './types.js';

/** One paragraph of a content. Its span leaves out its terminator. */
export interface Paragraph<Style = unknown> extends Span {
  content: Content<Style>;
  /** The offset after its terminator. */
  next: number;
  direction: Direction;
  style: ParagraphStyle | undefined;
}

function terminatorLength({ masked }: Content, { start, end }: Span): number {
  if (start === end || !endsParagraph(masked.charCodeAt(end - 1))) return 0;
  return end - start > 1 && masked.startsWith('\r\n', end - 2) ? 2 : 1;
}

/** A content's paragraphs. If it `endsText` with a terminator, an empty one follows that. */
export function paragraphsOf<Style>(
  content: Content<Style>,
  endsText: boolean,
): Paragraph<Style>[] {
  const paragraphs = content.bidi.paragraphs.map((span) => ({
    start: span.start,
    end: span.end - terminatorLength(content, span),
    content,
    next: span.end,
    direction: directionOf(span.level),
    style: styleAt(content, span.start).settings.paragraph,
  }));
  const { end, next, direction } = paragraphs[paragraphs.length - 1];
  if (endsText && end < next) {
    const style = styleAt(content, next).settings.paragraph;
    const own = style?.direction === 'auto' ? undefined : style?.direction;
    paragraphs.push({ start: next, end: next, content, next, direction: own ?? direction, style });
  }
  return paragraphs;
}
