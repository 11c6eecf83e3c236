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
  /** Whether it is empty and is given no direction. It then has that of the paragraph before it. */
  inheritsDirection: boolean;
  style: ParagraphStyle | undefined;
}

function terminatorLength({ masked }: Content, { start, end }: Span): number {
  if (start === end || !endsParagraph(masked.charCodeAt(end - 1))) return 0;
  return end - start > 1 && masked.startsWith('\r\n', end - 2) ? 2 : 1;
}

/** A paragraph as it is after another. It stays the same object unless it turns. */
export function following<Style>(
  before: Paragraph | undefined,
  paragraph: Paragraph<Style>,
): Paragraph<Style> {
  const direction = before?.direction ?? 'ltr';
  const turns = paragraph.inheritsDirection && paragraph.direction !== direction;
  return turns ? { ...paragraph, direction } : paragraph;
}

/** A content's paragraphs. If it `endsText` with a terminator, an empty one follows that. */
export function paragraphsOf<Style>(
  content: Content<Style>,
  endsText: boolean,
): Paragraph<Style>[] {
  const paragraphs: Paragraph<Style>[] = [];
  function add(span: Span, level: number): void {
    const { start, end: next } = span;
    const end = next - terminatorLength(content, span);
    const style = styleAt(content, start).settings.paragraph;
    const asked = style?.direction ?? content.direction;
    const direction = asked === 'auto' ? directionOf(level) : asked;
    const inheritsDirection = asked === 'auto' && start === end;
    const paragraph = { start, end, content, next, direction, inheritsDirection, style };
    paragraphs.push(following(paragraphs.at(-1), paragraph));
  }
  for (const span of content.bidi.paragraphs) add(span, span.level);
  const { end, next } = paragraphs[paragraphs.length - 1];
  if (endsText && end < next) add({ start: next, end: next }, 0);
  return paragraphs;
}
