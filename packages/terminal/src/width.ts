import { type CellOptions, cellWidth, printableWidth } from '@layout/grapheme';
import { sgrEnd } from './escapes.js';
import { StyledText } from './styled-text.js';
import { checkTabSize, expandTabs } from './tabs.js';
import type { ColumnOptions } from './types.js';

const ESC = 0x1b;
const SPACE = 0x20;
const TILDE = 0x7e;

/** The width of the commonest styled text, printable ASCII and SGR, or undefined for any other. */
function colouredAsciiWidth(text: string): number | undefined {
  const { charCodeAt } = String.prototype;
  const { length } = text;
  let width = length;
  for (let offset = 0; offset < length; offset++) {
    const unit = charCodeAt.call(text, offset);
    if (unit >= SPACE && unit <= TILDE) continue;
    const end = unit === ESC ? sgrEnd(text, offset) : undefined;
    if (end === undefined) return undefined;
    width -= end - offset;
    offset = end - 1;
  }
  return width;
}

/** The width of a text that has no controls, or is coloured ASCII. It is undefined for any other. */
export const uncontrolledWidth = (text: string, options?: CellOptions): number | undefined =>
  printableWidth(text, options) ?? colouredAsciiWidth(text);

/**
 * The number of cells that `text` takes in a terminal. A tab reaches to the next stop. Escape
 * sequences and other controls take none, line ends among them. An overstrike counts once.
 */
export function stringWidth(text: string, options?: ColumnOptions): number {
  if (options?.tabSize !== undefined) checkTabSize(options.tabSize);
  return (
    uncontrolledWidth(text, options) ??
    cellWidth(new StyledText(expandTabs(text, options)).plain, options)
  );
}
