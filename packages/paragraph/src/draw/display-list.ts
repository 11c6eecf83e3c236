// The one walk over a layout that every drawer shares.
import { checkOptions, checkText, invalid } from '@layout/core';
import { checkDistance } from '../checks.js';
import type { TextDocument } from '../document/types.js';
import { type Flow, flowOf } from '../layout/flow.js';
import type { PlacedLine } from '../layout/placed-line.js';
import type { Layout, LayoutLine, Run } from '../layout/types.js';
import type { Item } from '../line/items.js';
import { decorate } from './decoration.js';
import { artOf } from './glyph-art.js';
import { glyphRunsOf } from './glyph-runs.js';
import type { DisplayItem, DrawOptions, Look, Paint } from './types.js';

/** A line to draw: as its user has it, and where the drawer puts it. */
export interface DrawnLine<Style = unknown> {
  index: number;
  line: LayoutLine<Style>;
  placed: PlacedLine<Style>;
}

/** The colour of text that `paint` gives none. */
export type DefaultColor<Style> = string | ((run: Run<Style>) => string);

/** Links come from users' text, and these would run as code in a viewer. */
const SCRIPT_URL = /^(?:javascript|vbscript|data):/i;

function lookOf(painted: ReturnType<Paint>, color: string): Look {
  checkText(color, 'color');
  const link = painted?.link;
  const isScript = typeof link === 'string' && SCRIPT_URL.test(link.replace(/[\0- ]/g, ''));
  return { ...painted, color, link: isScript ? undefined : link };
}

function runAt<Style>({ line }: DrawnLine<Style>, index: number): Run<Style> {
  const run = line.runs?.[index];
  if (run) return run;
  throw invalid('line must have the runs that it was made with');
}

/** The look of each item of a line. Neighbours of one style and colour share the object. */
function looksOf<Style>(
  drawn: DrawnLine<Style>,
  paint: Paint<Style> | undefined,
  defaultColor: DefaultColor<Style>,
): Look[] {
  const { items } = drawn.placed.box;
  let look: Look;
  let painted: ReturnType<Paint>;
  return items.map((item, index) => {
    const { style } = item.style.settings;
    const isNewStyle = index === 0 || style !== items[index - 1].style.settings.style;
    if (isNewStyle) painted = paint?.(style);
    const color =
      painted?.color ??
      (typeof defaultColor === 'function' ? defaultColor(runAt(drawn, index)) : defaultColor);
    if (isNewStyle || color !== look.color) look = lookOf(painted, color);
    return look;
  });
}

/** Where each item of the kind `text` comes from, for a drawer that sets its words one by one. */
export const textOrigins = /* @__PURE__ */ new WeakMap<
  DisplayItem,
  { placed: PlacedLine; item: Item }
>();

/** A line's text, from left to right: first what has no glyphs, and then what has. */
function* textOf<Style>(
  drawn: DrawnLine<Style>,
  looks: readonly Look[],
): Generator<DisplayItem<Style>> {
  const { line, placed } = drawn;
  const { items } = placed.box;
  for (const [index, item] of items.entries()) {
    if (item.style.typeface.hasGlyphs || ['space', 'padding', 'box'].includes(item.kind)) continue;
    const [x, y] = [placed.pageX(item.x), placed.pageY(item.style.settings.baselineShift)];
    const { color } = looks[index];
    const text: DisplayItem<Style> = {
      kind: 'text',
      run: runAt(drawn, index),
      x,
      y,
      color,
      line,
    };
    textOrigins.set(text, { placed, item });
    yield text;
  }
  if (!items.some(({ style }) => style.typeface.hasGlyphs)) return;
  for (let first = 0, stop = 0; first < items.length; first = stop) {
    while (looks[stop] === looks[first]) stop++;
    for (const run of glyphRunsOf(placed, first, stop)) {
      const text = placed.content.text.slice(
        placed.contentOffset(run.start),
        placed.contentOffset(run.end),
      );
      yield {
        kind: 'glyphs',
        run,
        art: artOf(run.face, run.ids),
        color: looks[first].color,
        text,
        line,
      };
    }
  }
}

/** The lines that some options ask for, in their order. */
export function* linesToDraw<Style>(
  flow: Flow<Style>,
  options: DrawOptions<Style>,
): Generator<DrawnLine<Style>> {
  const { x = 0, y = 0, lines } = options;
  const by = { x, y: y - (lines?.[0]?.y ?? 0) };
  for (let at = 0; at < (lines?.length ?? flow.lineCount); at++) {
    const line = lines?.[at] ?? flow.layoutLine(at);
    const index = lines ? flow.indexOf(line) : at;
    yield { index, line, placed: flow.line(index, line, by) };
  }
}

/** {@link displayList}, for options that are checked already. */
export function* walk<Style>(
  flow: Flow<Style>,
  options: DrawOptions<Style>,
  defaultColor: DefaultColor<Style> = 'black',
): Generator<DisplayItem<Style>> {
  const { paint } = options;
  // Backgrounds come first, so that none covers the descenders of the line above.
  for (const drawn of paint ? linesToDraw(flow, options) : []) {
    yield* decorate(drawn.placed, looksOf(drawn, paint, defaultColor), 'background');
  }
  for (const drawn of linesToDraw(flow, options)) {
    const looks = looksOf(drawn, paint, defaultColor);
    yield* decorate(drawn.placed, looks, 'underline');
    yield* textOf(drawn, looks);
    yield* decorate(drawn.placed, looks, 'strike');
    yield* decorate(drawn.placed, looks, 'link');
  }
}

export function checkDrawOptions<Style>(flow: Flow<Style>, options: DrawOptions<Style>): void {
  checkOptions(options);
  const { x, y, paint, lines = [] } = options;
  checkDistance(x, 'x');
  checkDistance(y, 'y');
  if (paint !== undefined && typeof paint !== 'function') throw invalid('paint must be a function');
  if (!Array.isArray(lines)) throw invalid('lines must be an array');
  for (const line of lines) flow.indexOf(line);
}

/**
 * All that a drawer has to draw, from the back to the front and line by line. `toSvg`,
 * `drawToCanvas` and `drawToPdf` draw just this, and so can a drawer of your own.
 */
export function displayList<Style>(
  layout: Layout<Style> | TextDocument<Style>,
  options: DrawOptions<Style> = {},
): Iterable<DisplayItem<Style>> {
  const flow = flowOf<Style>(layout);
  checkDrawOptions(flow, options);
  return walk(flow, options);
}
