/** A point in a layout. */
export interface Point {
  /** The distance from the left edge. */
  x: number;
  /** The distance from the top. */
  y: number;
}

/** A rectangle in a layout, by its top left corner. */
export interface Rect extends Point {
  /** Zero for a caret. */
  width: number;
  /** From `y` downwards. */
  height: number;
}
