// Step 4, the careful way: a paragraph's lines are chosen all together. This file only sets the
// others to work. Read breakpoints.ts, demerits.ts and knuth-plass.ts, in that order.
import type { MeasuredText } from '../measure/measured-text.js';
import { listBreakpoints } from './breakpoints.js';
import { JustifiedRating, RaggedRating, type Rating } from './demerits.js';
import { glueOf } from './glue.js';
import { fitGreedily } from './greedy.js';
import { knuthPlass } from './knuth-plass.js';
import { breaksTo, MOST_ROOM, type Problem } from './node.js';
import type { Fitting, Paragraph, Penalties } from './options.js';
import { limitDrift, Pruning, thinOutHugeLine } from './pruning.js';

/** More than the gaps and hyphens of greedy's lines can cost, so that fewer lines always win. */
function costOfLine(fitting: Fitting, first: number, lines: number, hyphenPenalty: number): number {
  let cost = 0;
  for (let line = first; line < first + lines; line++) {
    cost += Math.min(fitting.room(line, 0), MOST_ROOM) ** 2;
  }
  return cost * (1 + hyphenPenalty / 2) + 1;
}

/** For each line of a paragraph, where the next one starts. */
export function fitOptimally(
  text: MeasuredText,
  fitting: Fitting,
  paragraph: Paragraph,
  penalties: Penalties,
): number[] {
  // Greedy's lines bound the search, and are the answer if it finds none.
  const greedy = fitGreedily(text, fitting, paragraph);
  const lines = greedy.length;
  if (lines === 1) return greedy;
  const { start, firstLine } = paragraph;
  const end = greedy[lines - 1];

  const { hyphenPenalty } = penalties;
  const { positions } = text;
  let rating: Rating;
  let evenWidth = Infinity;
  if (fitting.fit === 'balanced') {
    rating = new RaggedRating(hyphenPenalty, costOfLine(fitting, firstLine, lines, hyphenPenalty));
    evenWidth = (positions[end] - positions[start]) / lines;
  } else if (fitting.justify) {
    rating = new JustifiedRating(glueOf(text, { start, end }), penalties);
  } else {
    rating = new RaggedRating(hyphenPenalty, 0);
  }
  const breakpoints = listBreakpoints(text, start, greedy, (line) =>
    thinOutHugeLine(line, positions, positions[start], evenWidth),
  );
  const problem: Problem = { text, fitting, paragraph, breakpoints, rating };
  const mayEnd = limitDrift(problem, greedy);

  // Like TeX, try first with little patience: few nodes are then active, and most paragraphs
  // succeed. Unlike TeX's tolerance, a budget never changes the result, since a layout within it
  // is cheaper than all that were dropped.
  const usual = lines * rating.usualDemerits(fitting.room(firstLine, 0));
  for (const budget of [usual, 16 * usual, Infinity]) {
    const pruning = new Pruning(problem, Math.min(budget, Number.MAX_VALUE), mayEnd);
    const last = knuthPlass(problem, pruning);
    if (last) return breaksTo(last);
  }
  // The penalties are so great that every layout costs infinitely much.
  return greedy;
}
