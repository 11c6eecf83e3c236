import { type CellOptions, cellWidth } from '@layout/grapheme';
import { stripAnsi } from './escapes.js';

/**
 * The number of cells that `text` takes in a terminal. Escape sequences and controls, tabs and
 * line ends among them, take none.
 */
export function stringWidth(text: string, options?: CellOptions): number {
  return cellWidth(stripAnsi(text), options);
}
