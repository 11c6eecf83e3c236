import type { Direction } from '@layout/core';

/** A place between two grapheme clusters of the source text. */
export interface Caret {
  /** A UTF-16 offset. One inside a cluster counts as the cluster's start. */
  offset: number;
  /**
   * At a soft break or a change of direction, one offset has two places. `upstream` is the one
   * beside the character before it, and `downstream` the one beside the character after it.
   */
  affinity: 'upstream' | 'downstream';
  /**
   * Where a line wraps beside text of the other direction, one offset has a third place: the edge of
   * the line, which is not beside its character. This is set for a caret there.
   */
  atLineEdge?: boolean;
  /** The x that moving up or down could not reach on this line. The next such move aims for it. */
  goalX?: number;
  /**
   * Set when `left` or `right` has brought the caret into a paragraph of the other direction: the
   * direction of the text that it came from. The key then goes on the same way through the lines.
   */
  flow?: Direction;
}

/**
 * `left` and `right` are visual, by clusters or by words. `lineStart` and `lineEnd` go to the ends of
 * the line's span, and `start` and `end` to those of the text.
 */
// prettier-ignore
export type CaretMove =
  | 'left' | 'right' | 'wordLeft' | 'wordRight' | 'up' | 'down'
  | 'lineStart' | 'lineEnd' | 'start' | 'end';
