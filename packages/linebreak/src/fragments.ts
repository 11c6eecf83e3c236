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
  /** How many entries are in use, and how many there is room for. */
  count = 0;
  readonly length: number;
  /** The span in the source, without the gap. */
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  /** The position of each edge. */
  readonly lefts: Float64Array;
  readonly rights: Float64Array;
  /** The total width of the spaces that can stretch, up to the end of the fragment before. */
  readonly spaces: Float64Array;
  /** The width that a line gains by ending here. */
  readonly hyphens: Float64Array;
  readonly breaks: Uint8Array;
  readonly gaps: Uint8Array;
  /** In a text with tabs: the position of the first tab after the fragment's start, or Infinity. */
  nextTabs: Float64Array | undefined = undefined;
  /** The distance between tab stops. */
  tabWidth = 0;

  constructor(capacity: number) {
    const buffer = new ArrayBuffer(42 * capacity);
    this.length = capacity;
    this.lefts = new Float64Array(buffer, 0, capacity);
    this.rights = new Float64Array(buffer, 8 * capacity, capacity);
    this.spaces = new Float64Array(buffer, 16 * capacity, capacity);
    this.hyphens = new Float64Array(buffer, 24 * capacity, capacity);
    this.starts = new Int32Array(buffer, 32 * capacity, capacity);
    this.ends = new Int32Array(buffer, 36 * capacity, capacity);
    this.breaks = new Uint8Array(buffer, 40 * capacity, capacity);
    this.gaps = new Uint8Array(buffer, 41 * capacity, capacity);
  }

  clear(): void {
    this.count = this.tabWidth = 0;
    this.nextTabs = undefined;
  }

  /** Appends a copy of one fragment of `source`, and returns its index. */
  copyFrom(source: Fragments, index: number): number {
    const copy = this.count++;
    this.starts[copy] = source.starts[index];
    this.ends[copy] = source.ends[index];
    this.lefts[copy] = source.lefts[index];
    this.rights[copy] = source.rights[index];
    this.spaces[copy] = source.spaces[index];
    this.hyphens[copy] = source.hyphens[index];
    this.breaks[copy] = source.breaks[index];
    this.gaps[copy] = source.gaps[index];
    if (source.nextTabs !== undefined) {
      (this.nextTabs ??= new Float64Array(this.length))[copy] = source.nextTabs[index];
      this.tabWidth = source.tabWidth;
    }
    return copy;
  }

  /** The width of a line from fragment `first` to `last`, set after `indent`, without a hyphen. */
  extent(first: number, last: number, indent: number): number {
    const width = this.rights[last] - this.lefts[first];
    if (this.nextTabs === undefined || this.lefts[last] <= this.nextTabs[first]) return width;
    // A tab ends on a stop wherever it starts, so only a line's first tab changes its width.
    const tab = this.nextTabs[first];
    return width - this.tabAdvance(tab) + this.tabAdvance(indent + tab - this.lefts[first]);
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
