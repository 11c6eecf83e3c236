// Step 1 of preparing: all that follows from the text and its spans, before anything is measured.
import { type BidiText, resolveBidi } from '@layout/bidi';
import type { Clusters, Direction } from '@layout/core';
import { ClusterTable } from '@layout/grapheme';
import { coveringIndex } from '../spans.js';
import { resolveParagraphFonts } from './paragraph-fonts.js';
import { initialSettings } from './properties.js';
import { resolveStyles, type StyleRun } from './style-runs.js';
import { findTabs, type Tab } from './tabs.js';
import { Typeface } from './typeface.js';
import type { ParagraphOptions, ParagraphStyle } from './types.js';

export interface Analysis<Style = unknown> {
  text: string;
  /** The text as the Unicode algorithms see it, with a placeholder for each box. */
  masked: string;
  whitespace: NonNullable<ParagraphOptions['whitespace']>;
  /** Whether all widths are whole terminal cells. */
  inCells: boolean;
  /** How the text is set where no span says otherwise. */
  base: StyleRun<Style>;
  styles: readonly StyleRun<Style>[];
  /** How each paragraph is set as a whole, if any has a style. */
  paragraphFonts: readonly StyleRun<Style>[];
  /** Each box is one cluster. */
  clusters: Clusters;
  bidi: BidiText;
  /** By offset, the tabs that have stops. */
  tabs: ReadonlyMap<number, Tab> | undefined;
  /** What the options ask for. A paragraph's style may ask for another. */
  direction: Direction | 'auto';
}

/** The direction of a bidi embedding level. */
export const directionOf = (level: number): Direction => (level & 1 ? 'rtl' : 'ltr');

/** The style run at an offset, or the last one at the end of the text. */
export function styleAt<Style>({ styles }: Analysis<Style>, offset: number): StyleRun<Style> {
  return styles[coveringIndex(styles, offset)];
}

/** How the marks are set that are added to the paragraph at an offset: its marker and its ellipsis. */
export function paragraphFontAt<Style>(analysis: Analysis<Style>, offset: number): StyleRun<Style> {
  const { paragraphFonts, base } = analysis;
  if (!styleAt(analysis, offset).settings.paragraph) return base;
  return paragraphFonts[coveringIndex(paragraphFonts, offset)];
}

/** The width of a tab that collapses into a space, which is also the unit of tab stops. */
export function spaceWidth({ base: { typeface, settings } }: Analysis): number {
  return Math.max(typeface.widthOf(' ') + settings.letterSpacing + settings.wordSpacing, 0);
}

/**
 * Puts U+FFFC where each box is, with variation selectors to keep the offsets. To the Unicode
 * algorithms that is one neutral cluster, with a break opportunity on each side.
 */
function maskBoxes(text: string, styles: readonly StyleRun[]): string {
  return styles
    .map(({ start, end, settings }) =>
      settings.box ? '\ufffc'.padEnd(end - start, '\ufe00') : text.slice(start, end),
    )
    .join('');
}

/**
 * Hides from the bidi algorithm the separators that separate nothing here: tabs that collapse into
 * spaces, and the three controls that end a bidi paragraph but not a line.
 */
function maskSeparators(text: string, collapses: boolean, tabs: Analysis['tabs']): string {
  const separators = collapses ? /[\t\x1c-\x1e]/g : /[\x1c-\x1e]/g;
  return text.replace(separators, (found, offset: number) => (tabs?.has(offset) ? found : ' '));
}

export function analyze<Style>(
  text: string,
  options: ParagraphOptions<Style>,
  inCells: boolean,
): Analysis<Style> {
  const { direction = 'auto', spans = [], whitespace = 'collapse' } = options;
  const settings = initialSettings(options);
  const typeface = new Typeface(settings.measurer, options.writingMode === 'vertical-rl');
  const base = { start: 0, end: text.length, settings, typeface };
  const graphemes = ClusterTable.of(text);
  const styles = resolveStyles(text, spans, base, graphemes);
  const boxes = styles.filter((run) => run.settings.box);
  const masked = boxes.length > 0 ? maskBoxes(text, styles) : text;
  const paragraphAt = (start: number): ParagraphStyle | undefined =>
    styles[coveringIndex(styles, start)].settings.paragraph;
  const hasStops = options.tabStops || spans.some((span) => span.paragraph?.tabStops);
  const tabs = hasStops
    ? findTabs(masked, (start) => paragraphAt(start)?.tabStops ?? options.tabStops)
    : undefined;
  const bidi = resolveBidi(maskSeparators(masked, whitespace === 'collapse', tabs), {
    direction,
    directionAt: (start) => paragraphAt(start)?.direction,
  });
  const clusters = graphemes.joining(boxes);
  const paragraphFonts = spans.some((span) => span.paragraph)
    ? resolveParagraphFonts(text, spans, base, graphemes, bidi.paragraphs)
    : styles;
  return {
    text,
    masked,
    whitespace,
    inCells,
    base,
    styles,
    paragraphFonts,
    clusters,
    bidi,
    tabs,
    direction,
  };
}
