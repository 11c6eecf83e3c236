import { LINK, type Style, withAttribute, without } from './style.js';

const DIGIT_ZERO = 0x30;
const COLON = 0x3a;
const SEMICOLON = 0x3b;
const BRACKET = 0x5b;
const LETTER_M = 0x6d;
const CSI = 0x9b;

const FONT_OFF = 10;
const UNDERLINE_OFF = 24;
const FOREGROUND_OFF = 39;
const BACKGROUND_OFF = 49;
const SCRIPT_OFF = 75;

// prettier-ignore
const OTHER_CLOSERS: Record<number, number | undefined> = {
  1: 22, 2: 22, // bold, faint
  3: 23, 20: 23, // italic, Fraktur
  4: UNDERLINE_OFF, 21: UNDERLINE_OFF, // single, double
  5: 25, 6: 25, // slow and fast blink
  7: 27, 8: 28, 9: 29, // inverse, hidden, crossed out
  26: 50, // proportional spacing
  51: 54, 52: 54, 53: 55, // framed, encircled, overlined
  58: 59, // underline colour
  73: SCRIPT_OFF, 74: SCRIPT_OFF, // superscript, subscript
};

/** The SGR code that switches `code` off, if `code` switches something on. */
function closerOf(code: number): number | undefined {
  if ((code >= 30 && code <= 38) || (code >= 90 && code <= 97)) return FOREGROUND_OFF;
  if ((code >= 40 && code <= 48) || (code >= 100 && code <= 107)) return BACKGROUND_OFF;
  if (code >= 11 && code <= 19) return FONT_OFF;
  return code >= 60 && code <= 64 ? 65 : OTHER_CLOSERS[code];
}

/** Whether a new one of the codes that `closer` ends replaces the last. All others add up. */
function isExclusive(closer: number): boolean {
  return [FOREGROUND_OFF, BACKGROUND_OFF, UNDERLINE_OFF, FONT_OFF, SCRIPT_OFF].includes(closer);
}

/** A code with arguments: after colons, or a colour with 2 and three values, or with 5 and one. */
const WITH_ARGUMENTS = /\d*:[\d:]*|\d+(?:;0*2\b(?:;\d*){0,3}|(?:;\d*){0,2})/y;

/** A colour with all of its values. Terminals disagree on any other, so none is followed. */
const WHOLE_COLOR = /^\d+(?:[:;]0*5[:;]\d*|;0*2(?:;\d*){3}|:0*2(?::\d*){3,})$/;

/** Applies the parameters of an SGR sequence, which lie between `start` and `end`. */
function applyCodes(before: Style, source: string, start: number, end: number): Style {
  const { charCodeAt } = String.prototype;
  let style = before;
  for (let offset = start; offset <= end; start = ++offset) {
    let code = 0;
    let unit;
    while ((unit = charCodeAt.call(source, offset)) >= DIGIT_ZERO && unit < COLON) {
      code = code * 10 + unit - DIGIT_ZERO;
      offset++;
    }
    let on: number | string = code;
    const isColor = code === 38 || code === 48 || code === 58;
    if (unit === COLON || isColor) {
      WITH_ARGUMENTS.lastIndex = start;
      WITH_ARGUMENTS.test(source);
      on = source.slice(start, (offset = WITH_ARGUMENTS.lastIndex));
      if (/^0*4:0+$/.test(on)) code = UNDERLINE_OFF;
    }
    // Private sequences, such as `CSI > 4 m`, end in the same letter.
    if (offset < end && charCodeAt.call(source, offset) !== SEMICOLON) return before;
    if (isColor && !WHOLE_COLOR.test(on as string)) {
      // Without colons, there is no telling where the next code starts.
      if (unit === COLON) continue;
      break;
    }
    const off = closerOf(code);
    style = off
      ? withAttribute(style, isExclusive(off) ? off : code, on, off)
      : without(style, code);
  }
  return style;
}

/** The start of a hyperlink, with the first character of its target if it has one. */
const LINK_START = /^(?:\x1b]|\x9d)8;[^;\x07\x1b\x9c]*;([^\x07\x1b\x9c])?/;

/** The style after the escape sequence between `start` and `end`. */
export function applyEscape(style: Style, source: string, start: number, end: number): Style {
  const { charCodeAt } = String.prototype;
  if (charCodeAt.call(source, end - 1) === LETTER_M) {
    if (charCodeAt.call(source, start) === CSI)
      return applyCodes(style, source, start + 1, end - 1);
    if (charCodeAt.call(source, start + 1) === BRACKET) {
      return applyCodes(style, source, start + 2, end - 1);
    }
  }
  const sequence = source.slice(start, end);
  const link = LINK_START.exec(sequence);
  if (!link) return style;
  return link[1] ? withAttribute(style, LINK, sequence, LINK) : without(style, LINK);
}

/** Whether a sequence is an SGR or a hyperlink, whose effect a `Style` holds. */
export function setsStyle(sequence: string): boolean {
  return /^(?:\x1b\[|\x9b)[\d:;]*m/.test(sequence) || LINK_START.test(sequence);
}
