// The glue of scripts that grow at other places than spaces: https://www.w3.org/TR/css-text-3/#justify-algos
//
// Chinese and Japanese grow between characters, at expansion opportunities. A line that has any of those
// gives each of them, and each space, the same room. Arabic grows at joins, and only when those are as
// long as they may be does the rest of the line grow.
import type { Span } from '@layout/core';
import type { MeasuredText } from '../measure/measured-text.js';
import { Trait } from '../tailor/marks.js';
import { Glue } from './glue.js';

/** The places between clusters where a justified line may grow, as Chinese and Japanese do. */
export interface Expansions {
  /** By offset, anything but 0 at each. */
  offsets: ArrayLike<number>;
  /** The optimal fit lets each stretch as far as a space of this width. */
  width: number;
}

/** By offset, the joins that grow before anything else does, and the `most` that each should. */
export type Joins = ReadonlyMap<number, { most: number }>;

export class GrowingGlue extends Glue {
  // Before each unit: the number of expansions, that of those and the spaces, and the most that joins take.
  readonly #expansionCounts = [0];
  readonly #placeCounts = [0];
  readonly #joinWidths = [0];

  constructor(
    text: MeasuredText,
    span: Span,
    private readonly expansions: Expansions | undefined,
    private readonly joins?: Joins,
  ) {
    super(text, span);
    const { traits } = text;
    for (let unit = span.start, index = 0; unit < span.end; unit++, index++) {
      const expands = expansions?.offsets[unit + 1] ? 1 : 0;
      const isSpace = traits[unit] & Trait.Glue && !(traits[unit] & Trait.Hidden) ? 1 : 0;
      this.#expansionCounts.push(this.#expansionCounts[index] + expands);
      this.#placeCounts.push(this.#placeCounts[index] + (expands | isSpace));
      this.#joinWidths.push(this.#joinWidths[index] + (joins?.get(unit + 1)?.most ?? 0));
    }
  }

  override growsAt(offset: number): boolean {
    return Boolean(this.expansions?.offsets[offset] || this.joins?.has(offset));
  }

  #expands(start: number, end: number): boolean {
    return this.sum(this.#expansionCounts, start, end) > 0;
  }

  /** Each expansion opportunity counts as a space. */
  override stretchable(start: number, end: number): number {
    const places = this.#expands(start, end) ? this.sum(this.#placeCounts, start, end) : 0;
    const spaces = Math.max(this.shrinkable(start, end), places * (this.expansions?.width ?? 0));
    return spaces + this.sum(this.#joinWidths, start, end);
  }

  override slackBefore(line: Span, offset: number, slack: number): number {
    if (slack <= 0) return super.slackBefore(line, offset, slack);
    const { start, end } = line;
    const expands = this.#expands(start, end);
    const hasOtherPlaces = expands || this.shrinkable(start, end) > 0;
    const toJoins = hasOtherPlaces
      ? Math.min(slack, this.sum(this.#joinWidths, start, end))
      : slack;
    const rest = slack - toJoins;
    const atOthers = expands
      ? this.share(this.#placeCounts, line, offset, rest)
      : super.slackBefore(line, offset, rest);
    return this.share(this.#joinWidths, line, offset, toJoins) + atOthers;
  }
}
