import { checkChoice, checkOptions, checkText, invalid } from '@layout/core';
import type { Change } from './changes.js';
import { type Normalized, toNormalized } from './normalize.js';
import { invert, Rewriter } from './rewrite.js';
import type { OffsetOptions } from './stream.js';
import { offsetConverter, UNITS } from './units.js';

/** What `normalize` or `clean` gave, made again from its changes. Its offsets are UTF-16. */
export interface Restored extends Normalized {
  /** The text that was given. */
  readonly analysisText: string;
}

/** Undoes the changes of a stored result. `options.offsets` is the unit that they count in. */
export function restore(
  canonicalText: string,
  changes: readonly Change[],
  options: OffsetOptions = {},
): Restored {
  checkOptions(options);
  const { toUtf16 } = offsetConverter(
    canonicalText,
    checkChoice(options.offsets, 'offsets', UNITS),
  );
  if (!Array.isArray(changes)) throw invalid('changes must be an array');
  const undo = new Rewriter(canonicalText);
  let end = 0;
  for (const change of changes) {
    checkOptions(change?.canonical, 'change.canonical');
    checkText(change.replaced, 'change.replaced');
    const previousEnd = end;
    const start = toUtf16(change.canonical.start);
    end = toUtf16(change.canonical.end);
    if (start < previousEnd || end < start) {
      throw invalid('changes must be in order, and must not overlap');
    }
    undo.replace(start, end, change.replaced);
  }
  const rewrite = invert(undo.finish());
  return Object.assign(toNormalized(rewrite), { analysisText: rewrite.source });
}
