import type { Direction, Measurer, Span } from '@layout/core';
import type { CellOptions } from '@layout/grapheme';
import type { Line, Segment, WrapOptions } from '@layout/linebreak';
import type { StyledText } from './styled-text.js';

/** How the functions that measure and cut count columns. */
export interface ColumnOptions extends CellOptions {
  /** The cells between tab stops. The default is 8. Tabs come out as spaces. */
  tabSize?: number;
}

/** The options of `wrap` in `@layout/linebreak`, and visual order. Indents may be styled. */
export interface WrapAnsiOptions extends Omit<WrapOptions, 'measurer' | 'whitespace'> {
  /**
   * `preserve`, the default, keeps runs of spaces and turns tabs into spaces up to the next stop.
   * `collapse` turns each run between words into one space. `break-spaces` also keeps the spaces
   * at a break, and lets a line break after each.
   */
  whitespace?: 'preserve' | 'collapse' | 'break-spaces';
  /** Pass `compatibleLines()` to write lines as `wrap-ansi` does. */
  compatible?: CompatibleLines;
  /**
   * Pass `visualOrder()` to reorder each finished line, for a terminal that draws everything from
   * left to right. Right-to-left paragraphs are then set flush right, with their indents there.
   */
  visual?: VisualOrder;
}

/** What `visualOrder` gives. */
export interface VisualOrder {
  /** The direction of paragraphs. With `auto`, the first letter of each decides. */
  readonly direction: Direction | 'auto';
  /** @internal */
  prepare(plain: string, options: WrapAnsiOptions): LineOrder;
}

/** What `compatibleLines` gives. */
export interface CompatibleLines {
  /** Whether the spaces at the two ends of each paragraph go. */
  readonly trim: boolean;
  /** @internal */
  order: LineOrder;
  /** @internal */
  mask(plain: string): string;
  /** @internal */
  measurer(plain: string, options: CellOptions): Measurer | undefined;
  /** @internal */
  shortcut(options: WrapAnsiOptions): Shortcut | undefined;
}

/**
 * What a shortcut knows of a line.
 * @internal
 */
export type PlainLine = Pick<Line, 'start' | 'end' | 'width' | 'room' | 'first' | 'last'>;

/**
 * A quick way to the lines of the commonest paragraphs.
 * @internal
 */
export interface Shortcut {
  /** The values of each option that it can serve. */
  serves: Record<string, unknown[]>;
  /** Where a paragraph's lines end, or undefined if it takes the general path to tell. */
  lineEnds(plain: string, columns: number): number[] | undefined;
  /** Whether the spaces at a break stay. */
  keepsSpaces: boolean;
  draw(styled: StyledText, line: PlainLine, segments: Segment[], nextStart: number): AnsiLine;
}

/**
 * Draws the lines of one text, which must come in turn.
 * @internal
 */
export interface LineOrder {
  draw(styled: StyledText, line: Line, segments: Segment[], nextStart: number): AnsiLine;
  place(drawn: AnsiLine, line: Line, align: string, indent: Indent): void;
}

/** @internal */
export type Indent = Pick<AnsiLine, 'text' | 'width'>;

/** One wrapped line. Its span runs from its first to its last character in the source. */
export interface AnsiLine extends Span {
  /** What to print: indent, padding and text, with every style closed at the end. */
  text: string;
  /** The cells that `text` takes. */
  width: number;
}
