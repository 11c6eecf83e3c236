import { Pool } from '../pool.js';
import type { Fitness } from './scoring.js';

const enum Slot {
  /** A slot has a node for each fitness of the line that ends there. */
  Nodes = 4,
}

/** The best known ways to each slot of a search. Slot 0 is where it starts. */
export class Nodes {
  /** By slot: its cheapest node, or -1 while it is not reached. */
  readonly bests: Int32Array;
  /** By node: the least cost of reaching it, and the node before on that way. */
  readonly costs: Float64Array;
  readonly #links: Int32Array;

  constructor(readonly length: number) {
    this.bests = new Int32Array(length);
    this.costs = new Float64Array(length * Slot.Nodes);
    this.#links = new Int32Array(length * Slot.Nodes);
  }

  /** The node to go on from with a line of `fitness`, in the slot whose cheapest node is `best`. */
  origin(best: number, fitness: Fitness, jumpCost: number): number {
    // After a jump in fitness, a dearer node of a neighbouring class may be the better one.
    const first = best - (best % Slot.Nodes);
    let origin = best;
    if (!isJump(best, fitness)) return origin;
    let cost = this.costs[best] + jumpCost;
    for (let node = first; node < first + Slot.Nodes; node++) {
      if (!isJump(node, fitness) && this.costs[node] < cost) cost = this.costs[(origin = node)];
    }
    return origin;
  }

  /** Keeps a way to `slot` if there is none cheaper. On a tie the later wins: longer lines first. */
  record(slot: number, fitness: Fitness, cost: number, origin: number): void {
    const { bests, costs } = this;
    const first = slot * Slot.Nodes;
    const node = first + fitness;
    if (bests[slot] < 0) {
      for (let each = first; each < first + Slot.Nodes; each++) costs[each] = Infinity;
      bests[slot] = node;
    }
    if (cost > costs[node]) return;
    costs[node] = cost;
    this.#links[node] = origin;
    if (cost < costs[bests[slot]]) bests[slot] = node;
  }

  /** The slots on the way to `node`, from the last back, without the start. */
  traceBack(node: number): number[] {
    const slots: number[] = [];
    for (; node >= Slot.Nodes; node = this.#links[node]) slots.push(Math.floor(node / Slot.Nodes));
    return slots;
  }
}

/** Whether a line of `fitness` differs by more than one class from the line that ends at `node`. */
export const isJump = (node: number, fitness: Fitness): boolean =>
  Math.abs((node % Slot.Nodes) - fitness) > 1;

export const nodeBuffers = /* @__PURE__ */ new Pool((capacity) => new Nodes(capacity));
