import type { Discretionary } from '@layout/core';
import { Break, type HardLine, type Marks, Trait } from '../tailor/marks.js';
import type { Ruler } from './rulers.js';
import type { Tabs } from './tabs.js';

/** What measuring finds. */
export interface Widths {
  /** By offset: the running total of widths from the start of its hard line. */
  positions: readonly number[];
  tabs?: Tabs;
  /** By the offset of a discretionary break: the widths of what it adds before and after. */
  preBreak?: Float64Array;
  postBreak?: Map<number, number>;
  /** Whether any unit is hidden or is a tab, and so is not shown as it stands. */
  hasBlanks?: boolean;
}

/**
 * A text with its breaks and widths: all that the fitters see. The width of a span is one
 * subtraction.
 *
 * A line goes from `start` to `next`, where the next one starts. Its text leaves out the gap
 * before `next`, and whatever a discretionary break at either end replaces.
 */
export class MeasuredText {
  readonly breaks: Uint8Array;
  readonly traits: Uint8Array;
  readonly hardLines: readonly HardLine[];
  readonly positions: readonly number[];
  /** Whether a line that ends at a free break is as wide as `extent` says. */
  readonly isAdditive: boolean;
  /** If not, shaping it again or respelling its end may make room for this many more units. */
  readonly mostGained: number = 2;
  readonly tabs: Tabs | undefined;

  constructor(
    readonly marks: Marks,
    readonly widths: Widths,
    /** What the source of the widths can tell later, once lines are known. */
    readonly ruler: Partial<Ruler>,
  ) {
    this.breaks = marks.breaks;
    this.traits = marks.traits;
    this.hardLines = marks.hardLines;
    this.positions = widths.positions;
    this.tabs = widths.tabs;
    this.isAdditive = !marks.respellings && !ruler.reshape;
  }

  /** Whether every line shows its text as it stands. */
  get isVerbatim(): boolean {
    return !this.marks.respellings && !this.widths.hasBlanks;
  }

  respellingAt(offset: number): Discretionary | undefined {
    if (this.breaks[offset] !== Break.Discretionary) return undefined;
    return this.marks.respellings?.get(offset);
  }

  /** The end of the gap at `offset`, or `offset` if there is none. */
  skipGap(offset: number): number {
    while (this.traits[offset] & Trait.Gap) offset++;
    return offset;
  }

  /** The start of the gap before `next`, but not before `start`. */
  trimGap(start: number, next: number): number {
    while (next > start && this.traits[next - 1] & Trait.Gap) next--;
    return next;
  }

  /** Where the text ends that a line shows as it stands. */
  textEnd(start: number, next: number): number {
    const respelling = this.respellingAt(next);
    return respelling?.before ? Math.max(respelling.start, start) : this.trimGap(start, next);
  }

  preBreakWidth(next: number): number {
    const { preBreak } = this.widths;
    return preBreak === undefined ? 0 : preBreak[next];
  }

  postBreakWidth(start: number): number {
    return this.widths.postBreak?.get(start) ?? 0;
  }

  /** The last tab before `end` that reaches to a stop, or −1. */
  lastTab(end: number): number {
    return this.tabs?.lastBefore(end) ?? -1;
  }

  /** The distance from `start` to `end`, on a line that is set after `indent`. */
  extent(start: number, end: number, indent: number): number {
    const width = this.positions[end] - this.positions[start];
    const { tabs } = this;
    return tabs === undefined ? width : width + tabs.shift(start, end, indent);
  }

  /** The width of the text from `start` to `end`, once it is shaped as a line. */
  textWidth(start: number, end: number, indent: number): number {
    const width = this.extent(start, end, indent);
    return this.ruler.reshape && start < end ? width + this.ruler.reshape(start, end) : width;
  }

  /** The width of a whole line, with what the breaks at its two ends add, unless it is cut there. */
  lineWidth(
    start: number,
    next: number,
    indent: number,
    postBreak = true,
    preBreak = true,
  ): number {
    const from = postBreak ? (this.respellingAt(start)?.end ?? start) : start;
    const end = preBreak ? this.textEnd(from, next) : this.trimGap(from, next);
    const lead = postBreak ? this.postBreakWidth(start) : 0;
    const tail = preBreak ? this.preBreakWidth(next) : 0;
    return lead + this.textWidth(from, end, indent + lead) + tail;
  }
}
