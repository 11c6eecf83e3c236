import { Break, Trait } from '../marks.js';
import { Pool } from '../pool.js';
import type { Track } from '../track.js';
import type { Paragraph } from './options.js';

/** Up to this many breaks on a line, every one is tried, and the optimum is exact. */
const MOST_SEARCHED = 100;
/** On longer lines, only the breaks this close to a likely end are. That keeps the search linear. */
const REACH = 16;

/**
 * The places where the search may break one paragraph, after an entry for its start. Greedy's
 * breaks are always among them, so the search always finds a way through.
 */
export class Candidates {
  count = 0;
  /** Where the next line starts, and where the line before ends. */
  readonly nexts: Int32Array;
  readonly ends: Int32Array;
  /** The running total of elastic width, at each of those two. */
  readonly elasticAtNexts: Float64Array;
  readonly elasticAtEnds: Float64Array;

  constructor(readonly length: number) {
    this.nexts = new Int32Array(length);
    this.ends = new Int32Array(length);
    this.elasticAtNexts = new Float64Array(length);
    this.elasticAtEnds = new Float64Array(length);
  }

  collect(track: Track, { start, stop }: Paragraph, greedy: number[], isBalanced: boolean): void {
    const { marks, positions } = track;
    const { nexts, ends, elasticAtNexts, elasticAtEnds } = this;
    const evenWidth = isBalanced ? (positions[stop] - positions[start]) / greedy.length : Infinity;
    nexts[0] = start;
    elasticAtNexts[0] = 0;
    let count = 1;
    let elastic = 0;
    let offset = track.skipGap(start);
    for (const greedyNext of greedy) {
      const first = count;
      // No branch depends on where the breaks fall: each entry is written, and kept if counted.
      while (offset < greedyNext) {
        const isElastic = (marks[offset] & Trait.Elastic) >> 4;
        elastic += isElastic * (positions[offset + 1] - positions[offset]);
        nexts[count] = ++offset;
        elasticAtNexts[count] = elastic;
        count += (Break.Free - 1 - (marks[offset] & Break.Mask)) >>> 31;
      }
      if (track.breakAt(greedyNext) < Break.Free) count++;
      if (count - first > MOST_SEARCHED) count = this.#thinOut(track, first, count, evenWidth);
    }
    for (let index = 1; index < count; index++) {
      const next = nexts[index];
      let width = elasticAtNexts[index];
      let end = next;
      // The gap is not part of the line, and the unit before it does not stretch.
      do {
        if (marks[--end] & Trait.Elastic) width -= positions[end + 1] - positions[end];
      } while (marks[end] & Trait.Gap);
      ends[index] = end + 1;
      elasticAtEnds[index] = width;
    }
    this.count = count;
  }

  /** Keeps one line's candidates near its ends, or near a multiple of `evenWidth`. */
  #thinOut({ positions }: Track, first: number, count: number, evenWidth: number): number {
    const { nexts, elasticAtNexts } = this;
    const all = nexts.slice(first, count);
    const evenLine = (index: number): number => Math.floor(positions[all[index]] / evenWidth);
    let kept = first;
    for (let index = 0; index < all.length; index++) {
      const isInside = index >= REACH && index < all.length - REACH;
      if (isInside && evenLine(index - REACH) === evenLine(index + REACH)) continue;
      nexts[kept] = all[index];
      elasticAtNexts[kept++] = elasticAtNexts[first + index];
    }
    return kept;
  }
}

export const candidateBuffers = /* @__PURE__ */ new Pool((capacity) => new Candidates(capacity));
