import type { Span } from '@layout/core';
import type { InlineBox, LayoutLine, Rect, Run } from '@layout/paragraph';
import type { Passage } from './passages.js';

/** An inline box at its place on the page. */
export interface PlacedBox<Style = unknown> {
  run: Run<Style>;
  line: LayoutLine<Style>;
  rect: Rect;
  /** The text that it stands for. */
  source: string;
}

/** The boxes on some lines of a passage, in the order of the text. */
export function boxesOn<Style>(
  lines: readonly LayoutLine<Style>[],
  { spans, text }: Passage<Style>,
  toPage: (inLayout: Rect) => Rect,
): PlacedBox<Style>[] {
  const meets =
    (start: number, end: number) =>
    (span: Span): boolean =>
      span.start < end && start < span.end;
  const boxed = spans
    .filter(({ box }) => box)
    .filter(meets(lines[0].start, lines[lines.length - 1].end));
  if (boxed.length === 0) return [];
  return lines.flatMap((line) => {
    const runs = line.runs.filter(({ kind }) => kind === 'box').sort((a, b) => a.start - b.start);
    return runs.map((run) => {
      const span = boxed.findLast(meets(run.start, run.start + 1));
      const { width, height, baseline = height } = span?.box as InlineBox;
      const y = line.baseline - (run.baselineShift ?? 0) - baseline;
      const rect = toPage({ x: run.x, y, width, height });
      return { run, line, rect, source: text.slice(run.start, run.end) };
    });
  });
}
