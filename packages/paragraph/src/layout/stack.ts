// The one way to put paragraphs together, for a layout, its size and a document alike.
import { withOptions, withTolerance } from '@layout/core';
import { countLines } from '@layout/linebreak';
import { checkLineCount, MAX_LINES } from '../limits.js';
import { withEllipsis } from '../line/ellipsis.js';
import type { FittedLine } from '../prepare/edges.js';
import type { Paragraph } from '../prepare/paragraphs.js';
import { refine } from '../prepare/refine.js';
import { DEFAULT_ELLIPSIS } from '../prepare/typeface.js';
import { Axes } from './axes.js';
import { Column, type Place } from './column.js';
import { fitParagraph, type FittedParagraph, isAnyPlace, optionsFor } from './fit.js';
import { lineExtent } from './heights.js';
import type { LayoutOptions } from './types.js';

/** Fitted paragraphs, one under another. */
export interface Stack<Style = unknown> {
  align: LayoutOptions['align'];
  alignLast: LayoutOptions['alignLast'];
  column: Column;
  axes: Axes;
  /** The paragraphs that are shown: all, unless `maxLines` has ended the text. */
  fitted: readonly FittedParagraph<Style>[];
  /** For each of those, the number of its first line, and its top. */
  firstLines: readonly number[];
  tops: readonly number[];
  lineCount: number;
  height: number;
  /** The width that lines align in. With no width to fill, it is that of the longest line. */
  width: number;
  /** Whether any text is left out. */
  truncated: boolean;
}

const showsText = ({ start, end }: FittedLine): boolean => start < end;

/** Keeps the first `count` lines. The last gets an ellipsis if it sticks out, or if text is lost. */
function truncate<Style>(
  fitted: FittedParagraph<Style>,
  count: number,
  options: LayoutOptions,
  isTop: boolean,
  losesLater: () => boolean,
): FittedParagraph<Style> {
  const lines = fitted.lines.slice(0, count);
  const extents = fitted.extents.slice(0, count);
  const index = lines.length - 1;
  const last = lines[index];
  const sticksOut =
    options.overflow === 'keep' && !last.justified && last.width > withTolerance(last.room);
  const lastWithText = fitted.lines.findLastIndex(showsText);
  if (sticksOut || lastWithText >= count || losesLater()) {
    const { content } = fitted.paragraph;
    const { ellipsis: mark = DEFAULT_ELLIPSIS, ellipsisAt: place = 'end' } = options;
    const closing = fitted.lines.findIndex((line, at) => at >= index && line.last);
    lines[index] = withEllipsis(content, last, fitted.lines[closing].end, {
      mark,
      place,
      losesLater: () => lastWithText > closing || losesLater(),
    });
    extents[index] = lineExtent(
      content,
      lines[index],
      optionsFor(fitted.paragraph, options),
      isTop && index === 0,
    );
  }
  const tops = fitted.tops.slice(0, count);
  const height = tops[index] + extents[index].height + (fitted.paragraph.style?.spaceAfter ?? 0);
  return { ...fitted, lines, extents, tops, lineCount: lines.length, height };
}

/** The greatest width that a paragraph's lines are given. One that has none gives its own. */
function alignWidthOf({ lines }: FittedParagraph, firstLine: number, column: Column): number {
  return lines.reduce((most, { indent, width }, index) => {
    const given = column.widthOf(firstLine + index);
    return Math.max(most, given < Infinity ? given : indent + width);
  }, 0);
}

/** Whether a paragraph that was fitted before would get the same lines at a new place. */
function servesAt(
  { place: own, paragraph }: FittedParagraph,
  place: Place,
  column: Column,
): boolean {
  return own
    ? own.line === place.line && own.top === place.top
    : isAnyPlace(place, paragraph, column);
}

/** A paragraph so long that it may have too many lines is counted first. Greedy lines take little memory. */
function checkSize({ content, start, end }: Paragraph, options: LayoutOptions): void {
  if (Math.min(end - start, options.maxLines ?? Infinity) <= MAX_LINES) return;
  checkLineCount(countLines(content.breakable, withOptions(options, { fit: 'greedy' } as const)));
}

/** By index, `known` may have what a paragraph gave before, under the same options. */
export function stackParagraphs<Style>(
  paragraphs: readonly Paragraph<Style>[],
  given: LayoutOptions,
  known: readonly (FittedParagraph<Style> | undefined)[] = [],
): Stack<Style> {
  const options = given.align === 'justify' ? withOptions(given, { justify: true }) : given;
  const { maxLines = Infinity } = options;
  const column = new Column(options);
  const hasOneWidth = typeof options.width === 'number' && options.width < Infinity;
  const shown: FittedParagraph<Style>[] = [];
  const firstLines: number[] = [];
  const tops: number[] = [];
  const place: Place = { line: 0, top: 0 };
  let width = hasOneWidth || column.clearFrom > -Infinity ? column.widest : 0;

  const fit = (paragraph: Paragraph<Style>): FittedParagraph<Style> => {
    checkSize(paragraph, options);
    return fitParagraph(refine(paragraph, options, column.widest), options, column, place);
  };
  for (let index = 0; index < paragraphs.length && place.line < maxLines; index++) {
    let fitted = known[index];
    if (!fitted || !servesAt(fitted, place, column)) fitted = fit(paragraphs[index]);
    const linesLeft = maxLines - place.line;
    if (
      fitted.lineCount >= linesLeft ||
      (linesLeft < Infinity && index === paragraphs.length - 1)
    ) {
      fitted = truncate(fitted, linesLeft, options, place.line === 0, () =>
        paragraphs.some((later, at) => at > index && fit(later).lines.some(showsText)),
      );
    }
    shown.push(fitted);
    firstLines.push(place.line);
    tops.push(place.top);
    if (!hasOneWidth) width = Math.max(width, alignWidthOf(fitted, place.line, column));
    place.line += fitted.lineCount;
    place.top += fitted.height;
    checkLineCount(place.line);
  }
  const { lines } = shown[shown.length - 1];
  const truncated = lines[lines.length - 1].ellipsis !== undefined;
  const { line: lineCount, top: height } = place;
  return {
    align: options.align,
    alignLast: options.alignLast,
    column,
    axes: new Axes(paragraphs[0].content.base.typeface.isVertical, height),
    fitted: shown,
    firstLines,
    tops,
    lineCount,
    height,
    width,
    truncated,
  };
}
