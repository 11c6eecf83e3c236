// What a line costs: Knuth and Plass, "Breaking Paragraphs into Lines" (1981), under "Desirability
// criteria", https://doi.org/10.1002/spe.4380111102. docs/knuth-plass.md works through an example.
import type { Breakpoint } from './breakpoints.js';
import type { Glue } from './glue.js';
import type { Penalties } from './options.js';

/** TeX's classes of line. Neighbours that are more than one class apart look uneven. */
export const enum Fitness {
  Tight,
  Decent,
  Loose,
  VeryLoose,
}

/** How the lines of one paragraph are rated. A line's `gap` is its room less its natural width. */
export interface Rating {
  /** How much narrower than its natural width a line can be. */
  shrinkability(from: Breakpoint, to: Breakpoint): number;
  /** How bad a line looks by itself. */
  badness(from: Breakpoint, to: Breakpoint, gap: number, room: number): number;
  fitness(badness: number, gap: number): Fitness;
  /** What it adds to the cost of a layout. */
  demerits(badness: number, from: Breakpoint, to: Breakpoint): number;
  /** Added for a line whose fitness is more than one class from that of the line before. */
  readonly adjacentDemerits: number;
  /** In place of those, for a line that is cut or sticks out. It is high, but finite. */
  overflowDemerits(room: number): number;
  /** For pruning: the least demerits of any line to `to` that is shorter than one with this gap. */
  leastIfShorter(badness: number, to: Breakpoint, gap: number, room: number): number;
  /** For pruning: demerits that most lines stay under. */
  usualDemerits(room: number): number;
}

/** What TeX calls "infinitely bad". */
const AWFUL = 10_000;
/** A line of several pieces that cannot stretch stays ragged. It is as bad as if this share could. */
const RAGGED_ALLOWANCE = 0.1;

/**
 * 100 |r|³, where the adjustment ratio r is the share of its `give` that a line uses to close its
 * gap. TeX rates all awful lines alike, and so may leave one word on a line to spare the others.
 * We let badness go on growing with the share of the line that is empty.
 */
function cubicBadness(gap: number, give: number, room: number): number {
  const ratio = gap === 0 ? 0 : gap / give;
  const cubic = 100 * Math.abs(ratio * ratio * ratio);
  return cubic < AWFUL ? cubic : AWFUL * (1 + gap / room);
}

/** TeX's rating: a justified line is as bad as its glue has to stretch or shrink. */
export class JustifiedRating implements Rating {
  readonly adjacentDemerits: number;

  constructor(
    private readonly glue: Glue,
    private readonly penalties: Penalties,
  ) {
    this.adjacentDemerits = penalties.adjacentDemerits;
  }

  shrinkability(from: Breakpoint, to: Breakpoint): number {
    const start = Math.max(from.glueStart, to.afterTab);
    return this.glue.shrinkable(start, to.glueEnd) * this.penalties.shrink;
  }

  #stretchability(from: Breakpoint, to: Breakpoint, room: number): number {
    const glue = this.glue.stretchable(Math.max(from.glueStart, to.afterTab), to.glueEnd);
    const staysRagged = glue <= 0 && from.offset < to.lastJoint;
    return staysRagged ? room * RAGGED_ALLOWANCE : glue * this.penalties.stretch;
  }

  badness(from: Breakpoint, to: Breakpoint, gap: number, room: number): number {
    if (gap < 0) return cubicBadness(gap, this.shrinkability(from, to), room);
    // The last line ends in glue that stretches without limit.
    return to.kind === 'final' ? 0 : cubicBadness(gap, this.#stretchability(from, to, room), room);
  }

  /** TeX rounds badness, and then draws its lines above 12 and above 99. */
  fitness(badness: number, gap: number): Fitness {
    if (badness < 12.5) return Fitness.Decent;
    if (gap < 0) return Fitness.Tight;
    return badness < 99.5 ? Fitness.Loose : Fitness.VeryLoose;
  }

  /**
   * (l + b)² + p², and more for hyphens in a row. Squaring makes one bad line cost more than several
   * fair ones, which is why the lines come out even.
   */
  demerits(badness: number, from: Breakpoint, to: Breakpoint): number {
    const { linePenalty, hyphenPenalty, doubleHyphenDemerits, finalHyphenDemerits } =
      this.penalties;
    let total = (linePenalty + badness) * (linePenalty + badness);
    if (to.flagged) total += hyphenPenalty * hyphenPenalty;
    if (from.flagged && to.flagged) total += doubleHyphenDemerits;
    if (from.flagged && to.kind === 'final') total += finalHyphenDemerits;
    return total;
  }

  overflowDemerits(): number {
    return 10 * AWFUL * AWFUL;
  }

  leastIfShorter(badness: number, to: Breakpoint, gap: number, room: number): number {
    // A shorter line is looser, unless it has lost its last space and so stays ragged.
    const ragged = to.lastJoint > 0 ? cubicBadness(gap, room * RAGGED_ALLOWANCE, room) : Infinity;
    const least = this.penalties.linePenalty + Math.min(badness, ragged);
    return least * least;
  }

  usualDemerits(): number {
    return 500 * 500;
  }
}

/**
 * A ragged line is as bad as its gap is wide. Balanced lines each have a `lineCost` too, which is so
 * high that the fewest lines always win, and their last line counts like the others.
 */
export class RaggedRating implements Rating {
  readonly adjacentDemerits = 0;

  constructor(
    private readonly hyphenPenalty: number,
    private readonly lineCost: number,
  ) {}

  shrinkability(): number {
    return 0;
  }

  badness(_: Breakpoint, to: Breakpoint, gap: number): number {
    return to.kind === 'final' && this.lineCost === 0 ? 0 : gap;
  }

  fitness(): Fitness {
    return Fitness.Decent;
  }

  demerits(badness: number, _: Breakpoint, { preBreakWidth: hyphen }: Breakpoint): number {
    return this.lineCost + badness * badness + (this.hyphenPenalty / 2) * hyphen * hyphen;
  }

  overflowDemerits(room: number): number {
    return this.lineCost + (this.lineCost === 0 ? 100 : 1) * room * room;
  }

  leastIfShorter(badness: number): number {
    return this.lineCost + badness * badness;
  }

  usualDemerits(room: number): number {
    return this.lineCost + (room / 8) ** 2;
  }
}
