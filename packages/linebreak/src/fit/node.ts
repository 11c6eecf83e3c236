// What the search of Knuth and Plass works on, and what it builds.
import type { MeasuredText } from '../measure/measured-text.js';
import type { Breakpoint } from './breakpoints.js';
import type { Fitness, Rating } from './demerits.js';
import type { Fitting, Paragraph } from './options.js';

/** One paragraph to break. */
export interface Problem {
  text: MeasuredText;
  fitting: Fitting;
  paragraph: Paragraph;
  breakpoints: readonly Breakpoint[];
  rating: Rating;
}

/** The cheapest known path to a breakpoint. */
export interface Node {
  breakpoint: Breakpoint;
  /** The place of that in the list of breakpoints. */
  index: number;
  previous: Node | undefined;
  /** The demerits of all its lines. */
  total: number;
  /** The class of the line that ends here. */
  fitness: Fitness;
  /** The line that starts here: its number, its indent, and its room after that. */
  line: number;
  indent: number;
  room: number;
}

/** Finite even when squared, so that costs can be compared. */
export const MOST_ROOM = 1e100;

export function nodeAt(
  { fitting, paragraph, breakpoints }: Problem,
  index: number,
  previous: Node | undefined,
  total: number,
  fitness: Fitness,
): Node {
  const line = previous ? previous.line + 1 : paragraph.firstLine;
  const indent = previous ? fitting.hangingIndent : paragraph.indent;
  const room = Math.min(fitting.room(line, indent), MOST_ROOM);
  return { breakpoint: breakpoints[index], index, previous, total, fitness, line, indent, room };
}

/** For each line of the path to a node, where the next one starts. */
export function breaksTo(last: Node): number[] {
  const breaks: number[] = [];
  for (let node = last; node.previous; node = node.previous) breaks.push(node.breakpoint.offset);
  return breaks.reverse();
}
