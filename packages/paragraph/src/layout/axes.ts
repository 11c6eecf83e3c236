// Lines are laid out in their own coordinates: x runs along a line, and y across the lines. In vertical text the
// page's are a quarter turn from those: https://www.w3.org/TR/css-writing-modes-4/#abstract-box
import type { Point, Rect } from '../geometry.js';

export class Axes {
  constructor(
    readonly isVertical: boolean,
    /** The layout's height. In vertical text, that is the page's x of the first line's right edge. */
    private readonly height: number,
  ) {}

  toPage(x: number, y: number): Point {
    return this.isVertical ? { x: this.height - y, y: x } : { x, y };
  }

  rectToPage(rect: Rect): Rect {
    if (!this.isVertical) return rect;
    const { x, y, width, height } = rect;
    return { x: this.height - y - height, y: x, width: height, height: width };
  }

  fromPage(point: Point): Point {
    return this.isVertical ? { x: point.y, y: this.height - point.x } : point;
  }

  /** The move that puts the top left corner of the lines from `top` to `bottom` at a point of the page. */
  moveTo({ x, y }: Point, top: number, bottom = this.height): Point {
    return this.isVertical ? { x: y, y: this.height - bottom - x } : { x, y: y - top };
  }
}
