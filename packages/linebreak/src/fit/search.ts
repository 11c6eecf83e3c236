import type { Track } from '../track.js';
import { candidates } from './candidates.js';
import type { Layer } from './layers.js';
import { leastCostAt, reset, traceBack } from './nodes.js';
import { Rule, rules } from './rules.js';
import { tryLines } from './try-lines.js';

/**
 * Finds the cheapest way through the candidates, as a shortest path, and appends where each next
 * line starts to `breaks`. No way is followed once it costs more than `budget`, so it may find none.
 */
export function search(track: Track, layers: Layer[], budget: number, breaks: number[]): void {
  const { base: lastBase, high: final } = layers[layers.length - 1];
  reset(lastBase + final);
  rules[Rule.Budget] = budget;
  let winner = 0;
  for (let line = 1; line < layers.length; line++) {
    const { base, high } = layers[line];
    tryLines(track, layers[line - 1], layers[line]);
    if (high === final && leastCostAt(base + high) < budget) {
      budget = leastCostAt((winner = base + high));
    }
  }

  const slots = traceBack(winner);
  for (let index = slots.length - 1, line = 1; index >= 0; index--) {
    while (slots[index] > layers[line].base + layers[line].high) line++;
    breaks.push(candidates.nexts[slots[index] - layers[line].base]);
  }
}
