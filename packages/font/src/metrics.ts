import type { TypeMetrics } from '@layout/core';
import type * as HarfBuzz from './harfbuzz/index.js';
import type { StoredFont } from './files.js';
import { viewOf } from './sfnt.js';

/** Where the typographic and the Windows metrics are in the OS/2 table. */
const TYPO_ASCENDER = 68;
const WIN_ASCENT = 74;

/** The first of the font's three sets of line metrics that is not zero, as FreeType takes them. */
function lineMetrics({ tables, face }: StoredFont, font: HarfBuzz.Font): number[] {
  const { ascender, descender, lineGap } = font.hExtents();
  const sets = [[ascender, descender, lineGap]];
  const os2 = tables.get('OS/2');
  if (os2 && os2.length >= WIN_ASCENT + 4) {
    const view = viewOf(os2);
    sets.push([0, 2, 4].map((field) => view.getInt16(TYPO_ASCENDER + field)));
    sets.push([view.getUint16(WIN_ASCENT), view.getUint16(WIN_ASCENT + 2), 0]);
  }
  return sets.find(([above, below]) => above || below) ?? [0.8 * face.upem, 0.2 * face.upem, 0];
}

/** A face's metrics in font units. HarfBuzz works out those that the font leaves out. */
export function readMetrics(stored: StoredFont, font: HarfBuzz.Font): TypeMetrics {
  const { MetricsTag } = stored.harfbuzz;
  const read = (tag: keyof typeof MetricsTag): number =>
    font.getMetricPositionWithFallback(MetricsTag[tag]);
  const [ascent, descent, lineGap] = lineMetrics(stored, font);
  const hairline = stored.face.upem / 18;
  return {
    ascent: Math.abs(ascent),
    descent: Math.abs(descent),
    lineGap: Math.max(0, lineGap),
    xHeight: read('X_HEIGHT'),
    capHeight: read('CAP_HEIGHT'),
    underlineOffset: -read('UNDERLINE_OFFSET') || hairline,
    underlineThickness: read('UNDERLINE_SIZE') || hairline,
    strikeOffset: -read('STRIKEOUT_OFFSET') || -read('X_HEIGHT') / 2,
    strikeThickness: read('STRIKEOUT_SIZE') || hairline,
  };
}

export function scaleMetrics(metrics: TypeMetrics, scale: number): TypeMetrics {
  const scaled = { ...metrics };
  for (const name of Object.keys(scaled) as (keyof TypeMetrics)[]) scaled[name] *= scale;
  return scaled;
}
