import { checkChoice, checkOptions, checkText } from '@layout/core';
import { breakLines, countLines, type Line } from '@layout/linebreak';
import { checkLength, invalid } from '../checks.js';
import { directionOf } from '../prepare/measure.js';
import { DEFAULT_ELLIPSIS, type Paragraph, Prepared } from '../prepare/prepare.js';
import type { PreparedParagraph } from '../prepare/types.js';
import { alignLines, ALIGNMENTS } from './align.js';
import { arrangeLine } from './arrange.js';
import { type Ellipsis, measureEllipsis } from './ellipsis.js';
import { lineExtent } from './heights.js';
import { checkCount, MAX_LINES_AND_RUNS } from './limit.js';
import { toRuns } from './runs.js';
import type { Layout, LayoutLine, LayoutOptions } from './types.js';

/** What a layout was made from. Carets work a line's details out again from it, when asked. */
export interface Origin<Style = unknown> {
  paragraph: Paragraph<Style>;
  fitted: Line[];
  /** Ends the last line, if text was left out. */
  ellipsis: Ellipsis | undefined;
}

/** Kept beside the layouts, which so stay plain data. */
const origins = new WeakMap<Layout, Origin>();

export function originOf(layout: Layout): Origin {
  const origin = origins.get(layout);
  if (!origin) throw invalid('layout must be the object that layoutParagraph returned');
  return origin;
}

function fitLines<Style>(paragraph: Paragraph<Style>, options: LayoutOptions): Origin<Style> {
  const { maxLines = Infinity, ellipsis = DEFAULT_ELLIPSIS } = options;
  if (maxLines !== Infinity && !(Number.isInteger(maxLines) && maxLines >= 1)) {
    throw invalid('maxLines must be a whole number of at least 1');
  }
  checkText(ellipsis, 'ellipsis');
  const fitting = options.align === 'justify' ? { ...options, justify: true } : options;
  if (Math.min(paragraph.text.length, maxLines) > MAX_LINES_AND_RUNS) {
    checkCount(countLines(paragraph.breakable, fitting));
  }
  const fitted = breakLines(paragraph.breakable, fitting);
  const losesText = fitted.splice(maxLines).some(({ start, end }) => start < end);
  return {
    paragraph,
    fitted,
    ellipsis: losesText ? measureEllipsis(paragraph, ellipsis) : undefined,
  };
}

function stackLines<Style>(origin: Origin<Style>, lineHeight?: number): LayoutLine<Style>[] {
  const { paragraph, fitted } = origin;
  let y = 0;
  let count = fitted.length;
  return fitted.map((line, index) => {
    const ellipsis = index === fitted.length - 1 ? origin.ellipsis : undefined;
    const { pieces, end, level } = arrangeLine(paragraph, line, ellipsis);
    const runs = toRuns(paragraph, pieces, ellipsis?.text ?? '');
    checkCount((count += runs.length));
    const { ascent, height } = lineExtent(pieces, paragraph.measurer, lineHeight);
    const top = y;
    y += height;
    return {
      start: line.start,
      end,
      x: 0,
      y: top,
      width: pieces.reduce((sum, { width }) => sum + width, 0),
      height,
      baseline: top + ascent,
      direction: directionOf(level),
      hyphenated: line.hyphenated && !ellipsis,
      runs,
    };
  });
}

/**
 * Breaks a prepared text into lines and gives every run its place, without measuring again.
 * A width of `Infinity` wraps nothing, and 0 gives each cluster a line; NaN and negative throw.
 */
export function layoutParagraph<Style>(
  prepared: PreparedParagraph<Style>,
  options: LayoutOptions,
): Layout<Style> {
  const paragraph = Prepared.open(prepared);
  if (!paragraph) throw invalid('prepared must come from prepareParagraph');
  checkOptions(options);
  const align = checkChoice(options.align, 'align', ALIGNMENTS);
  if (options.lineHeight !== undefined) checkLength(options.lineHeight, 'lineHeight');

  const origin = fitLines(paragraph, options);
  const lines = stackLines(origin, options.lineHeight);
  alignLines(lines, origin.fitted, align, options.width, paragraph.inCells);

  const last = lines[lines.length - 1];
  const layout = {
    lines,
    width: lines.reduce((right, { x, width }) => Math.max(right, x + width), 0),
    height: last.y + last.height,
    truncated: origin.ellipsis !== undefined,
  };
  origins.set(layout, origin);
  return layout;
}
