// A paragraph's own font and style are those of the spans that cover all of it. They set what is added to it,
// so a bold first word makes no bold bullet, and a heading gets an ellipsis of its own size.
import { type Clusters, endsParagraph, type Span } from '@layout/core';
import { coveringIndex } from '../spans.js';
import { resolveStyles, type StyleRun } from './style-runs.js';
import type { StyledSpan } from './types.js';

/** Style runs that change only between `paragraphs`, whose spans have their terminators. */
export function resolveParagraphFonts<Style>(
  text: string,
  spans: readonly StyledSpan<Style>[],
  base: StyleRun<Style>,
  clusters: Clusters,
  paragraphs: readonly Span[],
): StyleRun<Style>[] {
  const paragraphAt = (offset: number): Span => paragraphs[coveringIndex(paragraphs, offset)];
  const covering: StyledSpan<Style>[] = [];
  for (const { start, end, measurer, font, style, box } of spans) {
    if (box || (!measurer && !font && style === undefined)) continue;
    const [first, last] = [paragraphAt(start), paragraphAt(end - 1)];
    const reachesEnd = end === last.end || endsParagraph(text.charCodeAt(end));
    const whole = {
      start: start === first.start ? start : first.end,
      end: reachesEnd ? last.end : last.start,
    };
    if (whole.start < whole.end || start === text.length)
      covering.push({ ...whole, measurer, font, style });
  }
  return resolveStyles(text, covering, base, clusters);
}
