import type { Layout } from '../layout/types.js';

/** A paragraph or a heading to put on pages. It may have members of your own. */
export interface Block<Style = unknown> {
  /** Its lines. */
  layout: Layout<Style>;
  /** Room above it, unless it is at the top of a page. */
  spaceBefore?: number;
  /** Keeps it whole and on the page where the next block starts, as for a heading. */
  keepWithNext?: boolean;
  /** Starts it on a new page, unless it is the first on its page already. */
  breakBefore?: boolean;
}

/** A block that is only room, as for a picture. It is never parted. */
export interface RoomBlock extends Omit<Block, 'layout'> {
  /** The room that it takes. */
  height: number;
  /** It has none, which tells it from a `Block`. */
  layout?: undefined;
}

/** Options of `paginate`. */
export interface PageOptions {
  /** The room for text on each page or column. */
  height: number;
  /** The room on the first pages, in place of `height`. */
  heights?: readonly number[];
  /** The fewest lines of a paragraph at the top of a page. The default is 2. */
  widows?: number;
  /** The fewest at the bottom of one. The default is 2. */
  orphans?: number;
}

/** One page or column. */
export interface Page<Given extends Block | RoomBlock = Block> {
  /** The lines that each block has here, and where on the page their top is. Room has no lines. */
  parts: { block: Given; lines: NonNullable<Given['layout']>['lines']; y: number }[];
  /** The bottom of its last part, or of an excluded rectangle that reaches lower. */
  bottom: number;
}

/** What a `PageBreaker` is to fill next. */
export interface PageRoom {
  /** The room for text. */
  height: number;
  /** Whether later pages have more room. It then stays empty rather than break a rule. */
  isShort?: boolean;
  /**
   * What stands above it on the same page.
   * Either keeps the first block's space, and a heading keeps its first line.
   */
  follows?: 'content' | 'heading';
}
