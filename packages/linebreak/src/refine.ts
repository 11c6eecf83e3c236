import { checkOptions, type Span } from '@layout/core';
import { GrowingGlue, type Joins } from './fit/growth.js';
import { MeasuredText } from './measure/measured-text.js';
import { type Overhangs, TextWithOverhangs } from './measure/overhangs.js';
import { type TabStops, TabsWithStops } from './measure/own-tabs.js';
import { type PreparedText, SealedText } from './prepare.js';

/** What a typesetter may add to a text that is measured already. */
export interface Refinements {
  /** The places inside words where a justified line may grow, as for kashida. */
  joins?: Joins;
  /** What hangs in the margins, as for hanging punctuation. */
  overhangs?: Overhangs;
  /** In place of those that it was measured with, for the same tabs. */
  tabStops?: TabStops;
}

/** The same text, whose lines are fitted with these refinements. Nothing is measured or copied. */
export function refineText(prepared: PreparedText, refinements: Refinements): PreparedText {
  const { marks, widths: measured, ruler: plain } = SealedText.open(prepared);
  checkOptions(refinements, 'refinements');
  const { joins, overhangs, tabStops } = refinements;
  const { tabs } = measured;
  const widths =
    tabStops && tabs instanceof TabsWithStops
      ? { ...measured, tabs: tabs.withStops(tabStops) }
      : measured;
  const glueOf = (text: MeasuredText, span: Span): GrowingGlue =>
    new GrowingGlue(text, span, plain.expansions?.(), joins);
  const ruler = joins?.size ? { ...plain, glueOf } : plain;
  return new SealedText(
    overhangs
      ? new TextWithOverhangs(overhangs, marks, widths, ruler)
      : new MeasuredText(marks, widths, ruler),
  );
}
