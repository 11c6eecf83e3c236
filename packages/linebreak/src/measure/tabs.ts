// Tab stops: https://www.w3.org/TR/css-text-3/#tab-size-property
import { firstIndex, withTolerance } from '@layout/core';

/** The distance from `position` to the next of the stops that are `interval` apart. */
export function toNextStop(position: number, interval: number): number {
  return interval && (Math.floor(withTolerance(position / interval)) + 1) * interval - position;
}

/** The tabs of a text that reach to a stop. Their widths depend on where their line starts. */
export class Tabs {
  constructor(
    protected readonly offsets: readonly number[],
    protected readonly interval: number,
    protected readonly positions: readonly number[],
  ) {}

  protected indexFrom(start: number): number {
    return firstIndex(this.offsets.length, (index) => this.offsets[index] >= start);
  }

  /** The last tab before `end`, or −1. */
  lastBefore(end: number): number {
    return this.offsets[this.indexFrom(end) - 1] ?? -1;
  }

  /** How much wider a span is than its positions say, on a line that is set after `indent`. */
  shift(start: number, end: number, indent: number): number {
    // A tab ends on a stop wherever it starts, so only a line's first tab changes with the line.
    const tab = this.offsets[this.indexFrom(start)];
    if (!(tab < end)) return 0;
    const { positions, interval } = this;
    const onLine = indent + positions[tab] - positions[start];
    return toNextStop(onLine, interval) - toNextStop(positions[tab], interval);
  }
}
