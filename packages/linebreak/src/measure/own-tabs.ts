// Tabs that reach to stops which the caller has set, as in a word processor.
import type { Span } from '@layout/core';
import { Break, type Marks, Trait } from '../tailor/marks.js';
import { Tabs, toNextStop } from './tabs.js';

/** The tabs of a text that have stops of their own. They are kept, whatever `whitespace` says. */
export interface TabStops {
  /** Their offsets. One that `aligns` what follows it stays on one line with that, if it can. */
  tabs: ReadonlyMap<number, { aligns: boolean }>;
  /**
   * The width of a tab that starts at `position` on its line, or `undefined` if no stop is left. `widthOf`
   * measures any text up to the next tab.
   */
  widthAt(offset: number, position: number, widthOf: (span: Span) => number): number | undefined;
}

export function keepTabs({ tabs }: TabStops, { breaks, traits }: Marks): void {
  // Backwards, so that each tab finds the end of its gap from the one after it.
  let [gapEnd, walkedFrom] = [0, Infinity];
  for (const [offset, { aligns }] of [...tabs].sort(([one], [other]) => other - one)) {
    let end = offset + 1;
    while (end < walkedFrom && traits[end] & Trait.Gap) end++;
    [gapEnd, walkedFrom] = [end === walkedFrom ? gapEnd : end, offset];
    // A tab at the end of the text does not vanish, since its leader may rule a line to write on.
    const stays = aligns || breaks[gapEnd] === Break.Hard;
    traits[offset] = Trait.Tab | Trait.Blank | (stays ? 0 : Trait.Gap);
    if (aligns && breaks[gapEnd] === Break.Free) breaks[gapEnd] = Break.AfterSlash;
  }
}

/** Positions count every tab as regular, and a line's width is corrected for those that are not. */
export class TabsWithStops extends Tabs {
  constructor(
    private readonly stops: TabStops,
    ...regular: ConstructorParameters<typeof Tabs>
  ) {
    super(...regular);
  }

  /** The same tabs, whose stops have moved. */
  withStops(stops: TabStops): Tabs {
    return new TabsWithStops(stops, this.offsets, this.interval, this.positions);
  }

  override shift(start: number, end: number, indent: number): number {
    const { offsets, positions, interval } = this;
    const widthOf = (span: Span): number => positions[span.end] - positions[span.start];
    let shift = 0;
    for (let index = this.indexFrom(start); offsets[index] < end; index++) {
      const tab = offsets[index];
      const position = indent + positions[tab] - positions[start] + shift;
      const own = this.stops.widthAt(tab, position, widthOf);
      shift += (own ?? toNextStop(position, interval)) - (positions[tab + 1] - positions[tab]);
      // This one has ended on a regular stop, so all later ones have their regular widths.
      if (own === undefined) break;
    }
    return shift;
  }
}
