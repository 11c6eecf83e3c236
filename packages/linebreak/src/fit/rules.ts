import { LayoutError } from '@layout/core';
import { readAmount } from './options.js';
import type { Frame, PenaltyOptions } from './options.js';

/** The indexes of `rules`. The first seven are those of `PenaltyOptions`. */
export const enum Rule {
  Stretch,
  Shrink,
  LinePenalty,
  HyphenPenalty,
  AdjacentDemerits,
  DoubleHyphenDemerits,
  FinalHyphenDemerits,
  /** These two are 1 or 0. */
  IsJustified,
  MayCut,
  /** Added for each line. With none, the last line may be as short as it likes. */
  LineCost,
  /** No way that costs more is followed. */
  Budget,
  Count,
}

/**
 * The rules of the optimal fit under way. A fit calls no code of the caller's, so no two overlap.
 * Read from a constant array, they take up no registers in the search's loop.
 */
export const rules = new Float64Array(Rule.Count);

export function setRules(options: PenaltyOptions, frame: Frame, inCells: boolean): void {
  const justified = frame.justify && frame.fit === 'optimal' ? 1 : 0;
  const shrink = readAmount(options.shrink, 'shrink', 1 / 3);
  if (shrink > 1) throw new LayoutError('INVALID_ARGUMENT', 'shrink must be at most 1');
  rules[Rule.Stretch] = readAmount(options.stretch, 'stretch', 1 / 2);
  rules[Rule.Shrink] = inCells ? 0 : shrink * justified;
  rules[Rule.LinePenalty] = readAmount(options.linePenalty, 'linePenalty', 10) * justified;
  rules[Rule.HyphenPenalty] = readAmount(options.hyphenPenalty, 'hyphenPenalty', 50);
  rules[Rule.AdjacentDemerits] =
    readAmount(options.adjacentDemerits, 'adjacentDemerits', 10_000) * justified;
  rules[Rule.DoubleHyphenDemerits] = readAmount(
    options.doubleHyphenDemerits,
    'doubleHyphenDemerits',
    10_000,
  );
  rules[Rule.FinalHyphenDemerits] = readAmount(
    options.finalHyphenDemerits,
    'finalHyphenDemerits',
    5_000,
  );
  rules[Rule.IsJustified] = justified;
  rules[Rule.MayCut] = frame.mayCut ? 1 : 0;
}
