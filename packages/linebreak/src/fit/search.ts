import { Break } from '../marks.js';
import { withTolerance } from '../track.js';
import type { Track } from '../track.js';
import type { Candidates } from './candidates.js';
import { fullestBreak, overflowBreak } from './greedy.js';
import { isJump, nodeBuffers } from './nodes.js';
import type { Frame, Paragraph } from './options.js';
import { Fitness } from './scoring.js';
import type { Scoring } from './scoring.js';

/** While line widths differ, a line ends within this many candidates of greedy's end for it. */
const DRIFT = 64;

/**
 * The slots for reaching candidates `low` to `high` in one number of lines. Once all further lines
 * are alike, that number stops mattering, and one last layer serves for any.
 */
interface Layer {
  low: number;
  high: number;
  /** A candidate's slot is this plus its index. */
  base: number;
}

const endSlot = ({ base, high }: Layer): number => base + high + 1;

/** What a line leaves of its room; below 0 if it must shrink. */
const gapOf = (width: number, room: number): number =>
  Math.abs(room - width) <= room * 1e-9 ? 0 : room - width;

/** `greedy` has the candidate at which each of greedy's lines ends, and so the final one last. */
function createLayers(greedy: number[], distinctLines: number): Layer[] {
  const final = greedy[greedy.length - 1];
  const layers = [{ low: 0, high: 0, base: 0 }];
  for (let line = 0; line < distinctLines && line < greedy.length + DRIFT; line++) {
    const likely = greedy[line] ?? final;
    const low = Math.max(likely - DRIFT, 1);
    const high = line + 1 < distinctLines ? Math.min(likely + DRIFT, final) : final;
    layers.push({ low, high, base: endSlot(layers[line]) - low });
  }
  return layers;
}

/**
 * Finds the cheapest way through one paragraph, as a shortest path over its candidates. Returns where
 * each next line starts, or nothing if the penalties make every cost infinite.
 */
export function search(
  track: Track,
  frame: Frame,
  paragraph: Paragraph,
  scoring: Scoring,
  candidates: Candidates,
): number[] {
  const { nexts, ends, elasticAtNexts, elasticAtEnds, greedy } = candidates;
  const { shrink, adjacentDemerits } = scoring;
  const final = greedy[greedy.length - 1];
  const distinctLines = Math.max((frame.leadingWidths?.length ?? 0) - paragraph.line, 1);
  const layers = createLayers(greedy, distinctLines);
  const slots = endSlot(layers[layers.length - 1]);
  const nodes = nodeBuffers.take(slots);
  const { bests, costs } = nodes;
  const indentOf = (line: number): number => (line === 0 ? frame.indent : frame.hangingIndent);
  const roomOf = (line: number): number => frame.searchRoom(paragraph.line + line, indentOf(line));

  // No layout that beats greedy's has a part that costs more than all of that.
  const budget = withTolerance(
    greedy.reduce((sum, to, line) => {
      const from = line === 0 ? 0 : greedy[line - 1];
      const room = roomOf(line);
      const gap = gapOf(track.lineWidth(nexts[from], nexts[to], indentOf(line)), room);
      const cost =
        gap >= 0 && track.breakAt(nexts[to]) >= Break.Free
          ? scoring.rate(
              nexts[from],
              nexts[to],
              elasticAtEnds[to] - elasticAtNexts[from],
              gap,
              room,
            )
          : scoring.rateOverflow(room);
      return sum + cost + adjacentDemerits;
    }, 0),
  );

  /** Offers a line to `slot`, from the slot whose cheapest node is `best`. */
  function extend(best: number, slot: number, fitness: Fitness, lineCost: number): void {
    const origin = nodes.origin(best, fitness, adjacentDemerits);
    const cost = costs[origin] + lineCost + (isJump(origin, fitness) ? adjacentDemerits : 0);
    if (cost <= budget && cost < Infinity) nodes.record(slot, fitness, cost, origin);
  }

  /** Tries the lines from each candidate of `source` to those of `target`, the fullest first. */
  function tryLines(source: Layer, { low, high, base }: Layer, room: number, indent: number): void {
    for (let from = source.low, fullest = from; from <= source.high && from < final; from++) {
      const best = bests[source.base + from];
      if (best < 0) continue;
      const start = nexts[from];
      // This is for widths with all spaces shrunk, less the part of that which depends on `from`.
      const limit = withTolerance(room) - elasticAtNexts[from] * shrink;
      fullest = Math.max(fullest, from);
      while (
        fullest < final &&
        track.extent(start, ends[fullest + 1], indent) - elasticAtEnds[fullest + 1] * shrink <=
          limit
      )
        fullest++;

      let hasProperLine = false;
      // Most loose lines are beaten, by greedy or by a known way, without being rated.
      let least = 0;
      for (let to = Math.min(fullest, high); to > from && to >= low && least <= budget; to--) {
        if (bests[base + to] >= 0 && least > costs[bests[base + to]] + adjacentDemerits) continue;
        const extent = track.extent(start, ends[to], indent);
        const elastic = elasticAtEnds[to] - elasticAtNexts[from];
        const leastGap = room - withTolerance(extent + track.hyphenWidth);
        if (leastGap > 0 && to < final)
          least = costs[best] + scoring.leastCost(elastic, leastGap, room);
        const width = extent + track.hyphenAt(nexts[to]);
        if (track.breakAt(nexts[to]) < Break.Free || width - elasticAtEnds[to] * shrink > limit)
          continue;
        const gap = gapOf(width, room);
        hasProperLine ||= gap >= 0;
        const cost = scoring.rate(start, nexts[to], elastic, gap, room);
        extend(best, base + to, scoring.fitness, cost);
      }

      if (hasProperLine || scoring.rateOverflow(room) > budget) continue;
      if (fullestBreak(track, start, paragraph.stop, room, indent) >= 0) continue;
      const next = overflowBreak(track, start, paragraph.stop, room, indent, frame.mayCut);
      let to = from + 1;
      while (nexts[to] < next) to++;
      if (nexts[to] === next && to >= low && to <= high) {
        extend(best, base + to, Fitness.Decent, scoring.rateOverflow(room));
      }
    }
  }

  for (let slot = 0; slot < slots; slot++) bests[slot] = -1;
  nodes.record(0, Fitness.Decent, 0, 0);
  let winner = -1;
  for (let line = 0; line < layers.length; line++) {
    const source = layers[line];
    const target = line === distinctLines ? line : line + 1;
    if (target < layers.length) tryLines(source, layers[target], roomOf(line), indentOf(line));
    const best = source.high === final ? bests[source.base + final] : -1;
    if (best >= 0 && (winner < 0 || costs[best] < costs[winner])) winner = best;
  }

  let layer = layers.length - 1;
  const breaks = nodes.traceBack(winner).map((slot) => {
    while (slot < endSlot(layers[layer - 1])) layer--;
    return nexts[slot - layers[layer].base];
  });
  nodeBuffers.release(nodes);
  return breaks.reverse();
}
