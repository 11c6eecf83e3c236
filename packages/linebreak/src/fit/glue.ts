// Where a line can grow or shrink, and by how much. The fitters rate lines by this model, and
// justification shares out a line's slack by it, so the two cannot disagree.
//
// Spaces grow and shrink in proportion to their widths, as TeX's glue does. growth.ts adds the other
// places where some scripts grow.
import type { Span } from '@layout/core';
import type { MeasuredText } from '../measure/measured-text.js';
import { Trait } from '../tailor/marks.js';

const WHITE = Trait.Gap | Trait.Blank;

/** The end of the white space at `offset`. It is indentation there, and does not stretch. */
export function skipIndentation({ traits }: MeasuredText, offset: number): number {
  while (traits[offset] & WHITE) offset++;
  return offset;
}

/** The last unit from `start` up to `end` that is not white space, or the one before `start`. */
export function lastInk({ traits }: MeasuredText, start: number, end: number): number {
  while (end > start && traits[end - 1] & WHITE) end--;
  return end - 1;
}

/**
 * The units of a line that may give. Nothing gives at the line's ends, nor up to its last tab,
 * which must stay on its stop.
 */
export function stretchableSpan(text: MeasuredText, { start, end }: Span): Span {
  const first = Math.min(skipIndentation(text, Math.max(start, text.lastTab(end))), end);
  return { start: first, end: Math.max(first, lastInk(text, first, end)) };
}

/** Whether anything in a line can grow. */
export function canStretch(text: MeasuredText, line: Span): boolean {
  const { traits, positions } = text;
  const span = stretchableSpan(text, line);
  for (let unit = span.start; unit < span.end; unit++) {
    if (traits[unit] & Trait.Glue && positions[unit + 1] > positions[unit]) return true;
  }
  return glueOf(text, span).slackBefore(span, span.end, 1) > 0;
}

export function glueOf(text: MeasuredText, span: Span): Glue {
  return text.ruler.glueOf?.(text, span) ?? new Glue(text, span);
}

/** The glue of a span, as running totals. Each method takes a part of that span. */
export class Glue {
  readonly #origin: number;
  /** Before each unit: the width of the spaces. */
  readonly #spaceWidths: number[];

  /** Whether room may be added at an offset, though no space is there. */
  growsAt?(offset: number): boolean;

  constructor(text: MeasuredText, { start, end }: Span) {
    const { traits, positions } = text;
    this.#origin = start;
    const widths = (this.#spaceWidths = new Array<number>(end - start + 1));
    let total = (widths[0] = 0);
    for (let unit = start; unit < end; unit++) {
      if (traits[unit] & Trait.Glue) total += positions[unit + 1] - positions[unit];
      widths[unit - start + 1] = total;
    }
  }

  protected sum(totals: readonly number[], start: number, end: number): number {
    return start < end ? totals[end - this.#origin] - totals[start - this.#origin] : 0;
  }

  /** The part of `slack` that goes before `offset`, if a line shares it by these weights. */
  protected share(
    weights: readonly number[],
    { start, end }: Span,
    offset: number,
    slack: number,
  ): number {
    const all = this.sum(weights, start, end);
    return all > 0 ? (slack * this.sum(weights, start, Math.min(offset, end))) / all : 0;
  }

  /** The natural width of a line's spaces. The `shrink` option is a share of this. */
  shrinkable(start: number, end: number): number {
    return this.sum(this.#spaceWidths, start, end);
  }

  /** The `stretch` option is a share of this. */
  stretchable(start: number, end: number): number {
    return this.shrinkable(start, end);
  }

  /** How much of a line's `slack` goes to its units before `offset`. */
  slackBefore(line: Span, offset: number, slack: number): number {
    return this.share(this.#spaceWidths, line, offset, slack);
  }
}
