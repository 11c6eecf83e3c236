import { Break, Trait } from '../marks.js';
import type { Track } from '../track.js';
import { Limit, MOST_CANDIDATES } from './limits.js';

const column = (): Float64Array => new Float64Array(MOST_CANDIDATES);

/**
 * The places where the search may break, after an entry for its start. Greedy's breaks are always
 * among them, so the search always finds a way through. Every search uses the same arrays, which
 * V8 can then treat as constants. It calls no code of the caller's, so no two overlap.
 */
export const candidates = {
  /** Where the next line starts. */
  nexts: new Int32Array(MOST_CANDIDATES),
  /** The `Break` there, with `Trait.Dash` if the line before ends in a hyphen or a dash. */
  kinds: new Uint8Array(MOST_CANDIDATES),
  /** The position where the next line starts, and where the line before ends. */
  lefts: column(),
  rights: column(),
  /** The running total of elastic width, at each of those two. */
  elasticAtLefts: column(),
  elasticAtRights: column(),
  /** What the line before gains: a hyphen, nothing, or infinity if only a cut can end it there. */
  hyphens: column(),
};
// An export is no more a constant to V8 than an import is.
const columns = candidates;

function kindOf(mark: number, markBefore: number): number {
  const kind = mark & Trait.Break;
  if (kind === Break.Free) return kind | (markBefore & Trait.Dash);
  return kind === Break.Hyphen ? kind | Trait.Dash : kind;
}

/**
 * Lists the candidates on greedy's lines, or on as many of them as there is room for. Returns the
 * index of each of greedy's breaks. Long lines keep the candidates near each multiple of `evenWidth`.
 */
export function collect(
  track: Track,
  start: number,
  greedyBreaks: number[],
  evenWidth: number,
): number[] {
  const { marks, positions } = track;
  const { nexts, kinds, lefts, rights, hyphens, elasticAtLefts, elasticAtRights } = columns;
  nexts[0] = start;
  kinds[0] = start > 0 ? kindOf(marks[start], marks[start - 1]) : Break.None;
  lefts[0] = positions[start];
  let count = 1;
  let elastic = 0;
  // Where the line before would end, and the elastic width up to its last unit.
  let right = 0;
  let elasticAtRight = 0;
  let offset = track.skipGap(start) | 0;
  let joint = offset;
  const greedy = [];
  for (let line = 0; line < greedyBreaks.length && count < Limit.Candidates; line++) {
    const greedyNext = greedyBreaks[line] | 0;
    const first = count;
    while (offset < greedyNext) {
      const previous = offset;
      if (joint === offset) joint = track.jointAfter(joint);
      offset = joint < greedyNext ? joint : greedyNext;
      const markBefore = marks[offset - 1];
      const position = positions[offset];
      const positionBefore = positions[offset - 1];
      // A joint follows each unit of a gap, so only a gap that starts here has none just before.
      if (!(markBefore & Trait.Gap) || previous < offset - 1) {
        right = markBefore & Trait.Gap ? positionBefore : position;
        elasticAtRight = elastic;
      }
      if (markBefore & Trait.Elastic) elastic += position - positionBefore;
      const mark = marks[offset];
      const isProper = (mark & Trait.Break) >= Break.Free;
      if (!isProper && offset < greedyNext) continue;
      nexts[count] = offset;
      kinds[count] = kindOf(mark, markBefore);
      hyphens[count] = isProper ? track.hyphenAt(offset) : Infinity;
      lefts[count] = position;
      rights[count] = right;
      elasticAtLefts[count] = elastic;
      elasticAtRights[count] = elasticAtRight;
      if (++count - first === Limit.Gathered) count = thinOut(first, count, evenWidth);
    }
    if (count - first > Limit.Searched) count = thinOut(first, count, evenWidth);
    greedy.push(count - 1);
  }
  return greedy;
}

/** Keeps one line's candidates near its ends, or near a multiple of `evenWidth`. */
function thinOut(first: number, count: number, evenWidth: number): number {
  const { lefts } = candidates;
  const all = lefts.slice(first, count);
  // A line that is far wider than the others would otherwise keep them all.
  const step = Math.max(evenWidth, (lefts[count - 1] - lefts[first]) / 4);
  const evenLine = (index: number): number => Math.floor((all[index] - lefts[0]) / step) || 0;
  const arrays = Object.values(candidates);
  let kept = first;
  for (let index = 0; index < all.length; index++) {
    const isInside = index >= Limit.Reach && index < all.length - Limit.Reach;
    if (isInside && evenLine(index - Limit.Reach) === evenLine(index + Limit.Reach)) continue;
    for (const array of arrays) array[kept] = array[first + index];
    kept++;
  }
  return kept;
}
