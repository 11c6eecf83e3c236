// The page works in the coordinates of the lines, as CSS's logical properties do: x runs along a line, and y across
// the lines. In vertical text those are a quarter turn from the screen's.
import type { Point, Rect } from '@layout/paragraph';

export class Axes {
  constructor(
    readonly isVertical: boolean,
    /** In vertical text, the x of the right edge, where the lines start. */
    private readonly right: number,
  ) {}

  toPage(rect: Rect): Rect {
    const { x, y, width, height } = rect;
    if (!this.isVertical) return rect;
    return { x: this.right - y - height, y: x, width: height, height: width };
  }

  toLines(rect: Rect): Rect {
    const { x, y, width, height } = rect;
    if (!this.isVertical) return rect;
    return { x: y, y: this.right - x - width, width: height, height: width };
  }

  /** `toPage` as an SVG transform. */
  get transform(): string {
    return this.isVertical ? `matrix(0 1 -1 0 ${this.right} 0)` : '';
  }

  /** A size for the other kind of coordinates, whichever it is given in. */
  turn({ width, height }: Size): Size {
    return this.isVertical ? { width: height, height: width } : { width, height };
  }
}

export type Size = Pick<Rect, 'width' | 'height'>;

const isVertical = (element: Element): boolean =>
  getComputedStyle(element).writingMode === 'vertical-rl';

/** A rectangle of the screen, in the coordinates of the lines in an element. */
export function rectIn(element: Element, { x, y, width, height }: Rect): Rect {
  const box = element.getBoundingClientRect();
  const axes = new Axes(isVertical(element), box.width);
  return axes.toLines({ x: x - box.x, y: y - box.y, width, height });
}

export const pointerIn = (element: Element, { clientX, clientY }: MouseEvent): Point =>
  rectIn(element, { x: clientX, y: clientY, width: 0, height: 0 });

/** What a scroller shows: its size along the lines and across them, and how far it has scrolled across them. */
export function viewOf(scroller: Element): Size & { y: number } {
  const { clientWidth, clientHeight, scrollLeft, scrollTop } = scroller;
  return isVertical(scroller)
    ? { y: -scrollLeft, width: clientHeight, height: clientWidth }
    : { y: scrollTop, width: clientWidth, height: clientHeight };
}

export function scrollAcross(scroller: Element, y: number): void {
  if (isVertical(scroller)) scroller.scrollLeft = -y;
  else scroller.scrollTop = y;
}

/** Moves an element that is positioned absolutely. */
export function place({ style }: HTMLElement, { x, y }: Point): void {
  style.insetInlineStart = `${x}px`;
  style.insetBlockStart = `${y}px`;
}

const VERTICAL_KEYS: Partial<Record<string, string>> = {
  ArrowDown: 'ArrowRight',
  ArrowUp: 'ArrowLeft',
  ArrowLeft: 'ArrowDown',
  ArrowRight: 'ArrowUp',
};

/** The key that would do the same in horizontal text. */
export const keyInLines = ({ isVertical }: Axes, key: string): string =>
  (isVertical && VERTICAL_KEYS[key]) || key;
