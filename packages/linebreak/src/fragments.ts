import type { Break } from './break-kind.js';

/** What stands in the source between a fragment and the next. */
export const enum Gap {
  /** Nothing, or spaces that are shown as they are. */
  Verbatim,
  /** Collapsed whitespace, or soft hyphens. */
  Rewritten,
  /** Whitespace with a tab, whose width depends on where the line starts. */
  Tabbed,
}

/**
 * Measured text as the fitters see it: a row of fragments, each followed by a gap and a kind of
 * break. Positions are running totals from the start of the paragraph, so the width of any line is
 * one subtraction. Each field is an array with an entry for each fragment.
 */
export class Fragments {
  count = 0;
  /** The span in the source, without the gap. */
  readonly starts: number[];
  readonly ends: number[];
  /** The position of each edge. */
  readonly lefts: number[];
  readonly rights: number[];
  /** The total width of the spaces that can stretch, up to the fragment's start. */
  readonly spaces: number[];
  readonly breaks: Break[];
  /** Once there is a hyphen: the width that a line gains by ending here. */
  hyphens: number[] | undefined = undefined;
  widestHyphen = 0;
  /** Once a gap is not verbatim: what each is. */
  gaps: Gap[] | undefined = undefined;
  /** Once there is a tab: the position of the first after the fragment's start, in its paragraph. */
  nextTabs: number[] | undefined = undefined;
  /** The distance between tab stops. */
  tabWidth = 0;

  /** Plain arrays are quicker to make than typed ones, and grow if `expected` is too low. */
  constructor(expected: number) {
    this.starts = new Array<number>(expected);
    this.ends = new Array<number>(expected);
    this.lefts = new Array<number>(expected);
    this.rights = new Array<number>(expected);
    this.spaces = new Array<number>(expected);
    this.breaks = new Array<Break>(expected);
  }

  /** Appends a fragment with a verbatim gap after it, and returns its index. */
  add(
    start: number,
    end: number,
    left: number,
    right: number,
    spaces: number,
    kind: Break,
  ): number {
    const index = this.count++;
    this.starts[index] = start;
    this.ends[index] = end;
    this.lefts[index] = left;
    this.rights[index] = right;
    this.spaces[index] = spaces;
    this.breaks[index] = kind;
    this.hyphens?.push(0);
    this.gaps?.push(Gap.Verbatim);
    this.nextTabs?.push(Infinity);
    return index;
  }

  hyphen(index: number): number {
    return this.hyphens === undefined ? 0 : this.hyphens[index];
  }

  setHyphen(index: number, width: number): void {
    (this.hyphens ??= new Array<number>(this.count).fill(0))[index] = width;
    this.widestHyphen = Math.max(this.widestHyphen, width);
  }

  gap(index: number): Gap {
    return this.gaps === undefined ? Gap.Verbatim : this.gaps[index];
  }

  /** A gap that is of two kinds counts as the later. */
  setGap(index: number, gap: Gap): void {
    this.gaps ??= new Array<Gap>(this.count).fill(Gap.Verbatim);
    this.gaps[index] = Math.max(this.gaps[index], gap);
  }

  setNextTab(index: number, position: number): void {
    (this.nextTabs ??= new Array<number>(this.count).fill(Infinity))[index] = position;
  }

  /** The width of a line from fragment `first` to `last`, set after `indent`, without a hyphen. */
  extent(first: number, last: number, indent: number): number {
    const width = this.rights[last] - this.lefts[first];
    if (this.nextTabs === undefined || this.lefts[last] <= this.nextTabs[first]) return width;
    return width + this.tabShift(this.nextTabs[first], indent - this.lefts[first]);
  }

  /** A tab ends on a stop wherever it starts, so only a line's first tab changes with the line. */
  private tabShift(tab: number, shift: number): number {
    return this.tabAdvance(tab + shift) - this.tabAdvance(tab);
  }

  /** The distance from `position` to the next tab stop. */
  tabAdvance(position: number): number {
    const { tabWidth } = this;
    if (tabWidth === 0) return 0;
    return (Math.floor(withTolerance(position / tabWidth)) + 1) * tabWidth - position;
  }
}

/** A little more than `width`, so that rounding in the running totals never costs a line. */
export function withTolerance(width: number): number {
  return width * (1 + 1e-9);
}
