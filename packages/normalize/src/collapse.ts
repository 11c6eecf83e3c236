import { checkText } from '@layout/core';
import { ruleFor, type WhitespaceOptions } from './rule.js';

const WINDOW = 1 << 15;

/**
 * Keeps every `\n`, and replaces each run of other White_Space code points by one U+0020. Nothing
 * is trimmed, and every other code point stays as it is.
 */
export function collapseWhitespace(text: string, options: WhitespaceOptions = {}): string {
  checkText(text);
  const { changedRun } = ruleFor(options);
  changedRun.lastIndex = 0;
  // On clean text, `test` alone is a fifth faster than `replace`.
  if (!changedRun.test(text)) return text;
  return text.length > WINDOW ? collapseLong(text, changedRun) : text.replace(changedRun, ' ');
}

/**
 * `replace` holds over 100 bytes for each match until its result is read: a gigabyte for the
 * longest text. `join` gives a finished string, and a window at a time leaves little to collect.
 */
function collapseLong(text: string, changedRun: RegExp): string {
  const windows = [];
  for (let start = 0, end; start < text.length; start = end) {
    // The end of a match is the end of a run, so no run is cut in two.
    changedRun.lastIndex = start + WINDOW;
    end = changedRun.test(text) ? changedRun.lastIndex : text.length;
    windows.push(text.slice(start, end).split(changedRun).join(' '));
  }
  return windows.join('');
}
