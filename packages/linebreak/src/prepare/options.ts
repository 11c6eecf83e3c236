import { checkChoice, checkOptions, LayoutError } from '@layout/core';
import type { Hyphenator, Measurer } from '@layout/core';
import { cellMeasurer } from '@layout/grapheme';
import type { CellOptions } from '@layout/grapheme';
import { ANYWHERE, readTailoring } from '../opportunities/options.js';
import type { BreakOptions, Tailoring } from '../opportunities/options.js';
import { lettersOf } from './letters.js';

/** Where a text may break, and how wide its parts are. */
export interface PrepareOptions extends BreakOptions, CellOptions {
  /** Measures the text. Without one, widths are terminal cells. */
  measurer?: Measurer;
  /** Offers breaks inside words. A word with a soft hyphen in it is left to its author. */
  hyphenator?: Hyphenator;
  /**
   * `collapse`, the default, shows each run of spaces and tabs between words as one space, keeps
   * indentation and drops trailing spaces. `preserve` keeps them all.
   */
  whitespace?: 'collapse' | 'preserve';
  /** The distance between tab stops, in spaces. The default is 8. */
  tabSize?: number;
  /**
   * Whether URLs, e-mail addresses and `--flags` stay whole when they fit on a line. They do by
   * default, except under `break-all` and `anywhere`.
   */
  protectUrls?: boolean;
  /** Return `false` to forbid the soft break after which a line would start at `offset`. */
  allowBreak?: (offset: number) => boolean;
}

/** The options, checked and with their defaults. */
export interface Settings {
  tailoring: Tailoring;
  measurer: Measurer;
  inCells: boolean;
  /** What is known of the measurer's letters. It grows as a text is measured. */
  letters: Float64Array;
  hyphenator: Hyphenator | undefined;
  preserve: boolean;
  tabSize: number;
  protectUrls: boolean;
  allowBreak: PrepareOptions['allowBreak'];
}

const WHITESPACE = ['collapse', 'preserve'] as const;
const BOOLEANS = [true, false] as const;
const MAX_TAB_SIZE = 1000;

function checkFunction(value: unknown, name: string): void {
  if (typeof value !== 'function') {
    throw new LayoutError('INVALID_ARGUMENT', `${name} must be a function`);
  }
}

export function readSettings(options: PrepareOptions): Settings {
  checkOptions(options);
  const { measurer, hyphenator, allowBreak, tabSize = 8 } = options;
  const tailoring = readTailoring(options);
  const { protectUrls = tailoring !== ANYWHERE && options.wordBreak !== 'break-all' } = options;
  if (measurer !== undefined) checkFunction(measurer?.measure, 'measurer.measure');
  if (hyphenator !== undefined) checkFunction(hyphenator, 'hyphenator');
  if (allowBreak !== undefined) checkFunction(allowBreak, 'allowBreak');
  if (!Number.isInteger(tabSize) || tabSize < 0 || tabSize > MAX_TAB_SIZE) {
    throw new LayoutError(
      'INVALID_ARGUMENT',
      `tabSize must be a whole number up to ${MAX_TAB_SIZE}`,
    );
  }
  const inUse = measurer ?? cellMeasurer(options);
  return {
    tailoring,
    measurer: inUse,
    inCells: measurer === undefined,
    letters: lettersOf(inUse),
    hyphenator,
    preserve: checkChoice(options.whitespace, 'whitespace', WHITESPACE) === 'preserve',
    tabSize,
    protectUrls: checkChoice(protectUrls, 'protectUrls', BOOLEANS),
    allowBreak,
  };
}
