import { checkText } from '@layout/core';
import { applyRule, ruleFor, type WhitespaceOptions } from './rule.js';

/**
 * Keeps every `\n`, and replaces each run of other White_Space code points by one U+0020. Nothing
 * is trimmed, and every other code point stays as it is.
 */
export function collapseWhitespace(text: string, options: WhitespaceOptions = {}): string {
  checkText(text);
  return applyRule(text, ruleFor(options));
}
