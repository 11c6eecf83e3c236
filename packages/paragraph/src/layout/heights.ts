// How high a line is, and where its baseline lies: https://www.w3.org/TR/CSS22/visudet.html#line-height
import { type FontMetrics, type Span, withTolerance } from '@layout/core';
import { paragraphFontAt, styleAt } from '../prepare/analyze.js';
import type { Content } from '../prepare/content.js';
import type { FittedLine } from '../prepare/edges.js';
import type { StyleRun } from '../prepare/style-runs.js';
import { coveringIndex, indexAfter, spansIn } from '../spans.js';
import type { LayoutOptions } from './types.js';

/** A line's height, and how much of it is above the baseline. */
export interface Extent {
  height: number;
  ascent: number;
}

/** The options that set a line's height. */
export type Leading = Pick<LayoutOptions, 'lineHeight' | 'lineSpacing'>;

type LineSpan = Pick<FittedLine, 'start' | 'end' | 'ellipsis'>;

const NO_METRICS: FontMetrics = { ascent: 1, descent: 0 };

/** Whether a line's ellipsis stands for all that the line has of a span. */
function isLeftOut(span: Span, { start, end, ellipsis }: LineSpan): boolean {
  const hidden = ellipsis?.hidden;
  return (
    !!hidden && Math.max(span.start, start) >= hidden.start && Math.min(span.end, end) <= hidden.end
  );
}

/** The style runs on a line. An empty one has that of its line end. */
function stylesOn(content: Content, line: LineSpan): readonly StyleRun[] {
  const { styles } = content;
  if (styles.length === 1) return styles;
  const { start, end } = line;
  const first = coveringIndex(styles, start);
  const all = styles.slice(first, start < end ? coveringIndex(styles, end - 1) + 1 : first + 1);
  return line.ellipsis
    ? [...all.filter((style) => !isLeftOut(style, line)), paragraphFontAt(content, start)]
    : all;
}

/** The height that a span asks for, if it has one of its own. */
function ownHeight({
  settings: { lineHeight, lineSpacing },
  typeface,
}: StyleRun): number | undefined {
  return lineSpacing === undefined ? lineHeight : lineSpacing * typeface.em;
}

/** The height that the options give to a line with these styles, if they give any. */
function givenHeight(
  { lineHeight, lineSpacing }: Leading,
  styles: readonly StyleRun[],
): number | undefined {
  if (lineSpacing === undefined) return lineHeight;
  return lineSpacing * styles.reduce((most, { typeface }) => Math.max(most, typeface.em), 0);
}

/** Grows an extent to hold something that reaches `above` the baseline and `below` it. */
function hold(extent: Extent, above: number, below: number): void {
  const rise = Math.max(0, above - extent.ascent);
  extent.ascent += rise;
  extent.height = Math.max(extent.height + rise, extent.ascent + below);
}

/**
 * Sets all of a line's fonts on one baseline. The `strut` counts even if the line has none of its
 * text. With no metrics, the baseline is at the bottom.
 */
function extentOfFonts(
  content: Content,
  line: LineSpan,
  styles: readonly StyleRun[],
  strut: StyleRun,
  lineHeight: number | undefined,
): Extent {
  let above = 0;
  let below = 0;
  const holdFont = (metrics: FontMetrics, scale: number, style: StyleRun): void => {
    if (ownHeight(style) !== undefined) return;
    // A line of a given height keeps its baseline under shifted text.
    const { box, baselineShift } = style.settings;
    const { centring = 0 } = style;
    // A box's centring moves the box, and not the font round it.
    const shift = (lineHeight === undefined ? baselineShift : centring) - (box ? centring : 0);
    const halfGap = (metrics.lineGap ?? 0) / 2;
    above = Math.max(above, (metrics.ascent + halfGap) * scale + shift);
    below = Math.max(below, (metrics.descent + halfGap) * scale - shift);
  };
  const own = strut.typeface.measurer.metrics;
  holdFont(own ?? NO_METRICS, 1, strut);
  for (const style of styles) {
    const { metrics } = style.typeface.measurer;
    if (metrics) holdFont(metrics, 1, style);
  }
  // As in CSS, a fallback font raises its line only if no height is given.
  const { fallbacks } = content.shaping;
  if (lineHeight === undefined && line.start < line.end) {
    for (let at = indexAfter(fallbacks, line.start); fallbacks[at]?.start < line.end; at++) {
      if (isLeftOut(fallbacks[at], line)) continue;
      const { start, face } = fallbacks[at];
      const style = styleAt(content, Math.max(start, line.start));
      holdFont(face.metrics, style.typeface.size / face.unitsPerEm, style);
    }
  }
  const height = lineHeight ?? above + below;
  return { height, ascent: own || below > 0 ? above + (height - (above + below)) / 2 : height };
}

/**
 * Ruby stands in the leading, of its own line and of the line above, which is taken to be alike:
 * https://www.w3.org/TR/css-ruby-1/#line-height
 */
function holdRuby(extent: Extent, content: Content, line: LineSpan, isTop: boolean): void {
  for (const ruby of spansIn(content.rubies, line)) {
    if (isLeftOut(ruby, line)) continue;
    const borrowed = isTop ? 0 : Math.max(extent.height - extent.ascent + ruby.baseBottom, 0);
    if (ruby.top - borrowed > withTolerance(extent.ascent)) hold(extent, ruby.top - borrowed, 0);
  }
}

/** A line holds its fonts, and grows for its boxes, its ruby and spans with a height of their own. */
export function lineExtent(
  content: Content,
  line: LineSpan,
  leading: Leading,
  isTop: boolean,
): Extent {
  const styles = stylesOn(content, line);
  // Spacing goes by the line's own sizes, so that small print is set close.
  const isSpaced = leading.lineSpacing !== undefined;
  const plain = isSpaced ? styles.filter((style) => ownHeight(style) === undefined) : [];
  const strut = plain[0] ?? content.base;
  const extent = extentOfFonts(
    content,
    line,
    styles,
    strut,
    givenHeight(leading, [strut, ...plain]),
  );
  for (const style of styles) {
    const { settings, typeface } = style;
    const { box, baselineShift: shift } = settings;
    const asked = ownHeight(style);
    if (box && line.start < line.end) {
      hold(extent, box.baseline + shift, box.height - box.baseline - shift);
    } else if (asked !== undefined) {
      const { ascent, descent } = typeface.measurer.metrics ?? { ascent: asked, descent: 0 };
      const halfLeading = (asked - ascent - descent) / 2;
      hold(extent, ascent + halfLeading + shift, descent + halfLeading - shift);
    }
  }
  if (content.rubies.length > 0) holdRuby(extent, content, line, isTop);
  return extent;
}

/** The extent of each line. In text of one font, they all share one. */
export function lineExtents(
  content: Content,
  lines: readonly Span[],
  leading: Leading,
  isTop: boolean,
): Extent[] {
  const { styles, shaping } = content;
  const mayBeRaised =
    shaping.fallbacks.length > 0 && (leading.lineSpacing ?? leading.lineHeight) === undefined;
  const isUniform =
    styles.length === 1 && !styles[0].settings.box && !mayBeRaised && content.rubies.length === 0;
  const shared = isUniform && lineExtent(content, lines[0], leading, isTop);
  return lines.map(
    (line, index) => shared || lineExtent(content, line, leading, isTop && index === 0),
  );
}
