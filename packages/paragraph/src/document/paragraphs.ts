// Cuts a document's text into paragraphs that can each be prepared alone.
import { endsParagraph, firstIndex, HARD_BREAKS, type Span } from '@layout/core';
import { prepareContent } from '../prepare/content.js';
import type { SpanPart } from '../prepare/padding.js';
import { type Paragraph, paragraphsOf } from '../prepare/paragraphs.js';
import type { ParagraphOptions, StyledSpan } from '../prepare/types.js';

const HARD_BREAK = /* @__PURE__ */ new RegExp(`\\r\\n|[${HARD_BREAKS}]`, 'g');

/** The paragraphs of a part of the text, each with its terminator. One under a box ends nothing. */
export function findParagraphs(text: string, shift: number, spans: readonly StyledSpan[]): Span[] {
  const boxes = spans.filter(({ box }) => box).sort((one, other) => one.start - other.start);
  const paragraphs: Span[] = [];
  let start = shift;
  let box = 0;
  for (const { index, 0: terminator } of text.matchAll(HARD_BREAK)) {
    if (!endsParagraph(terminator.charCodeAt(0))) continue;
    const offset = shift + index;
    while (boxes[box]?.end <= offset) box++;
    if (boxes[box]?.start <= offset) continue;
    paragraphs.push({ start, end: (start = offset + terminator.length) });
  }
  // The empty line after a final terminator is prepared with the paragraph before it.
  if (start < shift + text.length || paragraphs.length === 0)
    paragraphs.push({ start, end: shift + text.length });
  return paragraphs;
}

/** Prepares each paragraph of a part of the text, with its share of the spans. */
export function prepareParagraphs<Style>(
  text: string,
  paragraphs: readonly Span[],
  options: ParagraphOptions<Style>,
  inCells: boolean,
  endsText: boolean,
): Paragraph<Style>[] {
  const shift = paragraphs[0].start;
  const shares = paragraphs.map((): SpanPart<Style>[] => []);
  for (const span of options.spans ?? []) {
    let index = firstIndex(paragraphs.length - 1, (at) => paragraphs[at].end > span.start);
    for (; index < paragraphs.length && paragraphs[index].start <= span.end; index++) {
      const { start, end } = paragraphs[index];
      const part = {
        start: Math.max(span.start, start) - start,
        end: Math.min(span.end, end) - start,
      };
      if (part.start < part.end || (span.start === span.end && part.start === part.end))
        shares[index].push({
          ...span,
          ...part,
          goesOnBefore: span.start < start,
          goesOnAfter: span.end > end,
        });
    }
  }
  const { allowBreak } = options;
  return paragraphs.flatMap(({ start, end }, index) => {
    // A slice would keep alive the whole text that it was cut from.
    const own = ` ${text.slice(start - shift, end - shift)}`.slice(1);
    const shifted = allowBreak && ((offset: number): boolean => allowBreak(start + offset));
    const content = prepareContent(
      own,
      { ...options, spans: shares[index], allowBreak: shifted },
      inCells,
    );
    return paragraphsOf(content, endsText && index === paragraphs.length - 1);
  });
}
