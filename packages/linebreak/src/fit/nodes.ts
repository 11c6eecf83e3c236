// The best known ways through a search. A slot is a place where a line may start, and slot 0 is the
// first. It has a node for each fitness that this line may have.
import { MOST_SLOTS } from './limits.js';
import { Rule, rules } from './rules.js';
import { Fitness } from './scoring.js';

const enum Slot {
  Nodes = 4,
  /** A bit for each pair of fitness classes, set if they differ by more than one. */
  Jumps = 0b0011_0001_1000_1100,
}

// A loop is much faster over arrays that V8 knows to be constant, which no import is.
const rule = rules;

/** By slot: the least cost of reaching it. */
const leastCosts = new Float64Array(MOST_SLOTS);
/** By node: the least cost of going on from it, and the node before on that way. */
const costs = new Float64Array(MOST_SLOTS * Slot.Nodes);
const links = new Int32Array(MOST_SLOTS * Slot.Nodes);

export const leastCostAt = (slot: number): number => leastCosts[slot];

/** Starts a search in which only slot 0 is reached, as if after a decent line. */
export function reset(lastSlot: number): void {
  for (let slot = 1; slot <= lastSlot; slot++) leastCosts[slot] = Infinity;
  costs[Fitness.VeryLoose] = rule[Rule.AdjacentDemerits];
}

/**
 * Offers `slot` a line from `origin`. A next line whose fitness differs from this one's by more
 * than one class costs more. On a tie the later offer wins, which puts longer lines first.
 */
export function offer(origin: number, slot: number, fitness: Fitness, lineCost: number): void {
  const link = origin * Slot.Nodes + fitness;
  const cost = costs[link] + lineCost;
  const least = leastCosts[slot];
  if (cost < least) leastCosts[slot] = cost;
  for (let next = Fitness.Tight; next <= Fitness.VeryLoose; next++) {
    const node = slot * Slot.Nodes + next;
    const total =
      cost + rule[Rule.AdjacentDemerits] * ((Slot.Jumps >> (fitness * Slot.Nodes + next)) & 1);
    // A slot that was not reached has the nodes of an earlier search.
    if (least === Infinity || total <= costs[node]) {
      costs[node] = total;
      links[node] = link;
    }
  }
}

/** The slots on the cheapest way to `slot`, from the last back, without the start. */
export function traceBack(slot: number): number[] {
  const slots: number[] = [];
  let node = slot * Slot.Nodes;
  while (costs[node] > leastCosts[slot]) node++;
  for (; node >= Slot.Nodes; node = links[node]) slots.push((node / Slot.Nodes) | 0);
  return slots;
}
