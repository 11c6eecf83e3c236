// The marks that stand in the margin under `hangingPunctuation`, whole, as in
// https://www.w3.org/TR/css-text-3/#hanging-punctuation-property, but on every line.
import { clusterRuns } from '@layout/bidi';
import { HARD_BREAKS, isHardBreak, withTolerance } from '@layout/core';
import { coveringIndex } from '../spans.js';
import type { Content } from './content.js';
import type { FittedLine } from './edges.js';
import { padsIn } from './padding.js';

/** Any of them opens in one language and closes in another. */
const QUOTES = `"'‘’‚‛“”„‟«»‹›`;
const HYPHENS = '\u2010\u2011\u05be\u058a-';
const STOPS = '.,،۔։';
/** These hang only if they would not otherwise fit, as with `allow-end`. */
const IDEOGRAPHIC_STOPS = '、。，．｡､';
const MARKS = `[\\t${HARD_BREAKS}${QUOTES}${STOPS}${IDEOGRAPHIC_STOPS}${HYPHENS}]`;

export class Overhangs {
  /** By offset, the width of each mark that hangs if it starts a line, or if it ends one. */
  readonly #opening = new Map<number, number>();
  readonly #closing = new Map<number, number>();

  constructor(private readonly content: Content) {
    const { masked, advances, edges, pads, clusters, tabs, whitespace } = content;
    let beforeTab: number[] = [];
    for (const { index, 0: mark } of masked.matchAll(new RegExp(MARKS, 'g'))) {
      const span = { start: index, end: index + 1 };
      if (mark === '\t' || isHardBreak(mark.charCodeAt(0))) {
        // A quote that hangs before a tab would pull that off its stop.
        const isKeptTab = mark === '\t' && (whitespace !== 'collapse' || tabs?.has(index));
        if (isKeptTab) for (const offset of beforeTab) this.#opening.delete(offset);
        if (isKeptTab || mark !== '\t') beforeTab = [];
      } else if (
        clusters.ceil(span.end) === span.end &&
        padsIn(pads, span).length === 0 &&
        this.#isAtEdge(index)
      ) {
        // A mark that is trimmed at a line's edge is dealt with already.
        const [opens, closes] = edges.trimGains(span, true).map((gain) => gain === 0);
        if (closes) this.#closing.set(index, advances[index]);
        if (!opens || !QUOTES.includes(mark)) continue;
        this.#opening.set(index, advances[index]);
        beforeTab.push(index);
      }
    }
  }

  /** Whether a unit has its paragraph's direction. One that has not may be reordered into the line. */
  #isAtEdge(offset: number): boolean {
    const { bidi } = this.content;
    const [run] = clusterRuns(bidi, { start: offset, end: offset + 1 });
    return run.level === bidi.paragraphs[coveringIndex(bidi.paragraphs, offset)].level;
  }

  before(start: number): number {
    return this.#opening.get(start) ?? 0;
  }

  after(start: number, end: number): number {
    return start < end - 1 ? (this.#closing.get(end - 1) ?? 0) : 0;
  }

  hyphen(next: number): number {
    // A soft hyphen at the end of a span takes the paragraph's level (UAX #9, L1), so the letter is asked.
    const letter = this.content.masked[next - 1] === '\xad' ? next - 2 : next - 1;
    return this.#isAtEdge(Math.max(letter, 0)) ? this.content.edges.measureAdded('-', next) : 0;
  }

  /** Gives a line that is just fitted what hangs on its two sides. */
  settle(line: FittedLine): FittedLine {
    const { start, end, width, room } = line;
    if (start === end) return line;
    const before = this.before(start);
    const after = line.hyphenated ? this.hyphen(end) : this.after(start, end);
    const staysInside =
      IDEOGRAPHIC_STOPS.includes(this.content.masked[end - 1]) &&
      width + after <= withTolerance(room);
    if (staysInside) return { ...line, width: width + after, overhang: { before, after: 0 } };
    return { ...line, overhang: { before, after } };
  }
}
