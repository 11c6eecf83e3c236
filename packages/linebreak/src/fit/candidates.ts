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
  /** The index of each of greedy's breaks. The last is the final candidate. */
  greedy: number[] = [];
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
    // Where the line before would end, and the elastic width up to its last unit.
    let end = 0;
    let elasticAtEnd = 0;
    let offset = track.skipGap(start);
    this.greedy = [];
    for (const greedyNext of greedy) {
      const first = count;
      while (offset < greedyNext) {
        const mark = marks[offset++];
        if (!(mark & Trait.Gap)) {
          if (!(mark & Trait.Elastic)) while (marks[offset] === 0 && offset < greedyNext) offset++;
          end = offset;
          elasticAtEnd = elastic;
        }
        if (mark & Trait.Elastic) elastic += positions[offset] - positions[offset - 1];
        if ((marks[offset] & Trait.Break) < Break.Free && offset < greedyNext) continue;
        nexts[count] = offset;
        ends[count] = end;
        elasticAtNexts[count] = elastic;
        elasticAtEnds[count++] = elasticAtEnd;
      }
      if (count - first > MOST_SEARCHED) count = this.#thinOut(track, first, count, evenWidth);
      this.greedy.push(count - 1);
    }
  }

  /** Keeps one line's candidates near its ends, or near a multiple of `evenWidth`. */
  #thinOut({ positions }: Track, first: number, count: number, evenWidth: number): number {
    const { nexts, ends, elasticAtNexts, elasticAtEnds } = this;
    const all = nexts.slice(first, count);
    const evenLine = (index: number): number => Math.floor(positions[all[index]] / evenWidth);
    let kept = first;
    for (let index = 0; index < all.length; index++) {
      const isInside = index >= REACH && index < all.length - REACH;
      if (isInside && evenLine(index - REACH) === evenLine(index + REACH)) continue;
      for (const array of [nexts, ends, elasticAtNexts, elasticAtEnds])
        array[kept] = array[first + index];
      kept++;
    }
    return kept;
  }
}

export const candidateBuffers = /* @__PURE__ */ new Pool((capacity) => new Candidates(capacity));
