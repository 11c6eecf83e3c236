import type { Span } from '@layout/core';
import type { StyledSpan } from '../prepare/types.js';

/** A span with its place in the list. Of two that overlap, the one of higher rank wins. */
export interface Ranked<Style = unknown> {
  rank: number;
  span: StyledSpan<Style>;
}

/**
 * A document's spans. Every edit moves all the later ones, so their offsets are kept in columns of
 * numbers, and objects are made only for the few that an edit is near.
 */
export class SpanList<Style = unknown> {
  #spans: readonly StyledSpan<Style>[] | undefined;

  private constructor(
    /** The properties of each span. The offsets in these objects are out of date. */
    private readonly settings: readonly StyledSpan<Style>[],
    private readonly starts: Int32Array,
    private readonly ends: Int32Array,
  ) {}

  static of<Style>(spans: readonly StyledSpan<Style>[]): SpanList<Style> {
    const column = (key: keyof Span): Int32Array => Int32Array.from(spans, (span) => span[key]);
    return new SpanList(
      spans.map((span) => ({ ...span })),
      column('start'),
      column('end'),
    );
  }

  get length(): number {
    return this.settings.length;
  }

  get spans(): readonly StyledSpan<Style>[] {
    return (this.#spans ??= this.settings.map((_, rank) => this.#at(rank)));
  }

  #at(rank: number): StyledSpan<Style> {
    return { ...this.settings[rank], start: this.starts[rank], end: this.ends[rank] };
  }

  /** The spans that overlap or touch a range, by rank. */
  near({ start, end }: Span): Ranked<Style>[] {
    const { starts, ends } = this;
    const near: Ranked<Style>[] = [];
    for (let rank = 0; rank < starts.length; rank++) {
      if (starts[rank] <= end && ends[rank] >= start) near.push({ rank, span: this.#at(rank) });
    }
    return near;
  }

  /** A list with `changed`, by rank, in place of the spans near a range. Those after it move by `growth`. */
  replacing(
    { start, end }: Span,
    changed: readonly Ranked<Style>[],
    growth: number,
  ): SpanList<Style> {
    const most = this.length + changed.length;
    const settings = new Array<StyledSpan<Style>>(most);
    const [starts, ends] = [new Int32Array(most), new Int32Array(most)];
    let count = 0;
    for (let rank = 0, next = 0; rank <= this.length; rank++) {
      for (; next < changed.length && changed[next].rank <= rank; next++, count++) {
        const { span } = changed[next];
        [settings[count], starts[count], ends[count]] = [span, span.start, span.end];
      }
      if (rank === this.length || (this.starts[rank] <= end && this.ends[rank] >= start)) continue;
      const shift = this.starts[rank] > end ? growth : 0;
      settings[count] = this.settings[rank];
      starts[count] = this.starts[rank] + shift;
      ends[count++] = this.ends[rank] + shift;
    }
    settings.length = count;
    return new SpanList(settings, starts.subarray(0, count), ends.subarray(0, count));
  }
}
