// What a line costs under each kind of optimal fit.
import { Break } from '../break-kind.js';
import type { Fragments } from '../fragments.js';
import type { PenaltyOptions } from './options.js';

/** TeX's fitness classes. */
export const enum Fitness {
  Tight,
  Decent,
  Loose,
  VeryLoose,
}

export interface Scoring {
  /** The share of its spaces' width by which a line may be too long. */
  readonly shrink: number;
  /** What it costs if the fitness of two lines in a row differs by more than one class. */
  readonly adjacentDemerits: number;
  /** The fitness of the line last rated. */
  readonly fitness: Fitness;
  /** The cost of a line from fragment `first` to `last` that leaves `gap` of its `room` empty. */
  rate(first: number, last: number, gap: number, room: number): number;
  /** The cost of a line that is cut or sticks out. It is finite, so a layout always exists. */
  rateOverflow(room: number): number;
  /** Says that no line which costs more than `budget` is of interest. */
  setBudget(budget: number): void;
  /** No line within `first` to `last` that leaves a wider gap is within the budget, bar the last. */
  widestGap(first: number, last: number, room: number): number;
}

/** TeX's "infinitely bad". */
const AWFUL = 10_000;
/** The stretch of a line with no spaces, as in Chinese, as a share of its width. */
const UNSPACED_STRETCH = 1 / 10;

const endsInHyphen = (kind: Break): boolean => kind === Break.Hyphen || kind === Break.AfterDash;

/** Knuth and Plass's demerits, as in The TeXbook, chapter 14. */
export class JustifiedScoring implements Scoring {
  readonly shrink: number;
  readonly adjacentDemerits: number;
  fitness = Fitness.Decent;
  private greatestRatio = Infinity;

  constructor(
    private readonly fragments: Fragments,
    private readonly penalties: Required<PenaltyOptions>,
  ) {
    this.shrink = penalties.shrink;
    this.adjacentDemerits = penalties.adjacentDemerits;
  }

  rate(first: number, last: number, gap: number, room: number): number {
    const { penalties } = this;
    const { breaks } = this.fragments;
    const isLast = breaks[last] === Break.Hard;
    const badness = gap === 0 || (isLast && gap > 0) ? 0 : this.badness(first, last, gap, room);
    // TeX rounds badness, and then draws its lines above 12 and above 99.
    if (badness < 12.5) this.fitness = Fitness.Decent;
    else if (gap < 0) this.fitness = Fitness.Tight;
    else this.fitness = badness < 99.5 ? Fitness.Loose : Fitness.VeryLoose;

    const base = penalties.linePenalty + badness;
    let demerits = base * base;
    const isHyphenated = endsInHyphen(breaks[last]);
    if (isHyphenated) demerits += penalties.hyphenPenalty * penalties.hyphenPenalty;
    if (first > 0 && endsInHyphen(breaks[first - 1])) {
      if (isHyphenated) demerits += penalties.doubleHyphenDemerits;
      if (isLast) demerits += penalties.finalHyphenDemerits;
    }
    return demerits;
  }

  private badness(first: number, last: number, gap: number, room: number): number {
    const { spaces, breaks } = this.fragments;
    const spaceWidth = spaces[last] - spaces[first];
    let give = spaceWidth * (gap < 0 ? this.shrink : this.penalties.stretch);
    if (spaceWidth === 0 && last > first && breaks[last - 1] === Break.Free) {
      give = (room - gap) * UNSPACED_STRETCH;
    }
    const ratio = Math.abs(gap) / give;
    const badness = 100 * ratio * ratio * ratio;
    // TeX rates all awful lines alike, and so leaves one word on a line to spare the others.
    return badness < AWFUL ? badness : AWFUL * (1 + gap / room);
  }

  rateOverflow(): number {
    return 10 * AWFUL * AWFUL;
  }

  setBudget(budget: number): void {
    const badness = Math.sqrt(budget);
    this.greatestRatio = badness < AWFUL ? Math.cbrt(badness / 100) : Infinity;
  }

  widestGap(first: number, last: number, room: number): number {
    const { spaces } = this.fragments;
    const give = Math.max(
      (spaces[last] - spaces[first]) * this.penalties.stretch,
      room * UNSPACED_STRETCH,
    );
    return give > 0 ? give * this.greatestRatio : Infinity;
  }
}

/** The square of each line's gap, and a cost for hyphens. A paragraph's last line is free. */
export class RaggedScoring implements Scoring {
  readonly shrink = 0;
  readonly adjacentDemerits = 0;
  readonly fitness = Fitness.Decent;
  private greatestGap = Infinity;

  constructor(
    protected readonly fragments: Fragments,
    private readonly hyphenPenalty: number,
  ) {}

  rate(_first: number, last: number, gap: number): number {
    return this.fragments.breaks[last] === Break.Hard ? 0 : this.squares(last, gap);
  }

  rateOverflow(room: number): number {
    return 100 * room * room;
  }

  setBudget(budget: number): void {
    this.greatestGap = Math.sqrt(budget);
  }

  widestGap(): number {
    return this.greatestGap;
  }

  protected squares(last: number, gap: number): number {
    const hyphen = this.fragments.hyphen(last);
    return gap * gap + (this.hyphenPenalty / 2) * hyphen * hyphen;
  }
}

/** As ragged, but the last line counts, and one more line costs more than all gaps together. */
export class BalancedScoring extends RaggedScoring {
  constructor(
    fragments: Fragments,
    hyphenPenalty: number,
    private readonly lineCost: number,
  ) {
    super(fragments, hyphenPenalty);
  }

  override rate(_first: number, last: number, gap: number): number {
    return this.lineCost + this.squares(last, gap);
  }

  override rateOverflow(room: number): number {
    return this.lineCost + room * room;
  }
}
