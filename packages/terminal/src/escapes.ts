// The syntax of escape sequences, by ECMA-48. What they mean is in apply-escape.ts.
import { checkText } from '@layout/core';

/**
 * Colours, cursor moves and the like (5.4). A space inside one is far more often the gap after a
 * sequence that was cut short, so it counts only in the three forms in real use.
 */
const CONTROL_SEQUENCE = /(?:\x1b\[|\x9b)[0-?]*(?:[!-/]*[@-~]| [@Aq])/.source;

/** OSC, DCS, SOS, PM and APC (5.6), and the `ESC k` that names a window in screen and tmux. */
const OPENER = /(?:\x1b[\]PX^_k]|[\x90\x98\x9d-\x9f])/.source;
const STRING_TERMINATOR = /(?:\x1b\\|\x9c)/.source;
/** The content that the standard allows, with the line feeds of a sixel picture. No link is one. */
const COMMAND_STRING = /(?!8;)[\b-\r -~]*/.source;
/** Titles and links are in any script, but stay on their line. */
const ONE_LINE = /[^\0-\x1f\x7f-\x9f]*/.source;
/** A picture or a clipboard's content, which `base64` may have broken into lines. */
const BASE64_STRING = /(?:\x1b]|\x9d)(?:1337|52);[^\0-\x1f\x7f-\x9f]*[\n\r][\n\r+/=\dA-Za-z]*/
  .source;
/**
 * tmux wraps other sequences, and doubles their escapes. An opener that is itself doubled starts
 * nothing, and the count has a bound, so the search is linear and needs little stack.
 */
const PASSTHROUGH = /(?<!\x1b)\x1bPtmux;[^\x1b]*(?:\x1b\x1b[^\x1b]*){0,65536}/.source;

/** The Linux console sets and resets its palette with no terminator: see console_codes(4). */
const PALETTE = /\x1b](?:P[\dA-Fa-f]{7}|R)/.source;

/**
 * Any one sequence. A control string counts only with its terminator, and the search for that stops
 * at the next escape, so an unfinished one never swallows text.
 */
export const ESCAPE = new RegExp(
  [
    CONTROL_SEQUENCE,
    `${PASSTHROUGH}${STRING_TERMINATOR}`,
    `${OPENER}(?:${ONE_LINE}|${COMMAND_STRING})${STRING_TERMINATOR}`,
    // xterm lets BEL end a string. As BEL turns up by itself too, it ends few that span lines.
    `(?:(?:\\x1b[\\]PX^_]|\\x9d)${ONE_LINE}|${BASE64_STRING})\\x07`,
    PALETTE,
    // Short forms, such as `ESC ( B`.
    /\x1b(?![[\]PX^_])[!-/]*[0-~]/.source,
    // The first character of an unfinished sequence. What follows it is text.
    /[\x1b\x9b\x9d]/.source,
  ].join('|'),
  'g',
);

/** A control string that runs to the end of a text, and that a later line may finish. */
export const OPEN_STRING = new RegExp(
  `(?:${PASSTHROUGH}|${OPENER}${COMMAND_STRING}|${BASE64_STRING})$`,
);

/** Each sequence without an ESC holds an eight-bit CSI, ST or OSC. */
function hasEightBitEscapes(text: string): boolean {
  return text.includes('\x9b') || text.includes('\x9c') || text.includes('\x9d');
}

/** A long text is searched this much at a time, so that it is fetched from memory only once. */
const WINDOW = 1 << 14;

const windowHasEscapes = (text: string): boolean =>
  text.includes('\x1b') || hasEightBitEscapes(text);

function hasEscapes(text: string): boolean {
  if (text.length <= WINDOW) return windowHasEscapes(text);
  for (let start = 0; start < text.length; start += WINDOW) {
    if (windowHasEscapes(text.slice(start, start + WINDOW))) return true;
  }
  return false;
}

const DIGIT_ZERO = 0x30;
const SEMICOLON = 0x3b;
const BRACKET = 0x5b;
const LETTER_M = 0x6d;

/** The end of the SGR sequence at the ESC at `start`, if it is one. Nearly all sequences are. */
export function sgrEnd(text: string, start: number): number | undefined {
  const { charCodeAt } = String.prototype;
  let offset = start + 1;
  if (charCodeAt.call(text, offset) !== BRACKET) return undefined;
  let unit;
  do unit = charCodeAt.call(text, ++offset);
  while (unit >= DIGIT_ZERO && unit <= SEMICOLON);
  return unit === LETTER_M ? offset + 1 : undefined;
}

function sequenceEnd(text: string, start: number): number {
  ESCAPE.lastIndex = start;
  ESCAPE.test(text);
  return ESCAPE.lastIndex;
}

/** The start and the end of each sequence, in one flat list. */
export function findSequences(text: string): number[] {
  if (hasEightBitEscapes(text)) return findEightBitToo(text);
  const edges: number[] = [];
  // Looking for one character is far faster than looking for any of seven.
  for (let start, end = 0; (start = text.indexOf('\x1b', end)) >= 0;) {
    // A terminator by itself may belong to an eight-bit opener.
    if (text[start + 1] === '\\') return findEightBitToo(text);
    edges.push(start, (end = sgrEnd(text, start) ?? sequenceEnd(text, start)));
  }
  return edges;
}

function findEightBitToo(text: string): number[] {
  const edges: number[] = [];
  ESCAPE.lastIndex = 0;
  for (let match; (match = ESCAPE.exec(text));) edges.push(match.index, ESCAPE.lastIndex);
  return edges;
}

/** What lies outside the spans of a flat list of starts and ends. */
export function textBetween(source: string, edges: number[]): string {
  let text = '';
  let start = 0;
  for (let index = 0; index < edges.length; index += 2) {
    text += source.slice(start, edges[index]);
    start = edges[index + 1];
  }
  return text + source.slice(start);
}

/**
 * Removes every escape sequence. Of an unfinished one, only the escape character goes, so the
 * result never holds a sequence.
 */
export function stripAnsi(text: string): string {
  checkText(text);
  return hasEscapes(text) ? textBetween(text, findSequences(text)) : text;
}
