// Beside an exclusion, a line's width depends on its height, and its height on what fits in it. So we
// guess the heights of the coming lines, fit them, and keep those that the guess gave the right width.
// The first that it did not gives the next guess.
import { withOptions } from '@layout/core';
import type { FittedLine } from '../prepare/edges.js';
import type { Paragraph } from '../prepare/paragraphs.js';
import type { Column, Place, Room } from './column.js';
import { fitPart } from './fit-part.js';
import { lineExtent } from './heights.js';
import type { LayoutOptions } from './types.js';

/** This many lines are fitted together. The last half of them only help to choose the first. */
const WINDOW = 64;

/** Fits a paragraph's lines from the top, for as long as an exclusion may be beside them. */
export class LinesBesideExclusions {
  readonly lines: FittedLine[] = [];
  readonly rooms: Room[] = [];
  /** Where the text goes on that is not fitted yet, if any is left. */
  rest: number | undefined;
  #top: number;

  constructor(
    private readonly paragraph: Paragraph,
    private readonly options: LayoutOptions,
    private readonly column: Column,
    private readonly place: Place,
  ) {
    this.rest = paragraph.start;
    this.#top = place.top;
    // Each round keeps a line, or else raises the guess to a height that the line has. So this ends.
    let guess = this.#heightOf({ start: paragraph.start, end: paragraph.start });
    while (this.rest !== undefined && this.#top < column.clearFrom)
      guess = this.#tryGuess(this.rest, guess);
  }

  /** Keeps the lines from `start` on that a guess of their height fits rightly, and gives the next guess. */
  #tryGuess(start: number, guess: number): number {
    const { content, end } = this.paragraph;
    const first = this.#roomFor(start, guess);
    const widths = this.#widthsUnder(first, guess, Math.min(WINDOW, end - start + 1));
    const fitted = fitPart(content, { start, end, maxLines: WINDOW }, this.options, widths);
    for (const [index, line] of fitted.entries()) {
      if (index > 0) this.rest = line.start;
      const height = this.#heightOf(line);
      // A first line that is lower than the guess stays, or two guesses could take turns for ever.
      const room = index === 0 && height <= guess ? first : this.#roomFor(line.start, height);
      const isRight = room.width === widths[Math.min(index, widths.length - 1)];
      if (!isRight || (fitted.length === WINDOW && index === WINDOW / 2)) return height;
      this.lines.push(line);
      this.rooms.push(room);
      this.#top = room.top + height;
    }
    this.rest = undefined;
    return guess;
  }

  #heightOf(line: { start: number; end: number }): number {
    const isTop = this.place.line + this.lines.length === 0;
    return lineExtent(this.paragraph.content, line, this.options, isTop).height;
  }

  /** The room of the next line, if it starts at this offset and has this height. */
  #roomFor(start: number, height: number): Room {
    const { content, end, direction } = this.paragraph;
    const firstWordWidth = (): number => {
      const narrowest = withOptions(this.options, { fit: 'greedy', overflow: 'keep' } as const);
      const [line] = fitPart(content, { start, end, maxLines: 1 }, narrowest, 0);
      return line.indent + line.width;
    };
    const place = { line: this.place.line + this.lines.length, top: this.#top };
    return this.column.roomFor(place, height, direction, firstWordWidth);
  }

  /** The widths of `count` lines of one height, from a first one down. */
  #widthsUnder(first: Room, height: number, count: number): number[] {
    const widths = [first.width];
    for (let room = first; widths.length < count; widths.push(room.width)) {
      const line = this.place.line + this.lines.length + widths.length;
      room = this.column.roomFor(
        { line, top: room.top + height },
        height,
        this.paragraph.direction,
        () => 0,
      );
    }
    // The last width repeats, and lines of one width are quicker to fit.
    while (widths.at(-1) === widths.at(-2)) widths.pop();
    return widths;
  }
}
