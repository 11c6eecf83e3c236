import type { Direction, Span } from '@layout/core';
import type { Point, Rect } from '../geometry.js';
import type { ClusterBox } from '../line/clusters.js';
import type { LineBox, LineBoxes, LineFrame } from '../line/line-box.js';
import type { Content } from '../prepare/content.js';
import type { FittedLine } from '../prepare/edges.js';
import type { ParagraphStyle } from '../prepare/types.js';
import { leftOf, roomOf, shownWidth } from './align.js';
import type { Axes } from './axes.js';
import type { Stack } from './stack.js';

/**
 * A line at its place on the page: the one mapping from a line box to what users see. It adds the
 * line's origin to places, and turns offsets into the user's. It is made whenever it is asked for.
 */
export class PlacedLine<Style = unknown> implements Span {
  readonly content: Content<Style>;
  readonly fitted: FittedLine;
  readonly direction: Direction;
  readonly axes: Axes;
  readonly start: number;
  readonly end: number;
  /** Whether a soft break comes before it. */
  readonly followsWrap: boolean;
  readonly style: ParagraphStyle | undefined;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly baseline: number;
  /** The left edge of the room that it is aligned in, and the right. */
  readonly #roomLeft: number;
  readonly #roomRight: number;
  readonly #next: FittedLine | undefined;
  #box: LineBox<Style> | undefined;

  constructor(
    stack: Stack<Style>,
    paragraphIndex: number,
    index: number,
    private readonly shift: number,
    private readonly boxes: LineBoxes<Style>,
    /** How far it is from where it was laid out. */
    move: Point,
  ) {
    const { paragraph, lines, extents, tops } = stack.fitted[paragraphIndex];
    this.content = paragraph.content;
    this.fitted = lines[index];
    this.direction = paragraph.direction;
    this.axes = stack.axes;
    this.start = shift + this.fitted.start;
    this.end = shift + this.fitted.end;
    this.followsWrap = index > 0 && !lines[index - 1].last;
    this.style = paragraph.style;
    this.x = leftOf(stack, paragraphIndex, index) + move.x;
    this.y = stack.tops[paragraphIndex] + tops[index] + move.y;
    this.width = shownWidth(this.fitted, this.content);
    this.height = extents[index].height;
    this.baseline = this.y + extents[index].ascent;
    const room = roomOf(stack, paragraphIndex, index);
    this.#roomLeft = room.left + move.x;
    this.#roomRight = this.#roomLeft + room.width;
    this.#next = lines.at(index + 1);
  }

  /** Where the spaces end that were left out after it. */
  get gapEnd(): number {
    return this.shift + this.content.edges.gapEnd(this.fitted, this.#next);
  }

  /** The last offset that a caret can reach on it. */
  get hangingEnd(): number {
    return this.shift + this.content.edges.hangingEnd(this.fitted, this.#next);
  }

  get box(): LineBox<Style> {
    if (this.#box) return this.#box;
    const { content, fitted, direction } = this;
    const frame = { direction, hangingEnd: this.hangingEnd - this.shift, marker: this.#marker };
    return (this.#box = this.boxes.of(content, fitted, frame));
  }

  get #marker(): LineFrame['marker'] {
    const { marker: text, inset = 0 } = this.style ?? {};
    if (!text || !this.fitted.first) return undefined;
    const edge = this.direction === 'rtl' ? this.#roomRight - inset : this.#roomLeft + inset;
    return { text, edge: edge - this.x };
  }

  /** The nearest x that is in the line's room, or on its text. Spaces may hang past both. */
  confine(x: number): number {
    const left = Math.min(this.#roomLeft, this.x);
    return Math.min(Math.max(x, left), Math.max(this.#roomRight, this.x + this.width));
  }

  /** An offset, or the start of what an ellipsis hides if it lies in that. */
  shownOffset(offset: number): number {
    const hidden = this.fitted.ellipsis?.hidden;
    const own = this.contentOffset(offset);
    return hidden && own > hidden.start && own < hidden.end
      ? this.userOffset(hidden.start)
      : offset;
  }

  /** The user's offset for one in its content. */
  userOffset(offset: number): number {
    return offset + this.shift;
  }

  /** The offset in its content for one of the user's. */
  contentOffset(offset: number): number {
    return offset - this.shift;
  }

  /** The layout's x of a distance along the line. */
  xAt(along: number): number {
    return this.x + along;
  }

  /** The layout's y of a height above the baseline. */
  yAt(rise: number): number {
    return this.baseline - rise;
  }

  /** The page's rectangle from `left` to `right` along the line, whose top is `rise` above the baseline. */
  rect(left: number, right: number, rise: number, height: number): Rect {
    return this.axes.rectToPage({
      x: this.xAt(left),
      y: this.yAt(rise),
      width: right - left,
      height,
    });
  }

  /** The page's rectangle round its text, at the line's whole height. */
  get frame(): Rect {
    const { x, y, width, height } = this;
    return this.axes.rectToPage({ x, y, width, height });
  }

  /** Its clusters from left to right, with the layout's x and the user's offsets. */
  *clusters(): Generator<ClusterBox> {
    const { start, end, left, right, level } = this.box.clusters;
    for (let index = 0; index < start.length; index++) {
      yield {
        start: this.userOffset(start[index]),
        end: this.userOffset(end[index]),
        left: this.xAt(left[index]),
        right: this.xAt(right[index]),
        level: level[index],
      };
    }
  }
}
