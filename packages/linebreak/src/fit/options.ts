import { checkChoice, checkOptions, checkWidth, invalid, type Span } from '@layout/core';

/** The parameters of optimal fitting. The defaults are plain TeX's. */
export interface PenaltyOptions {
  /** How far a space stretches at a badness of 100, as a share of its width: 1/2. */
  stretch?: number;
  /** How far a space can shrink, as a share of its width: 1/3. In cells it never does. */
  shrink?: number;
  /** Added to each line's badness: 10. */
  linePenalty?: number;
  /**
   * The penalty for ending a line in a hyphen: 50. In ragged text a hyphen costs half this many
   * squared hyphen widths, which by default equals a gap of five hyphens.
   */
  hyphenPenalty?: number;
  /** For a line much tighter or looser than the one before: 10,000. */
  adjacentDemerits?: number;
  /** For two hyphens in a row: 10,000. */
  doubleHyphenDemerits?: number;
  /** For a hyphen just before the last line: 5,000. */
  finalHyphenDemerits?: number;
}

/** How lines are chosen. */
export interface FitOptions extends PenaltyOptions {
  /** The width of every line, or of each line of the text in turn; then the last one repeats. */
  width: number | readonly number[];
  /** Taken from the width of each paragraph's first line. */
  indent?: number;
  /** Taken from the width of every other line. */
  hangingIndent?: number;
  /**
   * `greedy`, the default, fills each line in turn. `optimal` is Knuth–Plass under `justify`, and
   * otherwise has the least sum of squared gaps, the last line aside. `balanced` makes as few lines
   * as it can, as even as they can be.
   */
  fit?: 'greedy' | 'optimal' | 'balanced';
  /** Whether spaces will stretch to fill each line but a paragraph's last. */
  justify?: boolean;
  /** Whether a piece wider than the line is cut between clusters (`break`, the default) or not. */
  overflow?: 'break' | 'keep';
  /** In a greedy fit, a piece that must be cut starts on the line before, if that saves a line. */
  cutEarly?: boolean;
  /** In a greedy fit under `break-spaces`, a space that starts within the width may end past it. */
  spaceOverhang?: boolean;
}

const FITS = ['greedy', 'optimal', 'balanced'] as const;
const OVERFLOWS = ['break', 'keep'] as const;
const BOOLEANS = [false, true] as const;

function readAmount(value: number | undefined, name: string, otherwise: number): number {
  if (value === undefined) return otherwise;
  checkWidth(value, name);
  if (value === Infinity) throw invalid(`${name} must be finite`);
  return value;
}

/** The options of fitting, checked and with their defaults. Lines are counted from 0. */
export class Fitting {
  readonly fit: (typeof FITS)[number];
  readonly justify: boolean;
  readonly mayCut: boolean;
  readonly cutsEarly: boolean;
  readonly spaceOverhang: boolean;
  readonly indent: number;
  readonly hangingIndent: number;
  /** The widths of the leading lines, and that of all the rest. */
  readonly leadingWidths: readonly number[] | undefined = undefined;
  readonly width: number;

  constructor(options: FitOptions) {
    checkOptions(options);
    if (Array.isArray(options.width)) {
      this.leadingWidths = options.width.slice(0, -1);
      for (const width of this.leadingWidths) checkWidth(width);
    }
    const width: unknown = Array.isArray(options.width) ? options.width.at(-1) : options.width;
    checkWidth(width);
    this.width = width;
    this.fit = checkChoice(options.fit, 'fit', FITS);
    this.justify = checkChoice(options.justify, 'justify', BOOLEANS);
    this.mayCut = checkChoice(options.overflow, 'overflow', OVERFLOWS) === 'break';
    this.cutsEarly = checkChoice(options.cutEarly, 'cutEarly', BOOLEANS) && this.mayCut;
    this.spaceOverhang = checkChoice(options.spaceOverhang, 'spaceOverhang', BOOLEANS);
    this.indent = readAmount(options.indent, 'indent', 0);
    this.hangingIndent = readAmount(options.hangingIndent, 'hangingIndent', 0);
  }

  /** The width of a line less its indent. */
  room(line: number, indent: number): number {
    return Math.max((this.leadingWidths?.[line] ?? this.width) - indent, 0);
  }

  /** Whether the line with this number has a width of its own. All later ones are alike. */
  hasOwnWidth(line: number): boolean {
    return line < (this.leadingWidths?.length ?? 0);
  }
}

export type Penalties = Required<PenaltyOptions>;

/** The parameters of optimal fitting, checked and with their defaults. */
export function readPenalties(
  options: FitOptions,
  fitting: Fitting,
  mayShrink: boolean,
): Penalties {
  const shrink = readAmount(options.shrink, 'shrink', 1 / 3);
  if (shrink > 1) throw invalid('shrink must be at most 1');
  const shrinks = mayShrink && fitting.justify && fitting.fit === 'optimal';
  return {
    stretch: readAmount(options.stretch, 'stretch', 1 / 2),
    shrink: shrinks ? shrink : 0,
    linePenalty: readAmount(options.linePenalty, 'linePenalty', 10),
    hyphenPenalty: readAmount(options.hyphenPenalty, 'hyphenPenalty', 50),
    adjacentDemerits: readAmount(options.adjacentDemerits, 'adjacentDemerits', 10_000),
    doubleHyphenDemerits: readAmount(options.doubleHyphenDemerits, 'doubleHyphenDemerits', 10_000),
    finalHyphenDemerits: readAmount(options.finalHyphenDemerits, 'finalHyphenDemerits', 5_000),
  };
}

/** A paragraph as TeX means it: text that is fitted by itself, up to any hard break. */
export interface Paragraph extends Span {
  /** The number of its first line, and the indent of that. */
  firstLine: number;
  indent: number;
  /** Whether that is a paragraph's first line, and does not just follow a line separator. */
  first: boolean;
  /** Fitting stops after this many lines. */
  maxLines: number;
}
