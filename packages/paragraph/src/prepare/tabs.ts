// Finds the tabs that have stops. Each has a field: the text up to the next tab or hard break.
import {
  checkChoice,
  checkOptions,
  checkText,
  endsParagraph,
  HARD_BREAKS,
  invalid,
  type Span,
  withTolerance,
} from '@layout/core';
import { checkLength, checkMark } from '../checks.js';
import type { TabStop } from './types.js';

/** Each width that line breaking tries may have to pass all of them. */
const MAX_STOPS = 256;

export function checkTabStops(stops: readonly TabStop[], name: string): void {
  if (!Array.isArray(stops)) throw invalid(`${name} must be an array of stops`);
  if (stops.length > MAX_STOPS) throw invalid(`${name} may have ${MAX_STOPS} stops`);
  stops.forEach((stop: TabStop, index) => {
    const path = `${name}[${index}]`;
    checkOptions(stop, path);
    checkLength(stop.at, `${path}.at`);
    checkChoice(stop.align, `${path}.align`, ['start', 'end', 'center', 'decimal']);
    if (stop.leader !== undefined) checkMark(stop.leader, `${path}.leader`);
    if (stop.separator !== undefined) checkText(stop.separator, `${path}.separator`);
    if (stop.separator === '') throw invalid(`${path}.separator must not be empty`);
  });
}

/** A tab in a paragraph that has stops. */
export interface Tab {
  /** In order. */
  stops: readonly TabStop[];
  aligns: boolean;
  field: Span;
}

const aligns = ({ align = 'start' }: TabStop): boolean => align !== 'start';

/** By offset, the tabs that have stops. `stopsOf` gives those of the paragraph that starts at an offset. */
export function findTabs(
  text: string,
  stopsOf: (start: number) => readonly TabStop[] | undefined,
): Map<number, Tab> {
  const tabs = new Map<number, Tab>();
  let paragraphStart = 0;
  let shared: Omit<Tab, 'field'> | undefined;
  let open: Span | undefined;
  for (const { index } of text.matchAll(new RegExp(`[\\t${HARD_BREAKS}]`, 'g'))) {
    if (open) [open.end, open] = [index, undefined];
    if (endsParagraph(text.charCodeAt(index))) [paragraphStart, shared] = [index + 1, undefined];
    const given = text[index] === '\t' && stopsOf(paragraphStart);
    if (!given) continue;
    shared ??= {
      stops: given.map((stop) => ({ ...stop })).sort((one, other) => one.at - other.at),
      aligns: given.some(aligns),
    };
    tabs.set(index, { ...shared, field: (open = { start: index + 1, end: text.length }) });
  }
  return tabs;
}

/** The stop that a tab reaches to from a `position`, unless it is past them all. */
export function stopAfter({ stops }: Tab, position: number): TabStop | undefined {
  return stops.find(({ at }) => at > withTolerance(position));
}

/** The distinct lists of stops that some tabs have. */
const listsOf = (tabs: ReadonlyMap<number, Tab>): Set<readonly TabStop[]> =>
  new Set(Array.from(tabs.values(), ({ stops }) => stops));

/** Where the last stop lies that aligns by anything but the start. */
export function lastAligningStop(tabs: ReadonlyMap<number, Tab> | undefined): number {
  let last = 0;
  for (const stops of tabs ? listsOf(tabs) : [])
    last = Math.max(last, stops.findLast(aligns)?.at ?? 0);
  return last;
}

/** The same tabs in lines of a width. A field that would be aligned past that ends at the margin. */
export function tabsWithin(tabs: ReadonlyMap<number, Tab>, width: number): Map<number, Tab> {
  const moved = new Map<readonly TabStop[], TabStop[]>();
  for (const stops of listsOf(tabs)) {
    const within = stops.map((stop): TabStop =>
      aligns(stop) && stop.at > width ? { ...stop, at: width, align: 'end' } : stop,
    );
    moved.set(
      stops,
      within.sort((one, other) => one.at - other.at),
    );
  }
  return new Map(
    Array.from(tabs, ([offset, tab]) => [
      offset,
      { ...tab, stops: moved.get(tab.stops) as TabStop[] },
    ]),
  );
}
