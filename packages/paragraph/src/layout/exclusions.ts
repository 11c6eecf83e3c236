import { withTolerance } from '@layout/core';
import type { Rect } from '../geometry.js';

/** The rectangles that text flows round, as an interval tree: a range of them is a node, named by its middle one. */
export class Exclusions {
  /** From the top down. */
  readonly #rects: readonly Rect[];
  /** By node: the lowest bottom edge in it. */
  readonly #bottoms: number[];
  /** The lowest of all. */
  readonly bottom: number;

  constructor(rects: readonly Rect[]) {
    this.#rects = rects
      .filter(({ width, height }) => width > 0 && height > 0)
      .sort((a, b) => a.y - b.y);
    this.#bottoms = this.#rects.map(({ y, height }) => y + height);
    this.bottom = this.#noteBottoms(0, this.#rects.length);
  }

  #noteBottoms(first: number, stop: number): number {
    if (first === stop) return -Infinity;
    const node = (first + stop) >> 1;
    const below = Math.max(this.#noteBottoms(first, node), this.#noteBottoms(node + 1, stop));
    return (this.#bottoms[node] = Math.max(this.#bottoms[node], below));
  }

  /** Those that overlap an area, from the top down. */
  over({ x, y, width, height }: Rect): Rect[] {
    const found: Rect[] = [];
    const search = (first: number, stop: number): void => {
      const node = (first + stop) >> 1;
      if (first === stop || this.#bottoms[node] <= withTolerance(y)) return;
      search(first, node);
      const rect = this.#rects[node];
      if (withTolerance(rect.y) >= y + height) return;
      if (withTolerance(y) < rect.y + rect.height && x < rect.x + rect.width && rect.x < x + width)
        found.push(rect);
      search(node + 1, stop);
    };
    search(0, this.#rects.length);
    return found;
  }
}
