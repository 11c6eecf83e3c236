// What a line costs. Every optimal fit has the form of Knuth and Plass's demerits (The TeXbook,
// chapter 14): the square of a line's badness, and something for hyphens. In ragged text the
// badness is simply the gap.
import { Break, Trait } from '../marks.js';
import { candidates } from './candidates.js';
import { Rule, rules } from './rules.js';

/** TeX's fitness classes. */
export const enum Fitness {
  Tight,
  Decent,
  Loose,
  VeryLoose,
}

const enum Tex {
  /** "Infinitely bad". */
  Awful = 10_000,
}

/** A line of several pieces and no spaces, as in Chinese, stretches by this share of its room. */
const enum Unspaced {
  Stretch = 0.1,
}

// A loop is much faster over arrays that V8 knows to be constant, which no import is.
const rule = rules;
const { kinds, hyphens, elasticAtLefts, elasticAtRights } = candidates;

/** The badness of a line between two candidates that leaves `gap` of its `room` empty. */
export function badnessOf(from: number, to: number, gap: number, room: number): number {
  if (gap === 0 || (kinds[to] === Break.Hard && gap > 0 && rule[Rule.LineCost] === 0)) return 0;
  if (rule[Rule.IsJustified] === 0) return gap;
  const elastic = elasticAtRights[to] - elasticAtLefts[from];
  let give = elastic * (gap < 0 ? -rule[Rule.Shrink] : rule[Rule.Stretch]);
  if (gap > 0 && give < room * 1e-9 && to > from + 1 && kinds[to - 1] === Break.Free) {
    give = room * Unspaced.Stretch;
  }
  const ratio = gap / give;
  const badness = 100 * ratio * ratio * ratio;
  // TeX rates all awful lines alike, and so leaves one word on a line to spare the others.
  return badness < Tex.Awful ? badness : Tex.Awful * (1 + gap / room);
}

/** The least badness of the lines from `from` that are shorter than one of this `badness` and `gap`. */
export function looserBadness(from: number, badness: number, gap: number, room: number): number {
  // They are no better, unless one has no spaces and so stretches further.
  const firstGive = (elasticAtRights[from + 2] - elasticAtLefts[from]) * rule[Rule.Stretch];
  if (firstGive >= room * 1e-9 || rule[Rule.IsJustified] === 0) return badness;
  const ratio = gap / (room * Unspaced.Stretch);
  return Math.min(badness, 100 * ratio * ratio * ratio);
}

/** TeX rounds badness, and then draws its lines above 12 and above 99. */
export function fitnessOf(badness: number, gap: number): Fitness {
  if (badness < 12.5) return Fitness.Decent;
  if (gap < 0) return Fitness.Tight;
  return badness < 99.5 ? Fitness.Loose : Fitness.VeryLoose;
}

/** The cost of a line, but for its hyphens. */
export function demeritsOf(badness: number): number {
  const base = rule[Rule.LinePenalty] + badness;
  return rule[Rule.LineCost] + base * base;
}

/** What a line costs more for a hyphen or a dash at either end. */
export function hyphenDemerits(from: number, to: number): number {
  const penalty = rule[Rule.HyphenPenalty];
  if (rule[Rule.IsJustified] === 0) return (penalty / 2) * hyphens[to] * hyphens[to];
  const followsDash = kinds[from] & Trait.Dash;
  if (kinds[to] & Trait.Dash) {
    return penalty * penalty + (followsDash ? rule[Rule.DoubleHyphenDemerits] : 0);
  }
  return followsDash && kinds[to] === Break.Hard ? rule[Rule.FinalHyphenDemerits] : 0;
}

/** The cost of a line that is cut or sticks out. It is finite, so a layout always exists. */
export function overflowCost(room: number): number {
  if (rule[Rule.IsJustified] === 1) return 10 * Tex.Awful * Tex.Awful;
  return rule[Rule.LineCost] + (rule[Rule.LineCost] === 0 ? 100 : 1) * room * room;
}

/** What a line of a good layout seldom exceeds. It only guides the search, and never its result. */
export const usualCost = (room: number): number =>
  demeritsOf(rule[Rule.IsJustified] === 1 ? 500 : room / 8);
