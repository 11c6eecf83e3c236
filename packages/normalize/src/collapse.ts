import { checkText } from '@layout/core';
import { ruleFor, type WhitespaceOptions } from './rule.js';

/**
 * Keeps every `\n`, and replaces each run of other White_Space code points by one U+0020. Nothing
 * is trimmed, and every other code point stays as it is.
 */
export function collapseWhitespace(text: string, options: WhitespaceOptions = {}): string {
  checkText(text);
  const { changedRun } = ruleFor(options);
  // On clean text, `test` alone is a fifth faster than `replace`.
  return changedRun.test(text) ? text.replace(changedRun, ' ') : text;
}
