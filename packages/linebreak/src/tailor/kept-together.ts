import type { Span } from '@layout/core';
import { Break, type Marks, Trait } from './marks.js';

/** Turns the breaks inside some spans into last resorts, and removes their hyphenation points. */
export function keepTogether(spans: readonly Span[], { breaks, traits }: Marks): void {
  // A span that touches a word is rather parted from that than cut.
  for (const { start, end } of spans) {
    for (const edge of start < end ? [start, end] : []) {
      const isInWord = !(traits[edge] & (Trait.InCluster | Trait.Gap));
      if (isInWord && breaks[edge] < Break.Free) breaks[edge] = Break.BesideKept;
    }
  }
  // In order, so that spans inside one another do not each walk the same text.
  let offset = 0;
  for (const { start, end } of spans.toSorted((one, other) => one.start - other.start)) {
    for (offset = Math.max(offset, start + 1); offset < Math.min(end, breaks.length); offset++) {
      if (breaks[offset] === Break.Discretionary) breaks[offset] = Break.None;
      else if (breaks[offset] === Break.Free || breaks[offset] === Break.BesideKept) {
        // A space is the best place that is left.
        breaks[offset] = traits[offset - 1] & Trait.Gap ? Break.AfterSlash : Break.LastResort;
      }
    }
  }
}
