import type { Span } from '@layout/core';

/**
 * The one replacement that makes `before` into `after`. It starts at `selected` at the latest, and its
 * text reaches to `caret`: which of two equal letters was typed decides the style that it takes.
 */
export function difference(
  before: string,
  after: string,
  selected: Span,
  caret: number,
): Span & { text: string } {
  const longestTail = Math.min(before.length - selected.end, after.length - caret);
  let tail = 0;
  while (tail < longestTail && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const latestStart = Math.min(selected.start, after.length - tail);
  let start = 0;
  while (start < latestStart && before[start] === after[start]) start++;
  return { start, end: before.length - tail, text: after.slice(start, after.length - tail) };
}
