import { Break } from '../break-kind.js';
import { withTolerance } from '../fragments.js';
import type { Fragments } from '../fragments.js';
import { Pool } from '../pool.js';
import { fullestEnd, overflowEnd } from './greedy.js';
import type { Frame, Paragraph } from './options.js';
import { Fitness } from './scoring.js';
import type { Scoring } from './scoring.js';

const FITNESSES = 4;
/** While line widths differ, a line ends within this many candidates of greedy's end for it. */
const DRIFT = 64;

/**
 * The ways to reach candidates `low` to `high` in one number of lines. Once all further lines are
 * alike, that number stops mattering, and one last layer serves for any.
 */
interface Layer {
  low: number;
  high: number;
  /** The node for a candidate and a fitness is `base + candidate * FITNESSES + fitness`. */
  base: number;
}

const costBuffers = /* @__PURE__ */ new Pool<Float64Array>(
  (capacity) => new Float64Array(capacity),
);
const linkBuffers = /* @__PURE__ */ new Pool<Int32Array>((capacity) => new Int32Array(capacity));

const firstNode = ({ base, low }: Layer): number => base + low * FITNESSES;
const endNode = ({ base, high }: Layer): number => base + (high + 1) * FITNESSES;

/** What a line leaves of its room; below 0 if it must shrink. */
const gapOf = (width: number, room: number): number =>
  width <= withTolerance(room) && room <= withTolerance(width) ? 0 : room - width;

/** Finds the cheapest way through one paragraph, as a shortest path over its breaks. */
export class Search {
  private readonly layers: Layer[] = [{ low: 0, high: 0, base: 0 }];
  /** By node: the least cost of reaching it, and the node before on that way. */
  private readonly costs: Float64Array;
  private readonly links: Int32Array;
  /** By fitness: the best node at one candidate to go on from with such a line, and its cost. */
  private readonly originNodes = [0, 0, 0, 0];
  private readonly originCosts = [Infinity, Infinity, Infinity, Infinity];
  /** The number of lines in the paragraph after which all are alike. */
  private readonly distinctLines: number;
  private readonly budget: number;
  /** Where the fullest line from the last start ended: a good guess for the next. */
  private fullest = 0;

  constructor(
    private readonly fragments: Fragments,
    private readonly frame: Frame,
    private readonly paragraph: Paragraph,
    private readonly scoring: Scoring,
    private readonly candidates: number[],
    greedyEnds: number[],
  ) {
    const final = candidates.length - 1;
    this.distinctLines = Math.max((frame.leadingWidths?.length ?? 0) - paragraph.line, 1);
    const layerCount = Math.min(this.distinctLines, greedyEnds.length + DRIFT, final);
    for (let line = 1, greedy = 0; line <= layerCount; line++) {
      while (greedy < final && candidates[greedy] < greedyEnds[line - 1]) greedy++;
      const low = Math.max(greedy - DRIFT, 1);
      const high = line < this.distinctLines ? Math.min(greedy + DRIFT, final) : final;
      this.layers.push({ low, high, base: endNode(this.layers[line - 1]) - low * FITNESSES });
    }
    const nodes = endNode(this.layers[layerCount]);
    this.costs = costBuffers.take(nodes).fill(Infinity, 0, nodes);
    this.links = linkBuffers.take(nodes);
    this.costs[Fitness.Decent] = 0;
    this.budget = this.findBudget(greedyEnds);
    scoring.setBudget(this.budget);
  }

  /** The last fragment of each line, or nothing if the penalties make every cost infinite. */
  run(): number[] | undefined {
    const { layers, frame } = this;
    for (let line = 0; line < layers.length; line++) {
      const from = layers[line];
      const to = line === this.distinctLines ? from : layers.at(line + 1);
      const indent = line === 0 ? frame.indent : frame.hangingIndent;
      const room = frame.searchRoom(this.paragraph.line + line, indent);
      const high = Math.min(from.high, this.candidates.length - 2);
      for (let start = from.low; to !== undefined && start <= high; start++) {
        if (this.findOrigins(from.base + start * FITNESSES)) this.tryLines(start, to, room, indent);
      }
    }
    const ends = this.traceBack();
    costBuffers.release(this.costs);
    linkBuffers.release(this.links);
    return ends;
  }

  /** Fills in the origins from one candidate's nodes, and tells whether it was reached at all. */
  private findOrigins(nodes: number): boolean {
    const { costs, originCosts, originNodes } = this;
    let best = nodes;
    for (let node = nodes + 1; node < nodes + FITNESSES; node++)
      if (costs[node] < costs[best]) best = node;
    if (costs[best] === Infinity) return false;
    for (let next = 0; next < FITNESSES; next++) {
      // Any node will do at the price of a jump; one of a neighbouring fitness is free.
      let origin = best;
      let least = costs[best] + this.scoring.adjacentDemerits;
      const end = nodes + Math.min(next + 2, FITNESSES);
      for (let node = nodes + Math.max(next - 1, 0); node < end; node++) {
        if (costs[node] < least) least = costs[(origin = node)];
      }
      originNodes[next] = origin;
      originCosts[next] = least;
    }
    return true;
  }

  /** Tries the lines that start after the candidate `start`, from the fullest to the loosest. */
  private tryLines(start: number, to: Layer, room: number, indent: number): void {
    const { fragments, candidates, scoring } = this;
    const first = candidates[start] + 1;
    const limit = withTolerance(room);
    let end = Math.max(this.fullest, start);
    while (end > start && this.shrunk(first, candidates[end], indent) > limit) end--;
    while (end + 1 < candidates.length && this.shrunk(first, candidates[end + 1], indent) <= limit)
      end++;
    this.fullest = end;

    const loosest = room - scoring.widestGap(first, candidates[end], room) - fragments.widestHyphen;
    let hasProperLine = false;
    for (; end > start; end--) {
      const last = candidates[end];
      const extent = fragments.extent(first, last, indent);
      if (withTolerance(extent) < loosest && end < candidates.length - 1) break;
      const hyphen = fragments.hyphen(last);
      if (fragments.breaks[last] < Break.Free) continue;
      if (hyphen > 0 && this.shrunk(first, last, indent) + hyphen > limit) continue;
      const width = extent + hyphen;
      hasProperLine ||= width <= limit;
      this.reach(to, end, scoring.rate(first, last, gapOf(width, room), room), scoring.fitness);
    }
    if (!hasProperLine && scoring.rateOverflow(room) <= this.budget) {
      this.tryOverflow(start, to, room, indent);
    }
  }

  /** The width of a line with its spaces shrunk as far as they go. */
  private shrunk(first: number, last: number, indent: number): number {
    const { fragments } = this;
    const shrink = (fragments.spaces[last] - fragments.spaces[first]) * this.scoring.shrink;
    return fragments.extent(first, last, indent) - shrink;
  }

  /** At least the cost of greedy's lines. No better layout has a part that costs more. */
  private findBudget(greedyEnds: number[]): number {
    const { fragments, frame, scoring } = this;
    let { first, line } = this.paragraph;
    let indent = frame.indent;
    let budget = 0;
    for (const last of greedyEnds) {
      const room = frame.searchRoom(line++, indent);
      const width = fragments.extent(first, last, indent) + fragments.hyphen(last);
      const isProper = fragments.breaks[last] >= Break.Free && width <= withTolerance(room);
      budget += isProper
        ? scoring.rate(first, last, gapOf(width, room), room)
        : scoring.rateOverflow(room);
      budget += scoring.adjacentDemerits;
      first = last + 1;
      indent = frame.hangingIndent;
    }
    return withTolerance(budget);
  }

  private tryOverflow(start: number, to: Layer, room: number, indent: number): void {
    const { fragments, candidates, paragraph } = this;
    const first = candidates[start] + 1;
    if (fullestEnd(fragments, first, paragraph.last, room, indent) >= 0) return;
    const last = overflowEnd(fragments, first, paragraph.last, room, indent, this.frame.mayCut);
    let end = start + 1;
    while (candidates[end] < last) end++;
    if (candidates[end] === last)
      this.reach(to, end, this.scoring.rateOverflow(room), Fitness.Decent);
  }

  private reach(to: Layer, end: number, lineCost: number, fitness: Fitness): void {
    if (end < to.low || end > to.high) return;
    const node = to.base + end * FITNESSES + fitness;
    const cost = this.originCosts[fitness] + lineCost;
    // On a tie the later start wins, which puts the longer lines first.
    if (cost > this.costs[node] || cost > this.budget) return;
    this.costs[node] = cost;
    this.links[node] = this.originNodes[fitness];
  }

  /** The ends of the lines on the cheapest way. */
  private traceBack(): number[] | undefined {
    const { layers, costs, candidates } = this;
    let node = -1;
    for (const layer of layers) {
      if (layer.high < candidates.length - 1) continue;
      for (let each = endNode(layer) - FITNESSES; each < endNode(layer); each++) {
        if (node < 0 || costs[each] < costs[node]) node = each;
      }
    }
    if (costs[node] === Infinity) return undefined;
    const ends: number[] = [];
    for (let layer = layers.length - 1; node >= FITNESSES; node = this.links[node]) {
      while (node < firstNode(layers[layer])) layer--;
      ends.push(candidates[Math.floor((node - layers[layer].base) / FITNESSES)]);
    }
    return ends.reverse();
  }
}
