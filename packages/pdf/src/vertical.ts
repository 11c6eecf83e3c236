// Vertical text is written as horizontal text on a page that is turned by a quarter, with each upright glyph turned
// back in its own drawing. PDF has a vertical mode for fonts, but Poppler then reads sideways words out of their line.
import type { Face } from '@layout/core';
import type { GlyphRun } from '@layout/paragraph';
import { round } from './syntax.js';

/** The operator after which x runs down the page, and y to the left. */
export const QUARTER_TURN = '0 1 -1 0 0 0 cm';

/** In ems: how far a CJK font's em box reaches below the baseline. */
const EM_DESCENT = 0.12;

/** In font units: the point of an upright glyph that a turned page takes for its origin, near its top left. */
export const uprightOrigin = (face: Face, id: number): [x: number, y: number] => [
  face.advance(id) / 2 - (0.5 - EM_DESCENT) * face.unitsPerEm,
  (1 - EM_DESCENT) * face.unitsPerEm,
];

/** A run of vertical text, with the places that its glyphs have after {@link QUARTER_TURN}. */
export function turned(run: GlyphRun): GlyphRun {
  const { face, ids, size, orientation } = run;
  const scale = size / face.unitsPerEm;
  const origins = ids.map((id) => (orientation === 'upright' ? uprightOrigin(face, id) : [0, 0]));
  return {
    ...run,
    xs: run.ys.map((y, at) => y - origins[at][1] * scale),
    ys: run.xs.map((x, at) => -round(x + origins[at][0] * scale)),
  };
}
