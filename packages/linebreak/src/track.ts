import { Break, Trait } from './marks.js';

/** A little more than `width`, so that rounding in the running totals never costs a line. */
export function withTolerance(width: number): number {
  return width * (1 + 1e-9);
}

/**
 * Measured text as the fitters see it: for each offset, a mark and a position. Positions are running
 * totals from the start of the paragraph, so the width of any line is one subtraction.
 */
export class Track {
  /** Where each paragraph starts and where its hard break is, in pairs. */
  readonly paragraphs: number[] = [];
  /** Whether no unit is rewritten. */
  verbatim = true;
  /** The width of an added hyphen; the widest, if `hyphenWidths` gives one for each break. */
  hyphenWidth = 0;
  hyphenWidths: Float64Array | undefined = undefined;
  /** In a text with tabs: by offset, the next tab in the paragraph, or -1. */
  nextTabs: Int32Array | undefined = undefined;
  tabWidth = 0;

  constructor(
    public marks: Uint8Array,
    public positions: Float64Array,
    /** By joint, the next one. Only a sketch lists them, and they last until its marks change. */
    public joints?: Int32Array,
  ) {}

  /**
   * The joint after `joint`. Joints let a loop go word by word: they are the ends of a paragraph,
   * and the offsets that have a break or follow a space.
   */
  jointAfter(joint: number): number {
    const { marks, joints } = this;
    if (joints !== undefined) return joints[joint];
    while (!(marks[joint++] & (Trait.Gap | Trait.Elastic) || marks[joint] & Trait.Break));
    return joint;
  }

  breakAt(offset: number): Break {
    return this.marks[offset] & Trait.Break;
  }

  /** What a line gains if the next starts at `next`. */
  hyphenAt(next: number): number {
    return this.breakAt(next) === Break.Hyphen
      ? (this.hyphenWidths?.[next] ?? this.hyphenWidth)
      : 0;
  }

  /** The end of the gap at `offset`, or `offset` if there is none. */
  skipGap(offset: number): number {
    while (this.marks[offset] & Trait.Gap) offset++;
    return offset;
  }

  /** Where the line from `start` ends if the next starts at `next`. */
  trimGap(start: number, next: number): number {
    while (next > start && this.marks[next - 1] & Trait.Gap) next--;
    return next;
  }

  /** The width from `start` to `end` on a line that is set after `indent`. */
  extent(start: number, end: number, indent: number): number {
    const width = this.positions[end] - this.positions[start];
    return this.nextTabs === undefined ? width : width + this.#tabShift(start, end, indent);
  }

  /** The width of the line from `start`, with its hyphen, if the next starts at `next`. */
  lineWidth(start: number, next: number, indent: number): number {
    return this.extent(start, this.trimGap(start, next), indent) + this.hyphenAt(next);
  }

  /** How much of a line can stretch. Indentation and a final no-break space don't. */
  elasticWidth(start: number, end: number): number {
    const { marks, positions } = this;
    let width = 0;
    for (let offset = this.skipGap(start); offset < end - 1; offset++) {
      if (marks[offset] & Trait.Elastic) width += positions[offset + 1] - positions[offset];
    }
    return width;
  }

  /** The distance from `position` to the next tab stop. */
  tabAdvance(position: number): number {
    const { tabWidth } = this;
    return tabWidth && (Math.floor(withTolerance(position / tabWidth)) + 1) * tabWidth - position;
  }

  /** A tab ends on a stop wherever it starts, so only a line's first tab changes with the line. */
  #tabShift(start: number, end: number, indent: number): number {
    const tab = (this.nextTabs as Int32Array)[start];
    if (tab < 0 || tab >= end) return 0;
    const position = this.positions[tab];
    return this.tabAdvance(indent + position - this.positions[start]) - this.tabAdvance(position);
  }
}
