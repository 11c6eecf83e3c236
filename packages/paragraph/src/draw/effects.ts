// Strokes and shadows. As in https://www.w3.org/TR/css-text-decor-3/#text-shadow-property, text and the lines
// under and through it cast a shadow, and backgrounds don't. As in browsers, a colour glyph gets no stroke.
import type { Matrix, PathCommand } from '@layout/core';
import { shapeOf } from './glyph-shape.js';
import { grow } from './grow.js';
import { around, inkOf, outset } from './ink.js';
import { areAlike } from './look.js';
import { glyphMatrix, placeOutline } from './placement.js';
import { rectOutline } from './rounded-rect.js';
import type { DisplayItem, Fill, Look, Painted } from './types.js';

/** A blur's standard deviation is half of it, and three of those hold all that can be seen. */
const BLUR_REACH = 1.5;
/** Only so many groups are looked through, so that time stays linear where each letter has its own effect. */
const MAX_OPEN_GROUPS = 16;

/** The shapes of some parts in the page's coordinates: those that take a stroke, or those of colour glyphs. */
function outlineOf(parts: readonly Fill<unknown, unknown>[], ofColor: boolean): PathCommand[] {
  return parts.flatMap((part) => {
    if (part.kind === 'text') return [];
    if (part.kind === 'rect') return ofColor ? [] : rectOutline(part.rect);
    const { run, art } = part;
    return art.flatMap((each, index) =>
      (each.kind !== 'outline') === ofColor
        ? placeOutline(shapeOf(each, run.face, run.ids[index]), glyphMatrix(run, index))
        : [],
    );
  });
}

/** The fills that have an effect, in groups for which it is alike, so that no seam shows between styles. */
function groupBy<Style, Color, Effect extends object>(
  painted: readonly Painted<Style, Color>[],
  effectOf: (look: Look<Color>) => Effect | undefined,
): { effect: Effect; parts: Fill<Style, Color>[] }[] {
  const groups: { effect: Effect; parts: Fill<Style, Color>[] }[] = [];
  for (const { fill, look } of painted) {
    const effect = effectOf(look);
    if (!effect) continue;
    const group = groups.slice(-MAX_OPEN_GROUPS).find((each) => areAlike(each.effect, effect));
    if (group) group.parts.push(fill);
    else groups.push({ effect, parts: [fill] });
  }
  return groups;
}

/** The strokes of one line. */
export function strokesOf<Style, Color>(
  painted: readonly Painted<Style, Color>[],
): DisplayItem<Style, Color>[] {
  return groupBy(painted, ({ stroke }) => stroke).flatMap(({ effect, parts }) => {
    const ink = around(parts.map(inkOf));
    if (!ink) return [];
    return {
      kind: 'stroke',
      ...effect,
      parts,
      rect: outset(ink, effect.width / 2),
      get outline() {
        return outlineOf(parts, false);
      },
    };
  });
}

/** The shadows of one line. */
export function shadowsOf<Style, Color>(
  painted: readonly Painted<Style, Color>[],
): DisplayItem<Style, Color>[] {
  const groups = groupBy(
    painted,
    ({ shadow, stroke }) => shadow && { ...shadow, strokeWidth: stroke?.width ?? 0 },
  );
  return groups.flatMap(({ effect, parts }) => {
    const { x, y, blur, strokeWidth } = effect;
    const ink = around(parts.map(inkOf));
    if (!ink) return [];
    return {
      kind: 'shadow',
      ...effect,
      parts,
      rect: outset({ ...ink, x: ink.x + x, y: ink.y + y }, strokeWidth / 2 + BLUR_REACH * blur),
      get outline() {
        const plain = outlineOf(parts, false);
        const stroked = strokeWidth > 0 ? grow(plain, strokeWidth / 2) : plain;
        const offset: Matrix = [1, 0, 0, 1, x, y];
        return placeOutline(stroked.concat(outlineOf(parts, true)), offset);
      },
    };
  });
}
