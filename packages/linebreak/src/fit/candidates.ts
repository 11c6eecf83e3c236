import type { Fragments } from '../fragments.js';
import type { Paragraph } from './options.js';

/** Up to this many fragments on a line, every break is tried, and the optimum is exact. */
const MOST_SEARCHED = 100;
/** On longer lines, only the breaks this close to a likely end are. That keeps the search linear. */
const REACH = 16;

/**
 * The fragments after which the search may end a line, in order, after one entry for the start of
 * the paragraph. Greedy's ends are always among them, so the search always finds a way through.
 */
export function candidateEnds(
  fragments: Fragments,
  { first, last }: Paragraph,
  greedyEnds: number[],
  isBalanced: boolean,
): number[] {
  const { lefts, rights } = fragments;
  const evenWidth = (rights[last] - lefts[first]) / greedyEnds.length;
  const candidates = [first - 1];
  let start = first;
  // The fragment at which a line ends if all lines are equally long, and that line's number.
  let evenEnd = isBalanced ? first - REACH - 1 : Infinity;
  let evenLine = 0;
  for (const end of greedyEnds) {
    const isShort = end - start < MOST_SEARCHED;
    for (let index = start; index <= end; index++) {
      while (evenEnd < index - REACH) {
        const position = lefts[first] + ++evenLine * evenWidth;
        evenEnd = evenLine < greedyEnds.length ? Math.max(evenEnd, first) : Infinity;
        while (evenEnd < last && rights[evenEnd] < position) evenEnd++;
      }
      const distance = Math.min(index - start, end - index, Math.abs(evenEnd - index));
      if (isShort || distance <= REACH) candidates.push(index);
    }
    start = end + 1;
  }
  return candidates;
}
