import type { Direction, Span } from '@layout/core';
import type { WrapOptions } from '@layout/linebreak';

/** The options of `wrap` in `@layout/linebreak`, and those for visual order. Indents may be styled. */
export interface WrapAnsiOptions extends Omit<WrapOptions, 'measurer' | 'whitespace'> {
  /**
   * `preserve`, the default, keeps runs of spaces and turns tabs into spaces up to the next stop.
   * `collapse` turns each run between words into one space.
   */
  whitespace?: 'preserve' | 'collapse';
  /**
   * Reorders each finished line, for a terminal that draws everything from left to right, and sets
   * right-to-left paragraphs flush right with their indents on that side. Off by default.
   */
  visual?: boolean;
  /** The direction of paragraphs under `visual`. With `auto`, the default, the first letter decides. */
  direction?: Direction | 'auto';
}

/** One wrapped line. Its span runs from its first to its last character in the source. */
export interface AnsiLine extends Span {
  /** What to print: indent, padding and text, with every style closed at the end. */
  text: string;
  /** The cells that `text` takes. */
  width: number;
}
