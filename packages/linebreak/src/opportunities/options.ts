import { checkChoice } from '@layout/core';
import { LINE_BREAKS, WORD_BREAKS } from './tables.generated.js';

/** Tailorings of UAX #14, named and defined as in CSS. */
export interface BreakOptions {
  /**
   * `keep-all` allows no break between Chinese, Japanese or Korean letters. `break-all` allows one
   * between any two letters or digits. The default is `normal`.
   */
  wordBreak?: 'normal' | 'keep-all' | 'break-all';
  /**
   * `strict`, the default, is plain UAX #14. `normal` lets small kana and `ー` start a line, and
   * `loose` also iteration marks and some punctuation. `anywhere` breaks after every cluster.
   */
  lineBreak?: 'strict' | 'normal' | 'loose' | 'anywhere';
}

/** Which of the generated tailorings to use, or `ANYWHERE`, which needs no rules. */
export type Tailoring = number;

export const ANYWHERE: Tailoring = -1;

const LINE_BREAK_CHOICES = ['strict', 'normal', 'loose', 'anywhere'] as const;

export function readTailoring(options: BreakOptions): Tailoring {
  const lineBreak = checkChoice(options.lineBreak, 'lineBreak', LINE_BREAK_CHOICES);
  const wordBreak = checkChoice(options.wordBreak, 'wordBreak', WORD_BREAKS);
  if (lineBreak === 'anywhere') return ANYWHERE;
  return LINE_BREAKS.indexOf(lineBreak) * WORD_BREAKS.length + WORD_BREAKS.indexOf(wordBreak);
}
