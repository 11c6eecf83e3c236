import type { Track } from '../track.js';
import { candidateBuffers } from './candidates.js';
import { fitGreedily } from './greedy.js';
import type { Frame, Paragraph, PenaltyOptions } from './options.js';
import { JustifiedScoring, RaggedScoring } from './scoring.js';
import { search } from './search.js';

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

/** Chooses a paragraph's lines all together, and appends where each next one starts to `breaks`. */
export function fitOptimally(
  track: Track,
  frame: Frame,
  penalties: Required<PenaltyOptions>,
  paragraph: Paragraph,
  breaks: number[],
): void {
  let chosen: number[] = [];
  fitGreedily(track, frame, paragraph, chosen);
  if (chosen.length > 1) {
    const { hyphenPenalty } = penalties;
    const isBalanced = frame.fit === 'balanced';
    const lineCost = isBalanced
      ? balancedLineCost(frame, paragraph.line, chosen.length, hyphenPenalty)
      : 0;
    const scoring =
      frame.justify && !isBalanced
        ? new JustifiedScoring(track, penalties)
        : new RaggedScoring(track, hyphenPenalty, lineCost);
    const candidates = candidateBuffers.take(paragraph.stop - paragraph.start + 2);
    candidates.collect(track, paragraph, chosen, isBalanced);
    const best = search(track, frame, paragraph, scoring, candidates);
    if (best.length > 0) chosen = best;
    candidateBuffers.release(candidates);
  }
  for (const next of chosen) breaks.push(next);
}
