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
  /** The node for a candidate and a fitness is `base + candidate * Fitnesses + fitness`. */
  base: number;
}

/** By node: the least cost of reaching it, and the node before on that way. */
const nodeBuffers = /* @__PURE__ */ new Pool((length) => ({
  length,
  costs: new Float64Array(length),
  links: new Int32Array(length),
}));

const endNode = ({ base, high }: Layer): number => base + (high + 1) * Limit.Fitnesses;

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
      layers.push({ low, high, base: endNode(layers[line]) - low * Limit.Fitnesses });
    }
    scoring.setBudget((this.#budget = withTolerance(this.#budget)));
    const size = endNode(layers[layers.length - 1]);
    this.#nodes = nodeBuffers.take(size);
    this.#nodes.costs.fill(Infinity, 0, size)[Fitness.Decent] = 0;
  }

  /** Where each next line starts, or nothing if the penalties make every cost infinite. */
  run(): number[] | undefined {
    const layers = this.#layers;
    const frame = this.#frame;
    const { costs } = this.#nodes;
    for (let line = 0; line < layers.length; line++) {
      const { low, high, base } = layers[line];
      const target = line === this.#distinctLines ? line : line + 1;
      if (target === layers.length) break;
      const indent = line === 0 ? frame.indent : frame.hangingIndent;
      const room = frame.searchRoom(this.#paragraph.line + line, indent);
      for (let from = low; from <= high && from < this.#candidates.count - 1; from++) {
        const nodes = base + from * Limit.Fitnesses;
        let best = nodes;
        for (let node = nodes + 1; node < nodes + Limit.Fitnesses; node++) {
          if (costs[node] < costs[best]) best = node;
        }
        if (costs[best] < Infinity) this.#tryLines(from, best, layers[target], room, indent);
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

    const widestGap = scoring.widestGap(elasticAtEnds[to] - elasticAtNexts[from], room);
    const loosest = room - withTolerance(widestGap + track.hyphenWidth) - room * 1e-9;
    let hasProperLine = false;
    for (; to > from; to--) {
      const next = nexts[to];
      const extent = track.extent(start, ends[to], indent);
      if (extent < loosest && to < count - 1) break;
      const width = extent + track.hyphenAt(next);
      if (track.breakAt(next) < Break.Free || width - elasticAtEnds[to] * shrink > limit) continue;
      const gap = gapOf(width, room);
      hasProperLine ||= gap >= 0;
      const cost = scoring.rate(start, next, elasticAtEnds[to] - elasticAtNexts[from], gap, room);
      this.#reach(layer, to, best, cost, scoring.fitness);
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
    if (nexts[to] === next)
      this.#reach(layer, to, best, this.#scoring.rateOverflow(room), Fitness.Decent);
  }

  /** Records a line to the candidate `to`, if it is part of the best way there so far. */
  #reach(layer: Layer, to: number, best: number, lineCost: number, fitness: Fitness): void {
    const { costs, links } = this.#nodes;
    const node = layer.base + to * Limit.Fitnesses + fitness;
    if (to < layer.low || to > layer.high) return;
    const most = Math.min(costs[node], this.#budget);
    let origin = best;
    let cost = costs[best];
    if (cost + lineCost > most) return;
    // After a jump in fitness, a dearer node of a neighbouring class may be the better origin.
    const bestFitness = best % Limit.Fitnesses;
    if (Math.abs(bestFitness - fitness) > 1) {
      cost += this.#scoring.adjacentDemerits;
      for (
        let other = Math.max(fitness - 1, 0);
        other <= fitness + 1 && other < Limit.Fitnesses;
        other++
      ) {
        if (costs[best - bestFitness + other] < cost)
          cost = costs[(origin = best - bestFitness + other)];
      }
    }
    // On a tie the later start wins, which puts the longer lines first.
    if (cost + lineCost > most) return;
    costs[node] = cost + lineCost;
    links[node] = origin;
  }

  #traceBack(): number[] | undefined {
    const layers = this.#layers;
    const { costs, links } = this.#nodes;
    const { nexts, count } = this.#candidates;
    let node = -1;
    for (const layer of layers) {
      if (layer.high < count - 1) continue;
      for (let each = endNode(layer) - Limit.Fitnesses; each < endNode(layer); each++) {
        if (node < 0 || costs[each] < costs[node]) node = each;
      }
    }
    if (costs[node] === Infinity) return undefined;
    const breaks: number[] = [];
    for (let layer = layers.length - 1; node >= Limit.Fitnesses; node = links[node]) {
      while (node < endNode(layers[layer - 1])) layer--;
      breaks.push(nexts[Math.floor((node - layers[layer].base) / Limit.Fitnesses)]);
    }
    return breaks.reverse();
  }
}
