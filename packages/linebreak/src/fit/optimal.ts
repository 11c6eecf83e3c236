import type { Fragments } from '../fragments.js';
import { candidateEnds } from './candidates.js';
import { fitGreedily } from './greedy.js';
import type { Frame, Paragraph, PenaltyOptions } from './options.js';
import { BalancedScoring, JustifiedScoring, RaggedScoring } from './scoring.js';
import type { Scoring } from './scoring.js';
import { Search } from './search.js';

/** More than the gaps and hyphens of greedy's lines can cost, so that fewer lines always win. */
function balancedLineCost(
  frame: Frame,
  line: number,
  lines: number,
  hyphenPenalty: number,
): number {
  let cost = 0;
  for (let index = 0; index < lines; index++) cost += frame.searchRoom(line + index, 0) ** 2;
  return cost * (1 + hyphenPenalty / 2) + 1;
}

/** Chooses a paragraph's lines all together, and appends the last fragment of each to `lineEnds`. */
export function fitOptimally(
  fragments: Fragments,
  frame: Frame,
  penalties: Required<PenaltyOptions>,
  paragraph: Paragraph,
  lineEnds: number[],
): void {
  const greedyEnds: number[] = [];
  fitGreedily(fragments, frame, paragraph, greedyEnds);
  if (greedyEnds.length === 1) {
    lineEnds.push(paragraph.last);
    return;
  }
  const { hyphenPenalty } = penalties;
  const isBalanced = frame.fit === 'balanced';
  let scoring: Scoring;
  if (isBalanced) {
    const lineCost = balancedLineCost(frame, paragraph.line, greedyEnds.length, hyphenPenalty);
    scoring = new BalancedScoring(fragments, hyphenPenalty, lineCost);
  } else if (frame.justify) {
    scoring = new JustifiedScoring(fragments, penalties);
  } else {
    scoring = new RaggedScoring(fragments, hyphenPenalty);
  }
  const candidates = candidateEnds(fragments, paragraph, greedyEnds, isBalanced);
  const search = new Search(fragments, frame, paragraph, scoring, candidates, greedyEnds);
  for (const end of search.run() ?? greedyEnds) lineEnds.push(end);
}
