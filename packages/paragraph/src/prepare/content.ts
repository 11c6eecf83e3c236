// Puts the steps of preparing together: analyze, shape, space, and find the breaks.
import { checkChoice, checkOptions, checkText, type Hyphenator, withOptions } from '@layout/core';
import { type Expansions, type PreparedText, prepareMeasured } from '@layout/linebreak';
import { checkDistance, checkMeasurer } from '../checks.js';
import { type Analysis, analyze, styleAt } from './analyze.js';
import { LineEdges } from './edges.js';
import { findExpansions } from './expansions.js';
import type { Kashida } from './kashidas.js';
import type { Overhangs } from './overhangs.js';
import { findPads, type Pad, withPads } from './padding.js';
import { checkSpans, isInCells } from './properties.js';
import { findTrims } from './punctuation.js';
import { findRubies, type Ruby, spreadBases } from './ruby.js';
import { shape, type Shaping } from './shape.js';
import { space } from './spacing.js';
import { tabStopsOf } from './tab-widths.js';
import { checkTabStops, lastAligningStop } from './tabs.js';
import { DEFAULT_ELLIPSIS } from './typeface.js';
import type { ParagraphOptions } from './types.js';

/** A text with all that is known of it before it has a width: the inside of a prepared paragraph. */
export interface Content<Style = unknown> extends Analysis<Style> {
  shaping: Shaping;
  /** The width of each unit, with its spacing. */
  advances: Float64Array;
  pads: readonly Pad[];
  rubies: readonly Ruby<Style>[];
  edges: LineEdges;
  /** Found on first use, since only justified text needs them. */
  expansions(): Expansions | undefined;
  breakable: PreparedText;
  /** In lines narrower than this, a tab stop must move. */
  lastAligningStop: number;
  /** The same content under the last options that needed more of it. Only such a one has the next two. */
  refined?: { key: string; content: Content<Style> };
  kashidas?: ReadonlyMap<number, Kashida>;
  overhangs?: Overhangs;
}

export function checkParagraph(text: string, options: ParagraphOptions): void {
  checkText(text);
  checkOptions(options);
  if (options.measurer !== undefined) checkMeasurer(options.measurer, 'measurer');
  if (options.spans !== undefined) checkSpans(options.spans, text);
  checkDistance(options.letterSpacing, 'letterSpacing');
  checkDistance(options.wordSpacing, 'wordSpacing');
  checkChoice(options.punctuation, 'punctuation', ['full', 'trim']);
  checkChoice(options.writingMode, 'writingMode', ['horizontal-tb', 'vertical-rl']);
  if (options.tabStops !== undefined) checkTabStops(options.tabStops, 'tabStops');
}

function once<Value>(find: () => Value): () => Value {
  let found: { value: Value } | undefined;
  return () => (found ??= { value: find() }).value;
}

/** If spans give hyphenators of their own: the one at each offset. */
function hyphenatorsOf(
  analysis: Analysis,
): ((offset: number) => Hyphenator | undefined) | undefined {
  const { hyphenator } = analysis.base.settings;
  if (analysis.styles.every(({ settings }) => settings.hyphenator === hyphenator)) return undefined;
  return (offset) => styleAt(analysis, offset).settings.hyphenator ?? undefined;
}

/** The arguments are checked already. A part of a longer text is `inCells` only if all of that is. */
export function prepareContent<Style>(
  text: string,
  options: ParagraphOptions<Style>,
  inCells = isInCells(options),
): Content<Style> {
  const analysis = analyze(text, options, inCells);
  const shaping = shape(analysis);
  // Cells cannot be halved, nor can room be put between them.
  const trims = options.punctuation === 'trim' && !inCells ? findTrims(text, shaping) : undefined;
  const rubies = findRubies(analysis, options.spans);
  const { advances, pads } = spreadBases(
    rubies,
    analysis,
    space(analysis, shaping, trims),
    findPads(analysis, options.spans),
  );
  const edges = new LineEdges(analysis, shaping, trims);
  const expansions = once(() => (inCells ? undefined : findExpansions(analysis, advances)));
  const keptTogether = options.spans?.filter((span) => span.keepTogether || span.ruby);
  const breakable = prepareMeasured(
    analysis.masked,
    {
      advances: withPads(advances, pads),
      clusters: analysis.clusters,
      measureAdded: (added, offset) => edges.measureAdded(added, offset),
      reshape: edges.mayChangeWidths ? (start, end) => edges.gain(start, end) : undefined,
      expansions,
      tabStops: tabStopsOf(analysis),
    },
    withOptions(options, { hyphenatorAt: hyphenatorsOf(analysis), keptTogether, inCells }),
  );
  // A plain measurer is not called after this step, but for a marker, a leader or another ellipsis.
  const { typeface } = analysis.base;
  if (typeface.isPlain) {
    typeface.measureMark(DEFAULT_ELLIPSIS);
    expansions();
  }
  return Object.assign({}, analysis, {
    shaping,
    advances,
    pads,
    rubies,
    edges,
    expansions,
    breakable,
    lastAligningStop: lastAligningStop(analysis.tabs),
  });
}
