import type { Track } from '../track.js';
import { collect } from './candidates.js';
import { fitGreedily } from './greedy.js';
import { createLayers } from './layers.js';
import { Limit } from './limits.js';
import type { Frame, Paragraph } from './options.js';
import { Rule, rules } from './rules.js';
import { usualCost } from './scoring.js';
import { search } from './search.js';

/** More than the gaps and hyphens of greedy's lines can cost, so that fewer lines always win. */
function balancedLineCost(frame: Frame, line: number, lines: number): number {
  let cost = 0;
  for (let index = 0; index < lines; index++) cost += frame.searchRoom(line + index, 0) ** 2;
  return cost * (1 + rules[Rule.HyphenPenalty] / 2) + 1;
}

/** Fits as many lines as one search has room for. If that is not all, it stops at one of greedy's. */
function fitPart(track: Track, frame: Frame, paragraph: Paragraph, breaks: number[]): void {
  const { start, line } = paragraph;
  const greedy: number[] = [];
  const isShaped = frame.shapedLines(line) > Limit.ShapedLines;
  fitGreedily(track, frame, paragraph, greedy, isShaped ? Limit.ShapedLines : Limit.Lines);
  const lines = greedy.length;
  if (lines > 1) {
    const isBalanced = frame.fit === 'balanced';
    rules[Rule.LineCost] = isBalanced ? balancedLineCost(frame, line, lines) : 0;
    const evenWidth = (track.positions[greedy[lines - 1]] - track.positions[start]) / lines;
    const ends = collect(track, start, greedy, isBalanced ? evenWidth : Infinity);
    const layers = createLayers(frame, paragraph, ends);
    // The less a search may spend, the less it tries, and most layouts are cheap. One that is within
    // its budget is the cheapest of all.
    let budget = ends.length * usualCost(layers[0].room);
    for (let tries = 0; tries < 4 && breaks.length === line; tries++, budget *= 8) {
      search(track, layers, tries < 3 && budget < Limit.Cost ? budget : Limit.Cost, breaks);
    }
  }
  // There was no choice, or the penalties are so great that every cost is infinite.
  if (breaks.length === line) for (const next of greedy) breaks.push(next);
}

/** Chooses a paragraph's lines all together, and appends where each next one starts to `breaks`. */
export function fitOptimally(
  track: Track,
  frame: Frame,
  { start, stop, indent }: Paragraph,
  breaks: number[],
): void {
  // All but the longest paragraphs are one part.
  do {
    fitPart(track, frame, { start, stop, line: breaks.length, indent }, breaks);
    start = breaks[breaks.length - 1];
    indent = frame.hangingIndent;
  } while (start < stop);
}
