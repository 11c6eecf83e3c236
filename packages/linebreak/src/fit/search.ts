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
  }

  /** Appends the last fragment of each line to `lineEnds`. */
  run(lineEnds: number[]): void {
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
    for (const end of this.traceBack().reverse()) lineEnds.push(end);
    costBuffers.release(this.costs);
    linkBuffers.release(this.links);
  }

  /** Fills in the origins from one candidate's nodes, and tells whether it was reached at all. */
  private findOrigins(nodes: number): boolean {
    const { costs, originCosts, originNodes } = this;
    const { adjacentDemerits } = this.scoring;
    for (let next = 0; next < FITNESSES; next++) {
      let least = Infinity;
      for (let fitness = 0; fitness < FITNESSES; fitness++) {
        const cost = costs[nodes + fitness] + (Math.abs(next - fitness) > 1 ? adjacentDemerits : 0);
        if (cost >= least) continue;
        least = cost;
        originNodes[next] = nodes + fitness;
      }
      if (least === Infinity) return false;
      originCosts[next] = least;
    }
    return true;
  }

  /** Tries each line that starts after the candidate `start`. */
  private tryLines(start: number, to: Layer, room: number, indent: number): void {
    const { fragments, candidates, scoring } = this;
    const { breaks, hyphens, spaces } = fragments;
    const first = candidates[start] + 1;
    const limit = withTolerance(room);
    let hasProperLine = false;
    for (let end = start + 1; end < candidates.length; end++) {
      const last = candidates[end];
      const extent = fragments.extent(first, last, indent);
      const shrunkLimit = limit + (spaces[last] - spaces[first]) * scoring.shrink;
      if (extent > shrunkLimit) break;
      const width = extent + hyphens[last];
      if (breaks[last] < Break.Free || width > shrunkLimit) continue;
      hasProperLine ||= width <= limit;
      const gap = width <= limit ? Math.max(room - width, 0) : room - width;
      this.reach(to, end, scoring.rate(first, last, gap, room), scoring.fitness);
    }
    if (!hasProperLine) this.tryOverflow(start, to, room, indent);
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
    if (cost > this.costs[node]) return;
    this.costs[node] = cost;
    this.links[node] = this.originNodes[fitness];
  }

  /** The ends of the lines on the cheapest way, last line first. */
  private traceBack(): number[] {
    const { layers, costs, candidates } = this;
    let node = -1;
    for (const layer of layers) {
      if (layer.high < candidates.length - 1) continue;
      for (let each = endNode(layer) - FITNESSES; each < endNode(layer); each++) {
        if (node < 0 || costs[each] < costs[node]) node = each;
      }
    }
    const ends: number[] = [];
    for (let layer = layers.length - 1; node >= FITNESSES; node = this.links[node]) {
      while (node < firstNode(layers[layer])) layer--;
      ends.push(candidates[Math.floor((node - layers[layer].base) / FITNESSES)]);
    }
    return ends;
  }
}
