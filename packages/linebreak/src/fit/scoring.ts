// What a line costs under each kind of optimal fit.
import { Break, Trait } from '../marks.js';
import type { Track } from '../track.js';
import type { PenaltyOptions } from './options.js';

/** TeX's fitness classes. */
export const enum Fitness {
  Tight,
  Decent,
  Loose,
  VeryLoose,
}

export interface Scoring {
  /** The share of its elastic width by which a line may be too long. */
  readonly shrink: number;
  /** What it costs if the fitness of two lines in a row differs by more than one class. */
  readonly adjacentDemerits: number;
  /** The fitness of the line last rated. */
  readonly fitness: Fitness;
  /** The cost of a line from `start` to `next` that leaves `gap` of its `room` empty. */
  rate(start: number, next: number, elastic: number, gap: number, room: number): number;
  /** The cost of a line that is cut or sticks out. It is finite, so a layout always exists. */
  rateOverflow(room: number): number;
  /** A cheap lower bound on `rate`, for a line that is not the last and has at most this elastic. */
  leastCost(elastic: number, gap: number, room: number): number;
}

/** TeX's "infinitely bad". */
const AWFUL = 10_000;
/** The stretch of a line of several pieces and no spaces, as in Chinese, as a share of its room. */
const UNSPACED_STRETCH = 1 / 10;

/** Knuth and Plass's demerits, as in The TeXbook, chapter 14. */
export class JustifiedScoring implements Scoring {
  readonly shrink: number;
  readonly adjacentDemerits: number;
  fitness = Fitness.Decent;
  readonly #track: Track;
  readonly #penalties: Required<PenaltyOptions>;

  constructor(track: Track, penalties: Required<PenaltyOptions>) {
    this.shrink = penalties.shrink;
    this.adjacentDemerits = penalties.adjacentDemerits;
    this.#track = track;
    this.#penalties = penalties;
  }

  rate(start: number, next: number, elastic: number, gap: number, room: number): number {
    const penalties = this.#penalties;
    const isLast = this.#track.breakAt(next) === Break.Hard;
    let badness = 0;
    if (gap < 0 || (gap > 0 && !isLast)) {
      let give = elastic * (gap < 0 ? this.shrink : penalties.stretch);
      if (give < room * 1e-9 && this.#isUnspaced(start, next)) give = room * UNSPACED_STRETCH;
      const ratio = Math.abs(gap / give);
      badness = 100 * ratio * ratio * ratio;
      // TeX rates all awful lines alike, and so leaves one word on a line to spare the others.
      if (badness >= AWFUL) badness = AWFUL * (1 + gap / room);
    }
    // TeX rounds badness, and then draws its lines above 12 and above 99.
    if (badness < 12.5) this.fitness = Fitness.Decent;
    else if (gap < 0) this.fitness = Fitness.Tight;
    else this.fitness = badness < 99.5 ? Fitness.Loose : Fitness.VeryLoose;

    const base = penalties.linePenalty + badness;
    let demerits = base * base;
    const isHyphenated = this.#followsHyphen(next);
    if (isHyphenated) demerits += penalties.hyphenPenalty * penalties.hyphenPenalty;
    if ((isHyphenated || isLast) && this.#followsHyphen(start)) {
      demerits += isLast ? penalties.finalHyphenDemerits : penalties.doubleHyphenDemerits;
    }
    return demerits;
  }

  rateOverflow(): number {
    return 10 * AWFUL * AWFUL;
  }

  leastCost(elastic: number, gap: number, room: number): number {
    const ratio = gap / Math.max(elastic * this.#penalties.stretch, room * UNSPACED_STRETCH);
    const badness = 100 * ratio * ratio * ratio;
    return badness < AWFUL ? badness * badness : AWFUL * AWFUL;
  }

  #followsHyphen(offset: number): boolean {
    const kind = this.#track.breakAt(offset);
    return (
      kind === Break.Hyphen ||
      (kind === Break.Free && (this.#track.marks[offset - 1] & Trait.Dash) !== 0)
    );
  }

  #isUnspaced(start: number, next: number): boolean {
    while (--next > start) {
      if (this.#track.breakAt(next) >= Break.Free) return !this.#followsHyphen(next);
    }
    return false;
  }
}

/** The square of each line's gap, and a cost for hyphens. */
export class RaggedScoring implements Scoring {
  readonly shrink = 0;
  readonly adjacentDemerits = 0;
  readonly fitness = Fitness.Decent;
  readonly #track: Track;
  readonly #hyphenPenalty: number;
  readonly #lineCost: number;

  /** With no cost for each line, the last line is free. With one, it counts like the others. */
  constructor(track: Track, hyphenPenalty: number, lineCost: number) {
    this.#track = track;
    this.#hyphenPenalty = hyphenPenalty;
    this.#lineCost = lineCost;
  }

  rate(_start: number, next: number, _elastic: number, gap: number): number {
    if (this.#lineCost === 0 && this.#track.breakAt(next) === Break.Hard) return 0;
    const hyphen = this.#track.hyphenAt(next);
    return this.#lineCost + gap * gap + (this.#hyphenPenalty / 2) * hyphen * hyphen;
  }

  rateOverflow(room: number): number {
    return this.#lineCost + (this.#lineCost === 0 ? 100 : 1) * room * room;
  }

  leastCost(_elastic: number, gap: number): number {
    return this.#lineCost + gap * gap;
  }
}
