// A line as users see it: plain data, with a run for each item of its box.
import { isOverlay, type Item } from '../line/items.js';
import { spaceText } from '../line/parts.js';
import { directionOf } from '../prepare/analyze.js';
import type { PlacedLine } from './placed-line.js';
import type { LayoutLine, Run } from './types.js';

function textOf(item: Item): string {
  const { text } = item;
  if (item.added !== undefined) return item.added;
  if (item.kind === 'space') return spaceText(text.content, item);
  return item.kind === 'text' ? text.shown(item.start, item.end) : '';
}

/** An overlay is none of its line's runs, but a drawer may need it as one. */
export function runOf<Style>(line: PlacedLine<Style>, item: Item<Style>): Run<Style> {
  const { style, measurer, baselineShift } = item.style.settings;
  const run: Run<Style> = {
    kind: item.kind === 'padding' ? 'space' : isOverlay(item) ? 'text' : (item.kind as Run['kind']),
    text: textOf(item),
    start: line.userOffset(item.start),
    end: line.userOffset(item.end),
    x: line.xAt(item.x),
    width: item.width,
    level: item.level,
    direction: directionOf(item.level),
    style,
    measurer,
  };
  if (baselineShift !== 0) run.baselineShift = baselineShift;
  return run;
}

/** A line in cells is just its runs' texts, joined, so there a tab's text has its leader. */
function writeLeaders(runs: Run[], leaders: readonly Item[], line: PlacedLine): void {
  const tabs = new Map(runs.filter(({ kind }) => kind === 'space').map((run) => [run.start, run]));
  // From the end, since a mark may have another length than the cells that it takes.
  for (const { start, x, width, level, added } of leaders.toSorted((a, b) =>
    a.level & 1 ? a.x - b.x : b.x - a.x,
  )) {
    const tab = tabs.get(line.userOffset(start)) as Run;
    const at = level & 1 ? tab.x + tab.width - line.xAt(x + width) : line.xAt(x) - tab.x;
    tab.text = tab.text.slice(0, at) + added + tab.text.slice(at + width);
  }
}

export function runsOf<Style>(line: PlacedLine<Style>): Run<Style>[] {
  const { items } = line.box;
  const runs = items.filter((item) => !isOverlay(item)).map((item) => runOf(line, item));
  if (line.content.inCells) writeLeaders(runs, items.slice(runs.length), line);
  return runs;
}

/** A hidden property of a line: a function that gives its runs, or with an argument replaces them. */
const RUNS = Symbol('runs');
type WithRuns = { [RUNS]: (runs?: Run[]) => Run[] };

/** All lines share this, which keeps them one kind of object to the JavaScript engine. */
const LAZY_RUNS: PropertyDescriptor & ThisType<WithRuns> = {
  enumerable: true,
  configurable: true,
  get() {
    return this[RUNS]();
  },
  set(runs: Run[]) {
    this[RUNS](runs);
  },
};

/** Its `runs` are made on first use, and are an own property, so that copies and JSON have them. */
export function toLayoutLine<Style>(
  placed: PlacedLine<Style>,
  makeRuns: () => Run<Style>[],
): LayoutLine<Style> {
  const { start, end, x, y, width, height, baseline, direction } = placed;
  const { hyphenated, first } = placed.fitted;
  const line = { start, end, x, y, width, height, baseline, direction, hyphenated, first };
  if (placed.style) Object.assign(line, { paragraph: placed.style });
  let runs: Run<Style>[] | undefined;
  Object.defineProperty(line, RUNS, {
    value: (given?: Run<Style>[]) => (runs = given ?? runs ?? makeRuns()),
  });
  return Object.defineProperty(line, 'runs', LAZY_RUNS) as LayoutLine<Style>;
}
