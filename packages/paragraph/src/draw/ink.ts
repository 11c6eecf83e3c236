// The box around all that a display item draws.
import { measureInk } from '../canvas/ink.js';
import { CanvasShaper } from '../canvas/shaper.js';
import type { Rect } from '../geometry.js';
import { artOf, type GlyphArt } from './glyph-art.js';
import { type GlyphRun, glyphRunsOf } from './glyph-runs.js';
import { inkBoxOf } from './glyph-shape.js';
import { glyphMatrix, placeBox, unplace } from './placement.js';
import type { DisplayItem, TextItem } from './types.js';
import { canvasWords, originOf } from './words.js';

/** The box around some rectangles, if there are any. */
export function around(rects: Iterable<Rect | undefined>): Rect | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const rect of rects) {
    if (!rect) continue;
    left = Math.min(left, rect.x);
    top = Math.min(top, rect.y);
    right = Math.max(right, rect.x + rect.width);
    bottom = Math.max(bottom, rect.y + rect.height);
  }
  return left > right ? undefined : { x: left, y: top, width: right - left, height: bottom - top };
}

export const outset = ({ x, y, width, height }: Rect, by: number): Rect => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

/** The glyphs are gathered in the first one's space, so that only one box has to be placed. */
function inkOfGlyphs(run: GlyphRun, art: readonly GlyphArt[]): Rect | undefined {
  const matrix = glyphMatrix(run, 0);
  const all = { left: Infinity, top: -Infinity, right: -Infinity, bottom: Infinity };
  for (let index = 0; index < art.length; index++) {
    const box = inkBoxOf(art[index], run.face, run.ids[index]);
    if (!box) continue;
    const { x, y } = unplace(matrix, run.xs[index], run.ys[index]);
    all.left = Math.min(all.left, x + box.left);
    all.top = Math.max(all.top, y + box.top);
    all.right = Math.max(all.right, x + box.right);
    all.bottom = Math.min(all.bottom, y + box.bottom);
  }
  return all.left < all.right ? placeBox(all, matrix) : undefined;
}

function inkOfText(text: TextItem<unknown, unknown>): Rect | undefined {
  const { placed, item, index } = originOf(text);
  const { hasGlyphs, shaper } = item.style.typeface;
  if (hasGlyphs) {
    const runs = glyphRunsOf(placed, index, index + 1);
    return around(runs.map((run) => inkOfGlyphs(run, artOf(run.face, run.ids))));
  }
  if (shaper instanceof CanvasShaper) {
    const words = canvasWords(text);
    const boxes = measureInk(
      shaper,
      words.map(({ word }) => word),
      text.run.direction,
    );
    return around(boxes.map((box, at) => box && placeBox(box, [1, 0, 0, -1, words[at].x, text.y])));
  }
  // No other measurer tells of its ink, so all of its room counts.
  if (!text.run.text.trim()) return undefined;
  return placed.rect(item.x, item.x + item.width, placed.baseline - placed.y, placed.height);
}

export function inkOf(item: DisplayItem<unknown, unknown>): Rect | undefined {
  if (item.kind === 'glyphs') return inkOfGlyphs(item.run, item.art);
  if (item.kind === 'text') return inkOfText(item);
  return item.kind === 'link' ? undefined : item.rect;
}
