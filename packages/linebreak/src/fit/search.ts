import { Break } from '../marks.js';
import { Pool } from '../pool.js';
import { withTolerance } from '../track.js';
import type { Track } from '../track.js';
import type { Candidates } from './candidates.js';
import { fullestBreak, overflowBreak } from './greedy.js';
import type { Frame, Paragraph } from './options.js';
import { Fitness } from './scoring.js';
import type { Scoring } from './scoring.js';

const enum Limit {
  Fitnesses = 4,
  /** While line widths differ, a line ends within this many candidates of greedy's end for it. */
  Drift = 64,
}

/**
 * The ways to reach candidates `low` to `high` in one number of lines. Once all further lines are
 * alike, that number stops mattering, and one last layer serves for any.
 */
interface Layer {
  low: number;
  high: number;
  /** A candidate's slot is `base` plus its index. */
  base: number;
}

/** A slot is one candidate in one layer. It has a node for each fitness of the line before. */
const nodeBuffers = /* @__PURE__ */ new Pool((length) => ({
  length,
  /** By slot: its cheapest node, or -1 while it is not reached. */
  bests: new Int32Array(length),
  /** By node: the least cost of reaching it, and the node before on that way. */
  costs: new Float64Array(length * Limit.Fitnesses),
  links: new Int32Array(length * Limit.Fitnesses),
}));

const endSlot = ({ base, high }: Layer): number => base + high + 1;

/** What a line leaves of its room; below 0 if it must shrink. */
const gapOf = (width: number, room: number): number =>
  Math.abs(room - width) <= room * 1e-9 ? 0 : room - width;

/** Finds the cheapest way through one paragraph, as a shortest path over its breaks. */
export class Search {
  readonly #track: Track;
  readonly #frame: Frame;
  readonly #paragraph: Paragraph;
  readonly #scoring: Scoring;
  readonly #candidates: Candidates;
  readonly #layers: Layer[] = [{ low: 0, high: 0, base: 0 }];
  readonly #nodes: ReturnType<typeof nodeBuffers.take>;
  /** The number of lines in the paragraph after which all are alike. */
  readonly #distinctLines: number;
  /** At least the cost of greedy's lines. No better layout has a part that costs more. */
  #budget = 0;
  /** Where the fullest line from the last start ended: a good guess for the next. */
  #fullest = 0;

  constructor(
    track: Track,
    frame: Frame,
    paragraph: Paragraph,
    scoring: Scoring,
    candidates: Candidates,
    greedy: number[],
  ) {
    this.#track = track;
    this.#frame = frame;
    this.#paragraph = paragraph;
    this.#scoring = scoring;
    this.#candidates = candidates;
    this.#distinctLines = Math.max((frame.leadingWidths?.length ?? 0) - paragraph.line, 1);

    const layers = this.#layers;
    const final = candidates.count - 1;
    for (let line = 0, from = 0; line < greedy.length + Limit.Drift; line++) {
      let to = from;
      while (line < greedy.length && candidates.nexts[to] < greedy[line]) to++;
      if (line < greedy.length) this.#budget += this.#rateGreedyLine(line, from, to);
      else if (line >= this.#distinctLines) break;
      from = to;
      if (line >= this.#distinctLines) continue;
      const low = Math.max(to - Limit.Drift, 1);
      const high = line + 1 < this.#distinctLines ? Math.min(to + Limit.Drift, final) : final;
      layers.push({ low, high, base: endSlot(layers[line]) - low });
    }
    this.#budget = withTolerance(this.#budget);
    const slots = endSlot(layers[layers.length - 1]);
    const { bests } = (this.#nodes = nodeBuffers.take(slots));
    for (let slot = 0; slot < slots; slot++) bests[slot] = -1;
    this.#record(0, Fitness.Decent, 0, 0);
  }

  /** Where each next line starts, or nothing if the penalties make every cost infinite. */
  run(): number[] | undefined {
    const layers = this.#layers;
    const frame = this.#frame;
    const { bests } = this.#nodes;
    for (let line = 0; line < layers.length; line++) {
      const { low, high, base } = layers[line];
      const target = line === this.#distinctLines ? line : line + 1;
      if (target === layers.length) break;
      const indent = line === 0 ? frame.indent : frame.hangingIndent;
      const room = frame.searchRoom(this.#paragraph.line + line, indent);
      for (let from = low; from <= high && from < this.#candidates.count - 1; from++) {
        const best = bests[base + from];
        if (best >= 0) this.#tryLines(from, best, layers[target], room, indent);
      }
    }
    const breaks = this.#traceBack();
    nodeBuffers.release(this.#nodes);
    return breaks;
  }

  #rateGreedyLine(line: number, from: number, to: number): number {
    const scoring = this.#scoring;
    const { nexts, elasticAtNexts, elasticAtEnds } = this.#candidates;
    const indent = line === 0 ? this.#frame.indent : this.#frame.hangingIndent;
    const room = this.#frame.searchRoom(this.#paragraph.line + line, indent);
    const gap = gapOf(this.#track.lineWidth(nexts[from], nexts[to], indent), room);
    const elastic = elasticAtEnds[to] - elasticAtNexts[from];
    const isProper = gap >= 0 && this.#track.breakAt(nexts[to]) >= Break.Free;
    const cost = isProper
      ? scoring.rate(nexts[from], nexts[to], elastic, gap, room)
      : scoring.rateOverflow(room);
    return cost + scoring.adjacentDemerits;
  }

  /** Tries the lines from one candidate, whose cheapest node is `best`, the fullest first. */
  #tryLines(from: number, best: number, layer: Layer, room: number, indent: number): void {
    const track = this.#track;
    const scoring = this.#scoring;
    const { nexts, ends, elasticAtNexts, elasticAtEnds, count } = this.#candidates;
    const start = nexts[from];
    // Widths below are with all spaces shrunk, but for a constant that is part of the limit.
    const { shrink } = scoring;
    const limit = withTolerance(room) - elasticAtNexts[from] * shrink;
    let to = Math.max(this.#fullest, from);
    while (
      to + 1 < count &&
      track.extent(start, ends[to + 1], indent) - elasticAtEnds[to + 1] * shrink <= limit
    )
      to++;
    while (to > from && track.extent(start, ends[to], indent) - elasticAtEnds[to] * shrink > limit)
      to--;
    this.#fullest = to;

    const { bests, costs } = this.#nodes;
    const budget = this.#budget - costs[best];
    let hasProperLine = false;
    for (to = Math.min(to, layer.high); to > from && to >= layer.low; to--) {
      const extent = track.extent(start, ends[to], indent);
      const elastic = elasticAtEnds[to] - elasticAtNexts[from];
      const leastGap = room - withTolerance(extent + track.hyphenWidth);
      if (leastGap > 0 && to < count - 1) {
        // Most loose lines are beaten, by greedy or by a known way there, before they are rated.
        const least = scoring.leastCost(elastic, leastGap, room);
        if (least > budget) break;
        const rival = bests[layer.base + to];
        if (rival >= 0 && costs[best] + least > costs[rival] + scoring.adjacentDemerits) continue;
      }
      const next = nexts[to];
      const width = extent + track.hyphenAt(next);
      if (track.breakAt(next) < Break.Free || width - elasticAtEnds[to] * shrink > limit) continue;
      const gap = gapOf(width, room);
      hasProperLine ||= gap >= 0;
      const cost = scoring.rate(start, next, elastic, gap, room);
      this.#extend(best, layer.base + to, scoring.fitness, cost);
    }
    if (!hasProperLine && scoring.rateOverflow(room) <= this.#budget) {
      this.#tryOverflow(from, best, layer, room, indent);
    }
  }

  #tryOverflow(from: number, best: number, layer: Layer, room: number, indent: number): void {
    const { nexts } = this.#candidates;
    const { stop } = this.#paragraph;
    if (fullestBreak(this.#track, nexts[from], stop, room, indent) >= 0) return;
    const next = overflowBreak(this.#track, nexts[from], stop, room, indent, this.#frame.mayCut);
    let to = from + 1;
    while (nexts[to] < next) to++;
    if (nexts[to] !== next || to < layer.low || to > layer.high) return;
    this.#extend(best, layer.base + to, Fitness.Decent, this.#scoring.rateOverflow(room));
  }

  /** Offers a line to `slot`, from the slot whose cheapest node is `best`. */
  #extend(best: number, slot: number, fitness: Fitness, lineCost: number): void {
    const { costs } = this.#nodes;
    let origin = best;
    let cost = costs[best];
    // After a jump in fitness, a dearer node of a neighbouring class may be the better origin.
    const first = best - (best % Limit.Fitnesses);
    if (Math.abs(best - first - fitness) > 1) {
      cost += this.#scoring.adjacentDemerits;
      const end = first + Math.min(fitness + 2, Limit.Fitnesses);
      for (let node = first + Math.max(fitness - 1, 0); node < end; node++) {
        if (costs[node] < cost) cost = costs[(origin = node)];
      }
    }
    cost += lineCost;
    if (cost <= this.#budget && cost < Infinity) this.#record(slot, fitness, cost, origin);
  }

  #record(slot: number, fitness: Fitness, cost: number, origin: number): void {
    const { bests, costs, links } = this.#nodes;
    const first = slot * Limit.Fitnesses;
    const node = first + fitness;
    if (bests[slot] < 0) {
      for (let each = first; each < first + Limit.Fitnesses; each++) costs[each] = Infinity;
      bests[slot] = node;
    }
    // On a tie the later start wins, which puts the longer lines first.
    if (cost > costs[node]) return;
    costs[node] = cost;
    links[node] = origin;
    if (cost < costs[bests[slot]]) bests[slot] = node;
  }

  #traceBack(): number[] | undefined {
    const layers = this.#layers;
    const { bests, costs, links } = this.#nodes;
    const { nexts, count } = this.#candidates;
    let node = -1;
    for (const { base, high } of layers) {
      const best = high === count - 1 ? bests[base + high] : -1;
      if (best >= 0 && (node < 0 || costs[best] < costs[node])) node = best;
    }
    if (node < 0) return undefined;
    const breaks: number[] = [];
    for (let layer = layers.length - 1; node >= Limit.Fitnesses; node = links[node]) {
      const slot = Math.floor(node / Limit.Fitnesses);
      while (slot < endSlot(layers[layer - 1])) layer--;
      breaks.push(nexts[slot - layers[layer].base]);
    }
    return breaks.reverse();
  }
}
