// Asking a canvas is slow, so only whole words are measured up front. The places inside a word are
// estimated from its letters, and measured when a break, a style or a caret needs them.
import {
  checkMeasurement,
  firstIndex,
  type ShapedText,
  type Shaper,
  type Span,
} from '@layout/core';
import { markInsideClusters } from '@layout/grapheme';
import { applyState, type CanvasContext, enterState, type TextState } from './state.js';
import { forEachWord, joinedSlice } from './words.js';

const MAX_REMEMBERED = 65_536;
const MAX_REMEMBERED_LENGTH = 80;

interface MeasuredWord {
  width: number;
  /** An estimate for each unit. They add up to `width`. */
  advances: number[] | undefined;
}

export class CanvasShaper implements Shaper {
  readonly #words = new Map<string, MeasuredWord>();
  #isInBatch = false;
  #toRestore: TextState | undefined;

  constructor(
    readonly context: CanvasContext,
    readonly state: TextState,
  ) {}

  has(): boolean {
    return true;
  }

  shape(text: string, span: Span, _: unknown, isSpaced: boolean): ShapedText {
    return new CanvasText(this, text, span, isSpaced);
  }

  /** Sets the context up at most once for all the measuring in `work`, and then leaves it as it was. */
  batch<Result>(work: () => Result): Result {
    if (this.#isInBatch) return work();
    this.#isInBatch = true;
    try {
      return work();
    } finally {
      if (this.#toRestore) applyState(this.context, this.#toRestore);
      [this.#isInBatch, this.#toRestore] = [false, undefined];
    }
  }

  measureText(text: string): ReturnType<CanvasContext['measureText']> {
    if (!this.#isInBatch) return this.batch(() => this.measureText(text));
    this.#toRestore ??= enterState(this.context, this.state);
    return this.context.measureText(text);
  }

  word(text: string): MeasuredWord {
    let word = this.#words.get(text);
    if (!word) {
      word = { width: checkMeasurement(this.measureText(text).width), advances: undefined };
      if (this.#words.size >= MAX_REMEMBERED) this.#words.clear();
      // A slice of the caller's text would keep all of that alive, so the key is cut from a copy.
      if (text.length <= MAX_REMEMBERED_LENGTH) this.#words.set(` ${text}`.slice(1), word);
    }
    return word;
  }

  /** Shares a word's width among its clusters, as wide as their first letters are alone. */
  estimate(text: string, width: number): number[] {
    const advances = new Array<number>(text.length).fill(0);
    const inside = markInsideClusters(text);
    let total = 0;
    for (let start = 0; start < text.length && text.length > 1; start++) {
      if (inside?.[start]) continue;
      total += advances[start] = this.word(
        String.fromCodePoint(text.codePointAt(start) ?? 0),
      ).width;
    }
    if (total === 0) advances[0] = total = 1;
    for (let unit = 0; unit < text.length; unit++)
      advances[unit] = (advances[unit] * width) / total;
    return advances;
  }
}

class CanvasText implements ShapedText {
  readonly start: number;
  readonly end: number;
  readonly fallbacks = [];
  /** Where each word starts, and then where the last ends. */
  readonly #edges: number[];

  constructor(
    private readonly shaper: CanvasShaper,
    private readonly text: string,
    span: Span,
    private readonly isSpaced: boolean,
  ) {
    this.start = span.start;
    this.end = span.end;
    this.#edges = [span.start];
    forEachWord(text, span, isSpaced, (_, end) => this.#edges.push(end));
  }

  #advancesOf(index: number): number[] {
    const { shaper, text } = this;
    const [start, end] = [this.#edges[index], this.#edges[index + 1]];
    if (text[start] === '\u00ad') return [];
    const word = shaper.word(joinedSlice(text, start, end));
    return (word.advances ??= shaper.estimate(text.slice(start, end), word.width));
  }

  writeAdvances(_: number, advances: Float64Array, origin: number): void {
    const edges = this.#edges;
    this.shaper.batch(() => {
      // Every other word is a space.
      let space: number | undefined;
      for (let index = 0; index + 1 < edges.length; index++) {
        const first = edges[index] - origin;
        if (edges[index + 1] === edges[index] + 1 && this.text[edges[index]] === ' ') {
          advances[first] = space ??= this.shaper.word(' ').width;
          continue;
        }
        const widths = this.#advancesOf(index);
        for (let unit = 0; unit < widths.length; unit++) advances[first + unit] = widths[unit];
      }
    });
  }

  markUnsafe(unsafe: Uint8Array): void {
    unsafe.fill(1, this.start, this.end);
    for (const edge of this.#edges) unsafe[edge] = 0;
  }

  reshape(start: number, end: number): ShapedText {
    return new CanvasText(this.shaper, this.text, { start, end }, this.isSpaced);
  }

  correction(offset: number): number {
    const edges = this.#edges;
    const index = firstIndex(edges.length, (at) => edges[at] > offset) - 1;
    const start = edges[index];
    if (start === offset) return 0;
    const widthUpTo = (end: number): number =>
      this.shaper.word(joinedSlice(this.text, start, end)).width;
    const estimate = this.#advancesOf(index)
      .slice(0, offset - start)
      .reduce((sum, each) => sum + each, 0);
    return Math.min(widthUpTo(offset), widthUpTo(edges[index + 1])) - estimate;
  }
}
