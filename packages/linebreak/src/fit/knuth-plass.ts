// The search of Knuth and Plass, "Breaking Paragraphs into Lines" (1981), under "The algorithm":
// https://doi.org/10.1002/spe.4380111102. docs/knuth-plass.md follows it through one paragraph.
//
// A layout is a path from the first breakpoint to the last, and its cost is the sum of its lines'
// demerits. The cheapest path through any breakpoint begins with the cheapest path to it, so one pass
// from left to right finds the best of all.
import { areNear, withTolerance } from '@layout/core';
import { widthBetween } from './breakpoints.js';
import { Fitness } from './demerits.js';
import { type Node, nodeAt, type Problem } from './node.js';
import { overflowAt } from './overflow.js';
import type { Pruning } from './pruning.js';

/**
 * The last node of the cheapest layout, or nothing if `pruning` has left none. On a first reading,
 * pass over all that is asked of `pruning`: without it, the result is the same.
 */
export function knuthPlass(problem: Problem, pruning: Pruning): Node | undefined {
  const { text, breakpoints, rating } = problem;
  // The nodes from which a line may still fit, the earliest first.
  const active = [nodeAt(problem, 0, undefined, 0, Fitness.Decent)];
  let arrivals: Node[] = [];

  for (let index = 1; index < breakpoints.length; index++) {
    // The best paths to the breakpoint before may now go on.
    for (let place = 0; place < arrivals.length; place++) active.push(arrivals[place]);
    if (active.length === 0) return undefined;
    const to = breakpoints[index];
    if (arrivals.length > 0) arrivals = [];
    pruning.startBreakpoint();

    // Try the line from each active node to this breakpoint, the longest first.
    for (let place = 0; place < active.length && !pruning.isDone(); place++) {
      const node = active[place];
      if (pruning.skips(node)) continue;
      const { breakpoint: from, indent, room } = node;
      const width = widthBetween(text, from, to, indent);
      const narrowest = width > room ? width - rating.shrinkability(from, to) : width;
      const excess = narrowest - withTolerance(room);

      let fitness = Fitness.Decent;
      let total = node.total;
      if (excess <= 0 && to.kind !== 'cut') {
        // It fits, and costs what its badness says.
        const gap = areNear(width, room) ? 0 : room - width;
        const badness = rating.badness(from, to, gap, room);
        fitness = rating.fitness(badness, gap);
        total += rating.demerits(badness, from, to);
        pruning.noteLine(node, to, badness, gap);
      } else {
        const { isForced, isLastTry } = overflowAt(problem, node, to, excess);
        if (isLastTry) deactivate(active, place--);
        if (!isForced) continue;
        total += rating.overflowDemerits(room);
      }
      if (Math.abs(fitness - node.fitness) > 1) total += rating.adjacentDemerits;

      if (pruning.admits(node, index, total)) {
        arrivals = keepBest(problem, arrivals, nodeAt(problem, index, node, total, fitness));
      }
    }
  }
  return arrivals.reduce((best, node) => (node.total < best.total ? node : best), arrivals[0]);
}

/**
 * The nodes of one breakpoint that are still worth following, with a new one. What can follow a node
 * depends only on the widths of the coming lines and on the fitness of its last line, so the best
 * is kept for each of those. On a tie the new node wins, which puts longer lines first.
 */
function keepBest({ fitting, rating }: Problem, nodes: Node[], node: Node): Node[] {
  const kept = [node];
  for (let place = 0; place < nodes.length; place++) {
    const rival = nodes[place];
    if (rival.line === node.line || !fitting.hasOwnWidth(Math.min(rival.line, node.line))) {
      const margin = rival.fitness === node.fitness ? 0 : rating.adjacentDemerits;
      if (rival.total + margin < node.total) return nodes;
      if (node.total + margin <= rival.total) continue;
    }
    kept.push(rival);
  }
  return kept;
}

/** Like `splice`, which is slow since it builds an array of what it removes. */
function deactivate(active: Node[], place: number): void {
  while (++place < active.length) active[place - 1] = active[place];
  active.pop();
}
