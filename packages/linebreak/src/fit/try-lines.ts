// The inner loop of the search: all the lines that lead from one layer to the next.
import { Break, Trait } from '../marks.js';
import { withTolerance } from '../track.js';
import type { Track } from '../track.js';
import { candidates } from './candidates.js';
import { fullestBreak, overflowBreak } from './greedy.js';
import type { Layer } from './layers.js';
import { leastCostAt, offer } from './nodes.js';
import { Rule, rules } from './rules.js';
import {
  badnessOf,
  demeritsOf,
  Fitness,
  fitnessOf,
  hyphenDemerits,
  looserBadness,
  overflowCost,
} from './scoring.js';

// A loop is much faster over arrays that V8 knows to be constant, which no import is.
const constants = { ...candidates, rule: rules };

/** Tries the line that is cut or sticks out, if no proper one can start at `from`. */
function tryOverflow(track: Track, source: Layer, { low, high, base }: Layer, from: number): void {
  const { nexts, rule } = constants;
  const { room, indent } = source;
  const stop = nexts[high];
  if (fullestBreak(track, nexts[from], stop, room, indent) >= 0) return;
  const next = overflowBreak(track, nexts[from], stop, room, indent, rule[Rule.MayCut] > 0);
  let to = from + 1;
  while (to < high && nexts[to] < next) to++;
  if (nexts[to] === next && to >= low) {
    offer(source.base + from, base + to, Fitness.Decent, overflowCost(room));
  }
}

/** Tries the lines from each candidate of `source` to those of `target`, the fullest first. */
export function tryLines(track: Track, source: Layer, target: Layer): void {
  const { nexts, kinds, lefts, rights, hyphens, elasticAtLefts, elasticAtRights, rule } = constants;
  const { room } = source;
  const { low, high, base } = target;
  const hasTabs = track.nextTabs !== undefined;
  for (let from = source.low, fullest = from; from <= source.high && from < high; from++) {
    const costSoFar = leastCostAt(source.base + from);
    if (costSoFar > rule[Rule.Budget]) continue;
    const left = lefts[from];
    // This is for widths with all spaces shrunk, less the part of that which depends on `from`.
    const limit = withTolerance(room) - elasticAtLefts[from] * rule[Rule.Shrink];
    // A tab's width depends on where its line starts, so the ends are then placed for each start.
    if (fullest < from || hasTabs) fullest = from;
    for (; fullest < high; fullest++) {
      const to = fullest + 1;
      if (hasTabs) {
        const end = track.trimGap(nexts[from], nexts[to]);
        rights[to] = left + track.extent(nexts[from], end, source.indent);
      }
      if (rights[to] - left - elasticAtRights[to] * rule[Rule.Shrink] > limit) break;
    }

    // What a way through a shorter line costs at least. Most are beaten without being rated.
    let least = costSoFar;
    for (let to = fullest; to > from && to >= low; to--) {
      const toBeat = leastCostAt(base + to) + rule[Rule.AdjacentDemerits];
      if (least > toBeat) continue;
      const width = rights[to] - left + hyphens[to];
      if (width - elasticAtRights[to] * rule[Rule.Shrink] > limit) continue;
      const gap = Math.abs(room - width) <= room * 1e-9 ? 0 : room - width;
      const badness = badnessOf(from, to, gap, room);
      // Shorter lines are looser, unless a hyphen could make one wider than this.
      if (gap > 0 && rights[to - 1] + track.hyphenWidth <= rights[to] + hyphens[to]) {
        least = costSoFar + demeritsOf(looserBadness(from, badness, gap, room));
        if (least > rule[Rule.Budget]) break;
      }
      let cost = demeritsOf(badness);
      if ((kinds[from] | kinds[to]) & Trait.Dash) cost += hyphenDemerits(from, to);
      if (costSoFar + cost > toBeat || costSoFar + cost > rule[Rule.Budget]) continue;
      offer(source.base + from, base + to, fitnessOf(badness, gap), cost);
      if (kinds[to] === Break.Hard) {
        // That is a whole layout. Any other from here has at least two lines.
        rule[Rule.Budget] = Math.min(rule[Rule.Budget], leastCostAt(base + to));
        if (costSoFar + 2 * demeritsOf(0) > rule[Rule.Budget]) break;
      }
    }
    const shortest = rights[from + 1] - left + hyphens[from + 1];
    if (shortest > room) tryOverflow(track, source, target, from);
  }
}
