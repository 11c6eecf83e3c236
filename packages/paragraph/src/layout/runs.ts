// A line as users see it: plain data, with a run for each item of its box.
import type { Item } from '../line/items.js';
import type { LineText } from '../line/line-text.js';
import { spaceText } from '../line/parts.js';
import { directionOf } from '../prepare/analyze.js';
import type { PlacedLine } from './placed-line.js';
import type { LayoutLine, Run } from './types.js';

function textOf(text: LineText, item: Item): string {
  if (item.added !== undefined) return item.added;
  if (item.kind === 'space') return spaceText(text.content, item);
  return item.kind === 'text' ? text.shown(item.start, item.end) : '';
}

function runOf<Style>(line: PlacedLine<Style>, item: Item<Style>): Run<Style> {
  const { style, measurer, baselineShift } = item.style.settings;
  const run: Run<Style> = {
    kind: item.kind === 'padding' ? 'space' : item.kind,
    text: textOf(line.box.text, item),
    start: line.userOffset(item.start),
    end: line.userOffset(item.end),
    x: line.pageX(item.x),
    width: item.width,
    level: item.level,
    direction: directionOf(item.level),
    style,
    measurer,
  };
  if (baselineShift !== 0) run.baselineShift = baselineShift;
  return run;
}

export function runsOf<Style>(line: PlacedLine<Style>): Run<Style>[] {
  return line.box.items.map((item) => runOf(line, item));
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
