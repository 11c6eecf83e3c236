import { checkText } from '@layout/core';

const SPACE = '\\t\\v-\\r \\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000';

/** Replaces each run of whitespace other than `\n` by one space. */
export function collapseWhitespace(text: string): string {
  checkText(text);
  return text.replace(new RegExp(`[${SPACE}]+`, 'g'), ' ');
}
