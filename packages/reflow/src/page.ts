import { cellWidth } from '@layout/grapheme';
import { trimBlankEnd } from './cursor.js';
import type { Settings } from './options.js';

/** The lines of the input, measured against the width. */
export class Page {
  readonly #lines: readonly string[];
  readonly #width: number;
  readonly #settings: Settings;

  constructor(lines: readonly string[], width: number, settings: Settings) {
    this.#lines = lines;
    this.#width = width;
    this.#settings = settings;
  }

  /** All that stands before this content on its line. */
  prefixOf(index: number, content: string): string {
    return this.#lines[index].slice(0, -content.length);
  }

  roomAfter(prefix: string): number {
    return Math.max(0, this.#width - this.widthOf(prefix));
  }

  /** Blanks at the end of a line do not count. */
  fits(index: number): boolean {
    return this.widthOf(trimBlankEnd(this.#lines[index])) <= this.#width;
  }

  widthOf(text: string): number {
    const { ambiguous, tabSize } = this.#settings;
    return text
      .split('\t')
      .map((part) => cellWidth(part, { ambiguous }))
      .reduce((column, next) => column + tabSize - (column % tabSize) + next);
  }
}
