// The room that lines are set in. A line's width may depend on its number, and on its height on the
// page, as beside a float: https://www.w3.org/TR/CSS22/visuren.html#floats
import { type Direction, withTolerance } from '@layout/core';
import type { Rect } from '../geometry.js';
import { Exclusions } from './exclusions.js';
import type { LayoutOptions } from './types.js';

/** Where in a column a line or a paragraph starts. */
export interface Place {
  /** The number of lines before it. */
  line: number;
  top: number;
}

/** The room that one line gets. */
export interface Room {
  left: number;
  top: number;
  width: number;
}

export class Column {
  readonly #widths: readonly number[];
  readonly #exclusions: Exclusions | undefined;
  /** Below this, nothing is in a line's way. */
  readonly clearFrom: number = -Infinity;
  /** The width that exclusions lie in: the greatest that any line is given. */
  readonly widest: number;

  constructor({ width, exclude }: LayoutOptions) {
    this.#widths = typeof width === 'number' ? [width] : [...width];
    this.widest =
      typeof width === 'number' ? width : width.reduce((most, each) => Math.max(most, each));
    if (!exclude) return;
    this.#exclusions = new Exclusions(exclude);
    this.clearFrom = this.#exclusions.bottom;
  }

  /** The width that the options give to the line with this number. */
  widthOf(line: number): number {
    return this.#widths[Math.min(line, this.#widths.length - 1)];
  }

  /** The widths of up to `count` lines, as line breaking takes them. */
  widthsFrom(line: number, count: number): number | readonly number[] {
    const widths = this.#widths;
    return line < widths.length - 1 ? widths.slice(line, line + count) : this.widthOf(line);
  }

  /** Whether all lines from a place on are alike, so that a paragraph there can move freely. */
  isUniformFrom({ line, top }: Place): boolean {
    return line >= this.#widths.length - 1 && top >= this.clearFrom;
  }

  /**
   * The widest free stretch for a line of this `height`. If that is narrower than the line's first
   * word, the line moves down until it is not, or until nothing is beside it.
   */
  roomFor(place: Place, height: number, direction: Direction, firstWord: () => number): Room {
    const width = this.widthOf(place.line);
    const left = direction === 'rtl' ? this.widest - width : 0;
    for (let { top } = place; ;) {
      const beside = this.#exclusions?.over({ x: left, y: top, width, height }) ?? [];
      if (beside.length === 0) return { left, top, width };
      const room = widestBetween(beside, { left, top, width }, direction);
      if (room.width > 0 && firstWord() <= withTolerance(room.width)) return room;
      top = beside.reduce((least, rect) => Math.min(least, rect.y + rect.height), Infinity);
    }
  }
}

/** The widest part of a room that no rectangle covers. Of two equal ones, it is the first to be read. */
function widestBetween(rects: readonly Rect[], whole: Room, direction: Direction): Room {
  const right = whole.left + whole.width;
  const widest = { left: whole.left, top: whole.top, width: 0 };
  let { left } = whole;
  for (const { x, width } of [...rects.toSorted((a, b) => a.x - b.x), { x: right, width: 0 }]) {
    const free = x - left;
    if (direction === 'rtl' ? free >= widest.width : free > widest.width) {
      [widest.left, widest.width] = [left, free];
    }
    left = Math.max(left, x + width);
  }
  return widest;
}
