import type { Span } from '@layout/core';
import type { StyledSpan } from '../prepare/types.js';

/**
 * Where the spans are once `length` units have replaced `edit`. New text takes the style of the
 * first character that it replaces, or else of the one before it; if it `startsParagraph`, of the one
 * after. A box, or what is kept together, never grows at its edges. A span whose text is all gone goes too.
 */
export function moveSpans<Style>(
  spans: readonly StyledSpan<Style>[],
  edit: Span,
  length: number,
  startsParagraph: boolean,
): StyledSpan<Style>[] {
  const newEnd = edit.start + length;
  const growth = newEnd - edit.end;
  const styledLike = edit.start < edit.end || startsParagraph ? edit.start : edit.start - 1;
  const moved: StyledSpan<Style>[] = [];
  for (const span of spans) {
    let { start, end } = span;
    const takesIt =
      span.box || span.keepTogether
        ? start < edit.start && end > edit.end
        : start <= styledLike && styledLike < end;
    if (takesIt) end = Math.max(end + growth, newEnd);
    else if (start >= edit.start && end > edit.end) {
      start = Math.max(start + growth, newEnd);
      end += growth;
    } else if (start >= edit.end) continue;
    else end = Math.min(end, edit.start);
    if (start < end)
      moved.push(start === span.start && end === span.end ? span : { ...span, start, end });
  }
  return moved;
}
