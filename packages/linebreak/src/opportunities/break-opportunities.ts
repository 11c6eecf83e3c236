import { checkOptions, checkText } from '@layout/core';
import { graphemeBoundaries } from '@layout/grapheme';
import { ANYWHERE, readTailoring } from './options.js';
import type { BreakOptions } from './options.js';
import { scan } from './scan.js';

/**
 * The offsets at which a line may or must end, by UAX #14. The last is `text.length`, and an
 * empty text has none.
 */
export function breakOpportunities(text: string, options: BreakOptions = {}): number[] {
  checkText(text);
  checkOptions(options);
  const tailoring = readTailoring(options);
  return tailoring === ANYWHERE ? graphemeBoundaries(text) : scan(text, tailoring);
}
