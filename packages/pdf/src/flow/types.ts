import type {
  LayoutOptions,
  PageOptions,
  Paint,
  ParagraphOptions,
  Rect,
  Run,
} from '@layout/paragraph';

/** Options of `writeText`: those of `prepareParagraph` and `layoutParagraph`, and these. */
export interface WriteOptions<Style = unknown>
  extends
    ParagraphOptions<Style>,
    Omit<LayoutOptions, 'width'>,
    Pick<PageOptions, 'widows' | 'orphans'> {
  /** Gives the colours, decorations and links of each style. */
  paint?: Paint<Style>;
  /** The left edge of the text, or in vertical text the right. The default is the document's position. */
  x?: number;
  /** The top of the text. The default is the document's position. */
  y?: number;
  /** The length of the lines of all columns together. By default they reach the margin. */
  width?: number;
  /** The default is 1. */
  columns?: number;
  /** The room between two columns. The default is 18. */
  columnGap?: number;
  /** Called for each inline box, while its page is the current one. A promise that it gives is awaited. */
  onBox?(run: Run<Style>, rect: Rect): unknown;
  /** In a tagged document: an element from `document.struct`, to hold the paragraphs in place of a `Document`. */
  structParent?: object;
}
