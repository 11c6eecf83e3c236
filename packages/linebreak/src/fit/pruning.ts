// What the search leaves untried. `Pruning` only saves time. The two bounds after it keep the time
// linear on extreme input, and are the only places where the result can miss the optimum.
import { firstIndex } from '@layout/core';
import type { Breakpoint } from './breakpoints.js';
import type { Node, Problem } from './node.js';

/** Whether the line with this number may end at the breakpoint with this index. */
type MayEnd = (line: number, index: number) => boolean;

/** Drops the paths that cost more than a budget, or that another path surely beats. */
export class Pruning {
  /** No line that is still to be tried to this breakpoint has fewer demerits. */
  #least = 0;
  /** A path to this breakpoint is of no use if it costs more. */
  #toBeat = 0;
  /** Whether all lines but the first have one width and no tab, so that a shorter one is looser. */
  readonly #isRegular: boolean;

  constructor(
    private readonly problem: Problem,
    private readonly budget: number,
    private readonly mayEnd: MayEnd | undefined,
  ) {
    const { text, fitting, paragraph } = problem;
    const hasTabs = text.lastTab(paragraph.end) >= paragraph.start;
    this.#isRegular = !hasTabs && !fitting.hasOwnWidth(paragraph.firstLine + 1);
  }

  startBreakpoint(): void {
    this.#least = 0;
    this.#toBeat = this.budget;
  }

  /** Whether all further lines to this breakpoint are too loose to win. */
  isDone(): boolean {
    return this.#least > this.#toBeat;
  }

  /** Whether a node is too dear to win, however good its line is. */
  skips(node: Node): boolean {
    return node.total + this.#least > this.#toBeat;
  }

  /** Learns from a line that fits. The next ones are shorter, and so can only be looser. */
  noteLine(node: Node, to: Breakpoint, badness: number, gap: number): void {
    if (!this.#isRegular || !node.previous) return;
    this.#least = gap > 0 ? this.problem.rating.leastIfShorter(badness, to, gap, node.room) : 0;
  }

  /** Whether to keep the path that goes on from `node` to the breakpoint at `index`. */
  admits(node: Node, index: number, total: number): boolean {
    if (total > this.#toBeat || this.mayEnd?.(node.line, index) === false) return false;
    // A dearer path can still win, but only by sparing the next line a jump in fitness.
    const margin = this.problem.rating.adjacentDemerits;
    if (this.#isRegular) this.#toBeat = Math.min(this.#toBeat, total + margin);
    return true;
  }
}

/** On a huge line, only this many breakpoints on each side of a likely end are tried. */
const NEAR = 16;

/**
 * The search tries every pair of breakpoints that fit on a line, so a huge line would cost the square
 * of its length. Such a line will end near where greedy's does, or, if lines are balanced, near a
 * multiple of `evenWidth` from the position `origin`. Its other breakpoints are dropped.
 */
export function thinOutHugeLine(
  line: Breakpoint[],
  positions: readonly number[],
  origin: number,
  evenWidth: number,
): Breakpoint[] {
  const positionOf = (index: number): number => positions[line[index].offset];
  // A line that is far wider than the others would otherwise keep them all.
  const step = Math.max(evenWidth, (positionOf(line.length - 1) - positionOf(0)) / 4);
  /** The number of the line that a breakpoint would be on if all were even. */
  const evenLineOf = (index: number): number =>
    Math.floor((positionOf(index) - origin) / step) || 0;
  return line.filter((_, index) => {
    const isNearGreedyEnd = index < NEAR || index >= line.length - NEAR;
    return isNearGreedyEnd || evenLineOf(index - NEAR) !== evenLineOf(index + NEAR);
  });
}

const MOST_DRIFT = 64;

/**
 * While lines have widths of their own, a breakpoint keeps a node for each line number. To bound
 * those, each such line must end within `MOST_DRIFT` breakpoints of where greedy's does.
 */
export function limitDrift(
  { fitting, paragraph: { firstLine }, breakpoints }: Problem,
  greedyBreaks: readonly number[],
): MayEnd | undefined {
  if (!fitting.hasOwnWidth(firstLine + 1)) return undefined;
  const last = breakpoints.length - 1;
  const ends = greedyBreaks.map((end) => firstIndex(last, (at) => breakpoints[at].offset >= end));
  return (line, index) => {
    const drift = index - (ends[line - firstLine] ?? last);
    return drift >= -MOST_DRIFT && (drift <= MOST_DRIFT || !fitting.hasOwnWidth(line + 1));
  };
}
