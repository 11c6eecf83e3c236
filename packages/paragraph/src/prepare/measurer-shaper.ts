// Makes any measurer a shaper, so that the rest of the package measures in one way. It has no glyphs,
// and no cut changes its widths.
import { checkMeasurement, type Clusters, type Direction, type Measurer } from '@layout/core';
import type { ShapedText, Shaper, Span } from '@layout/core';
import { cellMeasurer } from '@layout/grapheme';

const SPACE = 0x20;
const SOFT_HYPHEN = 0xad;
/** A word's prefixes cost the square of its length, so a long one is measured in parts. */
const MAX_WORD_CLUSTERS = 32;

const countsCells = (measurer: Measurer): boolean =>
  measurer === cellMeasurer() || measurer === cellMeasurer({ ambiguous: 'wide' });

/** The measurer is asked when the advances are written, which happens once. */
class MeasuredSpan implements ShapedText {
  readonly fallbacks = [];

  constructor(
    private readonly measurer: Measurer,
    private readonly text: string,
    readonly start: number,
    readonly end: number,
    private readonly direction: Direction,
    private readonly clusters: Clusters | undefined,
  ) {}

  writeAdvances(_: number, advances: Float64Array, origin: number): void {
    const { measurer, text, start, end, clusters } = this;
    // A mark that is added to a text comes without clusters. It is never cut, and its user checks it.
    if (!clusters) advances[start - origin] = measurer.measure(text, start, end);
    else if (!measurer.advances) this.#measureWords(clusters, advances, origin);
    else {
      const given = measurer.advances(text, start, end, this.direction);
      for (let offset = start; offset < end; offset++) {
        if (text.charCodeAt(offset) === SOFT_HYPHEN) continue;
        advances[offset - origin] = checkMeasurement(given?.[offset - start]);
      }
    }
  }

  /** Finds each cluster's width from the prefixes of its word, which keeps kerning and joining. */
  #measureWords(clusters: Clusters, advances: Float64Array, origin: number): void {
    const { measurer, text, start, end } = this;
    // Cells add up, so each cluster can be measured alone.
    const maxClusters = countsCells(measurer) ? 1 : MAX_WORD_CLUSTERS;
    const endsWord = (offset: number): boolean =>
      text.charCodeAt(offset) === SPACE || text.charCodeAt(offset) === SOFT_HYPHEN;
    for (let wordStart = start, wordEnd: number; wordStart < end; wordStart = wordEnd) {
      wordEnd = clusters.ceil(wordStart + 1);
      if (text.charCodeAt(wordStart) === SOFT_HYPHEN) continue;
      let more = endsWord(wordStart) ? 0 : maxClusters - 1;
      while (more-- > 0 && wordEnd < end && !endsWord(wordEnd))
        wordEnd = clusters.ceil(wordEnd + 1);

      let right = checkMeasurement(measurer.measure(text, wordStart, wordEnd));
      for (let offset = wordEnd; offset > wordStart;) {
        offset = clusters.floor(offset - 1);
        const prefix = offset > wordStart ? measurer.measure(text, wordStart, offset) : 0;
        const left = Math.min(checkMeasurement(prefix), right);
        advances[offset - origin] = right - left;
        right = left;
      }
    }
  }

  markUnsafe(): void {}

  reshape(start: number, end: number): ShapedText {
    return new MeasuredSpan(this.measurer, this.text, start, end, this.direction, this.clusters);
  }
}

export function shaperOf(measurer: Measurer): Shaper {
  return {
    has: () => true,
    shape: (text: string, { start, end }: Span, direction, _, clusters) =>
      new MeasuredSpan(measurer, text, start, end, direction, clusters),
  };
}
