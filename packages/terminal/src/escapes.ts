import { checkText } from '@layout/core';

/**
 * The escape sequences of ECMA-48, in the order:
 *
 * 1. Control sequences, such as colours and cursor moves. A space inside one is far more often the
 *    gap after a sequence that was cut short, so it counts only in the three forms in real use.
 * 2. Control strings, such as hyperlinks and titles. They hold no controls, so the search for a
 *    terminator stops at the next line or escape.
 * 3. Short forms, such as `ESC ( B`.
 * 4. The first character of an unfinished sequence. What follows it is text.
 */
export const ESCAPE =
  /(?:\x1b\[|\x9b)[0-?]*(?:[!-/]*[@-~]| [@Aq])|(?:\x1b[\]PX^_]|\x9d)[^\0-\x1f\x7f-\x9f]*(?:\x07|\x1b\\|\x9c)|\x1b(?![[\]PX^_])[!-/]*[0-~]|[\x1b\x9b\x9d]/g;

/** U+009B and U+009D stand for `ESC [` and `ESC ]`. */
export function hasEightBitEscapes(text: string): boolean {
  return text.includes('\x9b') || text.includes('\x9d');
}

/**
 * A long text is taken this much at a time. Three searches then fetch it from memory only once, and
 * `replace`, which holds on to every match until it is done, stays cheap.
 */
const WINDOW = 1 << 14;

const windowHasEscapes = (text: string): boolean =>
  text.includes('\x1b') || hasEightBitEscapes(text);

export function hasEscapes(text: string): boolean {
  if (text.length <= WINDOW) return windowHasEscapes(text);
  for (let start = 0; start < text.length; start += WINDOW) {
    if (windowHasEscapes(text.slice(start, start + WINDOW))) return true;
  }
  return false;
}

/**
 * Removes every escape sequence. Of an unfinished one, only the escape character goes, so the
 * result never holds a sequence.
 */
export function stripAnsi(text: string): string {
  checkText(text);
  if (!hasEscapes(text)) return text;
  let stripped = '';
  for (let start = 0, end; start < text.length; start = end) {
    // A window ends where a sequence does, so none is cut in two.
    ESCAPE.lastIndex = start + WINDOW;
    end = ESCAPE.test(text) ? ESCAPE.lastIndex : text.length;
    stripped += text.slice(start, end).replace(ESCAPE, '');
  }
  return stripped;
}
