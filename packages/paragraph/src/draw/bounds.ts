import { checkChoice } from '@layout/core';
import { measureInk } from '../canvas/ink.js';
import { CanvasShaper } from '../canvas/shaper.js';
import type { TextDocument } from '../document/types.js';
import type { Rect } from '../geometry.js';
import { type Flow, flowOf } from '../layout/flow.js';
import type { PlacedLine } from '../layout/placed-line.js';
import type { Layout } from '../layout/types.js';
import type { Typeface } from '../prepare/typeface.js';
import { walk } from './display-list.js';
import { around, inkOf } from './ink.js';

/** Without a cap height of its own, a measurer's capitals reach its ascent. */
function capHeightOf({ shaper, measurer }: Typeface, line: PlacedLine): number {
  const metrics: { ascent?: number; capHeight?: number } = measurer.metrics ?? {};
  const measured =
    shaper instanceof CanvasShaper ? measureInk(shaper, ['H'], 'ltr')[0]?.top : undefined;
  return measured ?? metrics.capHeight ?? metrics.ascent ?? line.baseline - line.y;
}

/** From a line's highest capitals to its baseline. With no text on it, its base font counts. */
function capBoxOf(line: PlacedLine): Rect {
  const texts = line.box.items.filter(({ kind }) => kind === 'text' || kind === 'ellipsis');
  const styles = texts.length > 0 ? texts.map(({ style }) => style) : [line.content.base];
  let height = 0;
  for (const typeface of new Set(styles.map((style) => style.typeface)))
    height = Math.max(height, capHeightOf(typeface, line));
  return line.rect(0, line.width, height, height);
}

function linesOf(flow: Flow): { all: PlacedLine[]; filled: PlacedLine[] } {
  const all = Array.from({ length: flow.lineCount }, (_, index) => flow.line(index));
  const filled = all.filter(({ width }) => width > 0);
  return { all, filled: filled.length > 0 ? filled : all.slice(0, 1) };
}

function linesBox(flow: Flow): Rect {
  const { all, filled } = linesOf(flow);
  // An empty line has its height, but where it is aligned is of no account.
  const rects = all.map((line) => {
    const left = line.width > 0 ? 0 : filled[0].x - line.x;
    return line.rect(left, left + line.width, line.baseline - line.y, line.height);
  });
  return around(rects) as Rect;
}

function capBox(flow: Flow): Rect {
  const { filled } = linesOf(flow);
  const baselines = filled.map((line) => line.rect(0, line.width, 0, 0));
  return around([capBoxOf(filled[0]), ...baselines]) as Rect;
}

function* inksOf(flow: Flow): Generator<Rect | undefined> {
  for (const item of walk(flow, {})) yield inkOf(item);
}

function inkBox(flow: Flow): Rect {
  const ink = around(inksOf(flow));
  if (ink) return ink;
  const { x, y, width, height } = capBox(flow);
  return { x: x + width / 2, y: y + height / 2, width: 0, height: 0 };
}

/**
 * A box around a layout, in its own coordinates. `lines` holds its lines, `ink` holds just what its glyphs
 * cover, and `cap` reaches from the first line's cap height to the last line's baseline.
 */
export function bounds<Style>(
  layout: Layout<Style> | TextDocument<Style>,
  box?: 'lines' | 'ink' | 'cap',
): Rect {
  const flow = flowOf(layout);
  const choice = checkChoice(box, 'box', ['lines', 'ink', 'cap'] as const);
  return { lines: linesBox, ink: inkBox, cap: capBox }[choice](flow);
}
