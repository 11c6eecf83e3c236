// The one walk over a layout that every drawer shares.
import { checkOptions, invalid } from '@layout/core';
import { checkDistance } from '../checks.js';
import type { TextDocument } from '../document/types.js';
import type { Point } from '../geometry.js';
import { type Flow, flowOf } from '../layout/flow.js';
import type { PlacedLine } from '../layout/placed-line.js';
import { runOf } from '../layout/runs.js';
import type { Layout, LayoutLine, Run } from '../layout/types.js';
import { isKashida, isOverlay } from '../line/items.js';
import { decorate, linksOf } from './decoration.js';
import { shadowsOf, strokesOf } from './effects.js';
import { artOf } from './glyph-art.js';
import { glyphRunsOf } from './glyph-runs.js';
import { lookOf } from './look.js';
import type { DisplayItem, DrawOptions, Look, Paint, Painted, TextItem } from './types.js';
import { setOrigin } from './words.js';

/** A line to draw: as its user has it, and where the drawer puts it. */
export interface DrawnLine<Style = unknown> {
  index: number;
  line: LayoutLine<Style>;
  placed: PlacedLine<Style>;
}

/** What sets one drawer's list apart from another's. */
export interface Target<Style> {
  /** The colour of text that `paint` gives none. */
  color?: string | ((run: Run<Style>) => string);
  /** Whether a colour may be a gradient or a pattern. */
  isCanvas?: boolean;
  /** Whether all text comes as `text`, even if it has glyphs. */
  setsText?: boolean;
}

function runAt<Style>({ line, placed }: DrawnLine<Style>, index: number): Run<Style> {
  const item = placed.box.items[index];
  if (isOverlay(item)) return runOf(placed, item);
  const run = line.runs?.[index];
  if (run) return run;
  throw invalid('line must have the runs that it was made with');
}

/** The look of each item of a line. Neighbours of one style and colour share the object. */
function looksOf<Style, Color>(
  drawn: DrawnLine<Style>,
  paint: Paint<Style, Color> | undefined,
  { color: defaultColor = 'black', isCanvas = false }: Target<Style>,
): Look<Color>[] {
  const { items } = drawn.placed.box;
  let look: Look<Color>;
  let painted: ReturnType<Paint<Style, Color>>;
  return items.map((item, index) => {
    const { style } = item.style.settings;
    const isNewStyle = index === 0 || style !== items[index - 1].style.settings.style;
    if (isNewStyle) painted = paint?.(style);
    const color =
      painted?.color ??
      (typeof defaultColor === 'function' ? defaultColor(runAt(drawn, index)) : defaultColor);
    if (isNewStyle || color !== look.color) look = lookOf(painted, color, isCanvas);
    return look;
  });
}

/** A line's text, from left to right: first what has no glyphs, and then what has. */
function textOf<Style, Color>(
  drawn: DrawnLine<Style>,
  looks: readonly Look<Color>[],
  { setsText }: Target<Style>,
): Painted<Style, Color>[] {
  const { line, placed } = drawn;
  const { items } = placed.box;
  const painted: Painted<Style, Color>[] = [];
  for (const [index, item] of items.entries()) {
    if (item.style.typeface.hasGlyphs && !setsText) continue;
    if (['space', 'padding', 'box'].includes(item.kind)) continue;
    const [x, y] = [placed.xAt(item.x), placed.yAt(item.style.settings.baselineShift)];
    const [run, look] = [runAt(drawn, index), looks[index]];
    const fill: TextItem<Style, Color> = { kind: 'text', run, x, y, color: look.color, line };
    setOrigin(fill, { placed, item, index });
    painted.push({ fill, look });
  }
  if (!items.some(({ style }) => style.typeface.hasGlyphs)) return painted;
  for (let first = 0, stop = 0; first < items.length; first = stop) {
    const look = looks[first];
    do stop++;
    while (!setsText && looks[stop] === look);
    // A kashida is no text, so it stays a drawing.
    if (setsText && !isKashida(items[first])) continue;
    for (const run of glyphRunsOf(placed, first, stop)) {
      const text = placed.content.text.slice(
        placed.contentOffset(run.start),
        placed.contentOffset(run.end),
      );
      const art = artOf(run.face, run.ids);
      painted.push({ fill: { kind: 'glyphs', run, art, color: look.color, text, line }, look });
    }
  }
  return painted;
}

/** A line's text between its decorations, in CSS's painting order. */
function fillsOf<Style, Color>(
  drawn: DrawnLine<Style>,
  looks: readonly Look<Color>[],
  target: Target<Style>,
): Painted<Style, Color>[] {
  return [
    ...decorate<Style, Color>(drawn.placed, looks, 'underline'),
    ...textOf(drawn, looks, target),
    ...decorate<Style, Color>(drawn.placed, looks, 'strike'),
  ];
}

/** How far a drawer moves the lines, in their own coordinates. */
export function moveOf<Style>(
  flow: Flow<Style>,
  { x = 0, y = 0, lines }: DrawOptions<Style, unknown>,
): Point {
  const last = lines?.at(-1);
  return flow.stack.axes.moveTo({ x, y }, lines?.[0]?.y ?? 0, last && last.y + last.height);
}

/** The lines that some options ask for, in their order. */
export function* linesToDraw<Style>(
  flow: Flow<Style>,
  options: DrawOptions<Style, unknown>,
): Generator<DrawnLine<Style>> {
  const { lines } = options;
  const by = moveOf(flow, options);
  for (let at = 0; at < (lines?.length ?? flow.lineCount); at++) {
    const line = lines?.[at] ?? flow.layoutLine(at);
    const index = lines ? flow.indexOf(line) : at;
    yield { index, line, placed: flow.line(index, line, by) };
  }
}

/** {@link displayList}, for options that are checked already. */
export function* walk<Style, Color = string>(
  flow: Flow<Style>,
  options: DrawOptions<Style, Color>,
  target: Target<Style> = {},
): Generator<DisplayItem<Style, Color>> {
  const { paint } = options;
  // Each layer is whole before the next, so that nothing of one line or letter covers its neighbour.
  let [hasShadows, hasStrokes] = [false, false];
  for (const drawn of paint ? linesToDraw(flow, options) : []) {
    const looks = looksOf(drawn, paint, target);
    hasShadows ||= looks.some(({ shadow }) => shadow);
    hasStrokes ||= looks.some(({ stroke }) => stroke);
    for (const { fill } of decorate<Style, Color>(drawn.placed, looks, 'background')) yield fill;
  }
  for (const drawn of hasShadows ? linesToDraw(flow, options) : [])
    yield* shadowsOf(fillsOf(drawn, looksOf(drawn, paint, target), target));
  for (const drawn of hasStrokes ? linesToDraw(flow, options) : [])
    yield* strokesOf(fillsOf(drawn, looksOf(drawn, paint, target), target));
  for (const drawn of linesToDraw(flow, options)) {
    const looks = looksOf(drawn, paint, target);
    for (const { fill } of fillsOf(drawn, looks, target)) yield fill;
    yield* linksOf(drawn.placed, looks);
  }
}

export function checkDrawOptions<Style>(
  flow: Flow<Style>,
  options: DrawOptions<Style, unknown>,
): void {
  checkOptions(options);
  const { x, y, paint, lines = [] } = options;
  checkDistance(x, 'x');
  checkDistance(y, 'y');
  if (paint !== undefined && typeof paint !== 'function') throw invalid('paint must be a function');
  if (!Array.isArray(lines)) throw invalid('lines must be an array');
  for (const line of lines) flow.indexOf(line);
}

/**
 * All that a drawer has to draw, from the back to the front. `toSvg`,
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
