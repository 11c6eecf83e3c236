// Moves spans when text is replaced, and says which of them the new text takes.
import type { Span } from '@layout/core';
import type { Source } from '../layout/source.js';
import type { StyledSpan } from '../prepare/types.js';
import { coveringIndex } from '../spans.js';
import { changeEach, unset } from './restyle.js';
import type { Ranked } from './span-list.js';

/** A chip, here, is a box, the base of a ruby, or what is kept together. It never grows at its edges. */
const isChip = ({
  box,
  keepTogether,
  ruby,
}: Partial<Pick<StyledSpan, 'box' | 'keepTogether' | 'ruby'>>): boolean =>
  Boolean(box || keepTogether || ruby);

/** Whether a span has no character outside chips. It is then a part of their look. */
function liesInChips(source: Source, { start, end }: Span): boolean {
  const { content, shift } = source.contentAt(start);
  const { styles } = content;
  for (
    let at = coveringIndex(styles, start - shift);
    styles[at] && isChip(styles[at].settings);
    at++
  ) {
    if (shift + styles[at].end >= end) return true;
  }
  return false;
}

/**
 * Moves the spans for `length` units that replace `edit`. New text takes the style of the first
 * character that it replaces, or else of the one before it; at a paragraph's start, of the one after.
 */
export function move<Style>(
  source: Source,
  spans: readonly Ranked<Style>[],
  edit: Span,
  length: number,
): Ranked<Style>[] {
  const added = { start: edit.start, end: edit.start + length };
  const growth = added.end - edit.end;
  const startsParagraph = edit.start === source.starts[source.indexAt(edit.start)];
  const styledLike = edit.start < edit.end || startsParagraph ? edit.start : edit.start - 1;
  const surrounds = ({ start, end }: Span): boolean => start < edit.start && end > edit.end;
  const isInChip = spans.some(({ span }) => isChip(span) && surrounds(span));
  const keepsOut = (span: StyledSpan): boolean =>
    isChip(span) ? !surrounds(span) : !isInChip && liesInChips(source, span);

  const grown = (span: StyledSpan<Style>): StyledSpan<Style> => ({
    ...span,
    end: Math.max(span.end + growth, added.end),
  });
  return spans.flatMap((ranked) => {
    const { start, end, paragraph } = ranked.span;
    const become = (...parts: StyledSpan<Style>[]): Ranked<Style>[] =>
      changeEach([ranked], () => parts);
    const before = { ...ranked.span, end: Math.min(end, edit.start) };
    const after = { ...ranked.span, start: Math.max(start + growth, added.end), end: end + growth };

    if (start <= styledLike && styledLike < end) {
      if (!keepsOut(ranked.span) || (length === 0 && surrounds(ranked.span)))
        return become(grown(ranked.span));
      return become(before, ...(paragraph ? [{ ...added, paragraph }] : []), after);
    }
    // An empty last paragraph has a style of its own, but goes on in the font of the text before it.
    if (
      startsParagraph &&
      edit.start === source.length &&
      end === edit.start &&
      !keepsOut(ranked.span)
    )
      return unset(become(grown(ranked.span)), added, { paragraph: undefined });
    return become(before, after);
  });
}
