// The three steps that need no width: scan, tailor and measure.
import { checkAwaited, checkChoice, checkOptions, checkText, invalid } from '@layout/core';
import type { Clusters, Hyphenator, Measurer, Span } from '@layout/core';
import { cellMeasurer, type CellOptions, markInsideClusters } from '@layout/grapheme';
import { measure } from './measure/measure.js';
import type { MeasuredText } from './measure/measured-text.js';
import { keepTabs, TabsWithStops } from './measure/own-tabs.js';
import { type Measurements, rulerOfMeasurements, WordRuler } from './measure/rulers.js';
import { type BreakOptions, findOpportunities, findSpaces } from './scan/opportunities.js';
import { keepTogether } from './tailor/kept-together.js';
import { Break, type Marks, WHITESPACE } from './tailor/marks.js';
import { tailor } from './tailor/tailor.js';

/** Where a text may break, and how wide its parts are. */
export interface PrepareOptions extends BreakOptions, CellOptions {
  /** Measures the text. Without one, widths are terminal cells. */
  measurer?: Measurer;
  /** Offers breaks inside words. A word with a soft hyphen in it is left to its author. */
  hyphenator?: Hyphenator;
  /**
   * `collapse`, the default, shows each run of spaces and tabs between words as one space, keeps
   * indentation and drops trailing spaces. `preserve` keeps them all, but for those at a break.
   * `break-spaces` keeps those too, and lets a line break after each.
   */
  whitespace?: 'collapse' | 'preserve' | 'break-spaces';
  /** The distance between tab stops, in spaces. The default is 8. */
  tabSize?: number;
  /**
   * Whether URLs, paths, `--flags` and words such as `km/h` stay whole when they fit on a line. They
   * do by default, except under `break-all` and `anywhere`.
   */
  protectUrls?: boolean;
  /**
   * Breaks at spaces and tabs alone, whatever is beside them, and so ignores `wordBreak` and
   * `lineBreak`. Under `break-spaces` a line may then break before a space too.
   */
  onlySpaces?: boolean;
  /** Return `false` to forbid the soft break after which a line would start at `offset`. */
  allowBreak?: (offset: number) => boolean;
}

/** The options of {@link prepareMeasured}. */
export interface MeasuredOptions extends Omit<PrepareOptions, 'measurer' | keyof CellOptions> {
  /** For a text in several languages: the hyphenator, if any, of the word at an offset. */
  hyphenatorAt?: (offset: number) => Hyphenator | undefined;
  /** Spans that stay on one line, unless they are wider than it. */
  keptTogether?: readonly Span[];
  /** Whether the widths are terminal cells, which justification must keep whole. */
  inCells?: boolean;
}

/** A text whose breaks are found and whose parts are measured. It serves any number of widths. */
export interface PreparedText {
  /** The least width at which nothing is cut or sticks out: that of the widest unbreakable piece. */
  readonly minContentWidth: number;
  /** The least width at which no line breaks but at a hard break. */
  readonly maxContentWidth: number;
}

/** The widest line when every break of at least the kind `least` is taken. */
function widestLine(text: MeasuredText, least: Break): number {
  let widest = 0;
  for (const hardLine of text.hardLines) {
    for (let start = hardLine.start, next = start + 1; next <= hardLine.end; next++) {
      if (text.breaks[next] < least) continue;
      widest = Math.max(widest, text.lineWidth(start, next, 0));
      start = next;
    }
    if (least === Break.Hard && text.marks.whitespace === 'preserve') {
      widest = Math.max(widest, text.positions[hardLine.end]);
    }
  }
  return widest;
}

/** Keeps the inside of a prepared text out of its users' reach. */
export class SealedText implements PreparedText {
  readonly #measured: MeasuredText;
  #minContentWidth: number | undefined;
  #maxContentWidth: number | undefined;

  constructor(measured: MeasuredText) {
    this.#measured = measured;
  }

  get minContentWidth(): number {
    return (this.#minContentWidth ??= widestLine(this.#measured, Break.Free));
  }

  get maxContentWidth(): number {
    return (this.#maxContentWidth ??= widestLine(this.#measured, Break.Hard));
  }

  static open(prepared: PreparedText): MeasuredText {
    if (prepared instanceof SealedText) return prepared.#measured;
    throw invalid('prepared must be a result of prepareText');
  }
}

const BOOLEANS = [true, false] as const;
const MAX_TAB_SIZE = 1000;

function checkFunction(value: unknown, name: string): void {
  if (typeof value !== 'function') {
    throw invalid(`${name} must be a function`);
  }
}

function readTabSize({ tabSize = 8 }: MeasuredOptions): number {
  if (Number.isInteger(tabSize) && tabSize >= 0 && tabSize <= MAX_TAB_SIZE) return tabSize;
  throw invalid(`tabSize must be a whole number up to ${MAX_TAB_SIZE}`);
}

function markText(text: string, options: MeasuredOptions, clusters?: Clusters): Marks {
  checkText(text);
  checkOptions(options);
  const { hyphenator, hyphenatorAt, allowBreak } = options;
  if (hyphenator !== undefined) checkFunction(hyphenator, 'hyphenator');
  if (hyphenatorAt !== undefined) checkFunction(hyphenatorAt, 'hyphenatorAt');
  if (allowBreak !== undefined) checkFunction(allowBreak, 'allowBreak');
  const onlySpaces = checkChoice(options.onlySpaces, 'onlySpaces', [false, true]);
  const breaksAnywhere = !onlySpaces && options.lineBreak === 'anywhere';
  const keepsWords = !breaksAnywhere && options.wordBreak !== 'break-all';
  const { protectUrls: asked = keepsWords } = options;
  const protectUrls = checkChoice(asked, 'protectUrls', BOOLEANS) && !onlySpaces;
  const opportunities = onlySpaces
    ? findSpaces(text, options.whitespace === 'break-spaces')
    : findOpportunities(text, options, true);
  return tailor(text, opportunities, clusters ? clusters.inside : markInsideClusters(text), {
    onlySpaces,
    whitespace: checkChoice(options.whitespace, 'whitespace', WHITESPACE),
    breaksAnywhere,
    protectUrls,
    protectsWords: protectUrls && keepsWords,
    hyphenatorAt: hyphenatorAt ?? (hyphenator && (() => hyphenator)),
    allowBreak,
  });
}

/**
 * Finds where `text` may break and measures its parts. This is the only step that calls the
 * measurer; {@link breakLines} is arithmetic.
 */
export function prepareText(text: string, options: PrepareOptions = {}): PreparedText {
  const marks = markText(text, options);
  const { measurer = cellMeasurer(options) } = options;
  checkAwaited(measurer, 'measurer');
  checkFunction(measurer?.measure, 'measurer.measure');
  const ruler = new WordRuler(marks, measurer, options.measurer === undefined);
  return new SealedText(measure(marks, ruler, readTabSize(options)));
}

/** Like {@link prepareText}, for a text that is shaped already. Only `measureAdded` is called now. */
export function prepareMeasured(
  text: string,
  measurements: Measurements,
  options: MeasuredOptions = {},
): PreparedText {
  const marks = markText(text, options, measurements?.clusters);
  checkFunction(measurements?.measureAdded, 'measurements.measureAdded');
  checkOptions(measurements.advances, 'measurements.advances');
  if (options.keptTogether) keepTogether(options.keptTogether, marks);
  const { tabStops } = measurements;
  if (tabStops) keepTabs(tabStops, marks);
  const ruler = rulerOfMeasurements(measurements, marks, options.inCells ?? false);
  return new SealedText(
    measure(
      marks,
      ruler,
      readTabSize(options),
      tabStops && ((...regular) => new TabsWithStops(tabStops, ...regular)),
    ),
  );
}
