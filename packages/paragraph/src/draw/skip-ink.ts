// Where a line's glyphs cross its underline: https://www.w3.org/TR/css-text-decor-4/#text-decoration-skip-ink-property
import type { PathCommand } from '@layout/core';
import type { LineGlyphs } from '../line/glyphs.js';
import type { LineBox } from '../line/line-box.js';
import { contoursOf, polygonOf } from './contours.js';

/** A stretch along a line. */
export interface Stretch {
  left: number;
  right: number;
}

/** From the leftmost to the rightmost ink of an outline between two heights. It is inside out if there is none. */
function inkBetween(outline: readonly PathCommand[], low: number, high: number): Stretch {
  const ink = { left: Infinity, right: -Infinity };
  let [x, y] = [0, 0];
  function stepTo(toX: number, toY: number): void {
    const xAt = (height: number, otherwise: number): number =>
      toY === y
        ? otherwise
        : x + ((toX - x) * (Math.min(Math.max(height, low), high) - y)) / (toY - y);
    if (Math.min(y, toY) <= high && Math.max(y, toY) >= low) {
      ink.left = Math.min(ink.left, xAt(y, x), xAt(toY, toX));
      ink.right = Math.max(ink.right, xAt(y, x), xAt(toY, toX));
    }
    [x, y] = [toX, toY];
  }
  for (const polygon of contoursOf(outline).map(polygonOf)) {
    ({ x, y } = polygon.at(-1) ?? { x, y });
    for (const point of polygon) stepTo(point.x, point.y);
  }
  return ink;
}

/** What is left of an underline whose top is `rise` above the baseline. A gap is as wide again as it is thick. */
export function aroundInk(
  box: LineBox,
  line: Stretch & { rise: number; height: number },
): Stretch[] {
  const { faces, ids, xs, rises, uprights, firstOfItem }: LineGlyphs = box.glyphs;
  const gaps: Stretch[] = [];
  box.items.forEach(({ x, width, style }, item) => {
    if (x > line.right || x + width < line.left) return;
    for (let glyph = firstOfItem[item]; glyph < firstOfItem[item + 1]; glyph++) {
      // An upright glyph keeps to its em box, and the underline is outside that.
      if (uprights[glyph]) continue;
      const scale = style.typeface.size / faces[glyph].unitsPerEm;
      const high = (line.rise - rises[glyph]) / scale;
      if ((faces[glyph].bounds(ids[glyph])?.bottom ?? Infinity) > high) continue;
      const { left, right } = inkBetween(
        faces[glyph].outline(ids[glyph]),
        high - line.height / scale,
        high,
      );
      if (left <= right)
        gaps.push({
          left: xs[glyph] + left * scale - line.height,
          right: xs[glyph] + right * scale + line.height,
        });
    }
  });
  const parts: Stretch[] = [];
  let { left } = line;
  for (const gap of gaps.sort((one, other) => one.left - other.left)) {
    parts.push({ left, right: Math.min(gap.left, line.right) });
    left = Math.max(left, gap.right);
  }
  return [...parts, { left, right: line.right }];
}
