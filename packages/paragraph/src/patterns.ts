import { JOINING_SCRIPTS } from '@layout/core';

/** Whether a sticky pattern matches at `offset`, or a global one from there on. */
export function matchesAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}

/** The source of a class that matches the characters of joining scripts, and their tatweel. */
export const JOINING = `[${JOINING_SCRIPTS.map((code) => `\\p{sc=${code}}`).join('')}\\u0640]`;
