import type { Direction, FontChange, Hyphenator, Measurer, Span } from '@layout/core';
import type { PrepareOptions } from '@layout/linebreak';

/** Room in a line for something that is not text, such as a picture. */
export interface InlineBox {
  /** The room that it takes along the line. */
  width: number;
  /** Its whole height. A line grows to hold it. */
  height: number;
  /** How far below its top the text's baseline passes. The default is its height. */
  baseline?: number;
}

/** Where a line goes. `start` and `end` follow its paragraph's direction. */
export type Alignment = 'start' | 'end' | 'left' | 'right' | 'center' | 'justify';

/** A place that a tab reaches to. */
export interface TabStop {
  /** Its distance from the side where the paragraph starts. */
  at: number;
  /** What lies there, of the text up to the next tab: by default its start. */
  align?: 'start' | 'end' | 'center' | 'decimal';
  /** The decimal separator. The default is `.`. */
  separator?: string;
  /** Is repeated to fill the tab, as dots are in a table of contents. */
  leader?: string;
}

/** What a paragraph may have of its own. The first seven take the place of the options of the same name. */
export interface ParagraphStyle {
  /** Where its lines go between the two sides. */
  align?: Alignment;
  /** Room before its first line. */
  indent?: number;
  /** Room before each of its other lines. */
  hangingIndent?: number;
  /** Its direction. `auto` follows its first strong letter. */
  direction?: Direction | 'auto';
  /** The height of its lines, as a length. */
  lineHeight?: number;
  /** The height of its lines, as a multiple of the largest size on each. */
  lineSpacing?: number;
  /** The places that its tabs reach to. */
  tabStops?: readonly TabStop[];
  /** Moves all its lines in from the side where it starts. */
  inset?: number;
  /** Room above it. That of two neighbours adds up. */
  spaceBefore?: number;
  /** Room below it. */
  spaceAfter?: number;
  /** Tells `paginate` to keep it whole, and on the page where the next paragraph starts. */
  keepWithNext?: boolean;
  /** A bullet or a number that hangs before its `inset`. It is not part of the text. */
  marker?: string;
  /** Its structure type in a tagged PDF, such as `H1` or `BlockQuote`. */
  tag?: string;
}

/** A range of the text with its own font, style or box. */
export interface StyledSpan<Style = unknown> extends Span {
  /** Measures this range in place of the paragraph's measurer. */
  measurer?: Measurer;
  /** Changes the measurer in force. Spans that overlap are merged, property by property. */
  font?: FontChange;
  /** Any value. It comes back on this range's runs. */
  style?: Style;
  /** Takes the place of the range's text, often one U+FFFC. A line may break on either side. */
  box?: InlineBox;
  /** Room after each cluster, in place of the paragraph's. */
  letterSpacing?: number;
  /** Room added to each space, in place of the paragraph's. */
  wordSpacing?: number;
  /** Room before its first cluster and after its last, which its background covers. */
  padding?: number;
  /** No line breaks inside it, unless it is wider than a line. */
  keepTogether?: boolean;
  /** A reading, set at half size over the range, or to its right in vertical text. The range is kept together. */
  ruby?: string;
  /** For each paragraph that starts in this range. Spans that overlap are merged, as for `font`. */
  paragraph?: ParagraphStyle;
  /** Raises the text by this length, or lowers it if negative. */
  baselineShift?: number;
  /** The height that this text asks for. A line grows to hold it. */
  lineHeight?: number;
  /** In place of `lineHeight`: that height as a multiple of this text's size. */
  lineSpacing?: number;
  /** Hyphenates the words that start in this range. With `null` or `false`, they stay whole. */
  hyphenator?: Hyphenator | null | false;
}

/** Options of `prepareParagraph`: those of `prepareText`, and these. */
export interface ParagraphOptions<Style = unknown> extends PrepareOptions {
  /** With `auto`, the default, each paragraph follows its first letter of strong direction. */
  direction?: Direction | 'auto';
  /**
   * Ranges with their own measurer, style or box, in any order. Where they overlap, the last one
   * that gives a property sets it. An edge inside a grapheme cluster moves to the cluster's end.
   */
  spans?: readonly StyledSpan<Style>[];
  /** Room after each cluster, as in CSS. It turns optional ligatures off, and parts no joined script. */
  letterSpacing?: number;
  /** Room added to each space and no-break space. */
  wordSpacing?: number;
  /**
   * `trim` takes the blank half from full-width punctuation where two marks meet, as CSS's
   * `text-spacing-trim: normal` does. The default is `full`.
   */
  punctuation?: 'full' | 'trim';
  /** With `vertical-rl`, lines run down and follow each other from right to left. It needs a font from `loadFont`. */
  writingMode?: 'horizontal-tb' | 'vertical-rl';
  /** Tabs are then kept, whatever `whitespace` says. Past the last stop, they go by `tabSize`. */
  tabStops?: readonly TabStop[];
}

/** A measured text, ready to be laid out at any width. */
export interface PreparedParagraph<Style = unknown> {
  /** The text that was prepared. */
  readonly text: string;
  /** The spans that it was prepared with. */
  readonly spans: readonly StyledSpan<Style>[];
  /** The narrowest width at which no word is cut. */
  readonly minContentWidth: number;
  /** The narrowest width at which no line wraps. */
  readonly maxContentWidth: number;
}
