import { checkText } from '@layout/core';
import { type CellOptions, cellWidth } from '@layout/grapheme';
import { hasEscapes, stripAnsi } from './escapes.js';

const ESC = 0x1b;
const SPACE = 0x20;
const DIGIT_ZERO = 0x30;
const SEMICOLON = 0x3b;
const BRACKET = 0x5b;
const LETTER_M = 0x6d;
const TILDE = 0x7e;

/** The width of the commonest styled text, printable ASCII and SGR, or undefined for any other. */
function colouredAsciiWidth(text: string): number | undefined {
  const { charCodeAt } = String.prototype;
  const { length } = text;
  let width = 0;
  for (let offset = 0; offset < length; offset++) {
    let unit = charCodeAt.call(text, offset);
    if (unit >= SPACE && unit <= TILDE) {
      width++;
      continue;
    }
    if (unit !== ESC || charCodeAt.call(text, ++offset) !== BRACKET) return undefined;
    do unit = charCodeAt.call(text, ++offset);
    while (unit >= DIGIT_ZERO && unit <= SEMICOLON);
    if (unit !== LETTER_M) return undefined;
  }
  return width;
}

/**
 * The number of cells that `text` takes in a terminal. Escape sequences and controls, tabs and
 * line ends among them, take none.
 */
export function stringWidth(text: string, options?: CellOptions): number {
  checkText(text);
  if (!hasEscapes(text)) return cellWidth(text, options);
  const width = options === undefined ? colouredAsciiWidth(text) : undefined;
  return width ?? cellWidth(stripAnsi(text), options);
}
