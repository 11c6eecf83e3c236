// What a full HarfBuzz does for fonts that have no OpenType rules for it. harfbuzzjs is built without.
import type { Plan } from '../engine.js';
import type { OpenTypeFace } from '../face.js';
import type { GlyphSlice } from '../glyphs.js';
import { hasKernFeature } from '../rules/features.js';
import { kern, readPairLists } from './kerning.js';
import { placeMarks } from './marks.js';

/** The scripts with shapers of their own that still leave marks to this (hb-ot-shaper-*.cc). */
const WITH_PLAIN_MARKS = ['Arab', 'Hebr', 'Syrc', 'Thaa'];

/** The lists of pairs in the old kern table, unless GPOS has replaced it. */
export function oldKerningOf({ tables }: OpenTypeFace): DataView[] {
  const table = tables.get('kern');
  return table && !hasKernFeature(tables) ? readPairLists(table) : [];
}

/** Changes the positions in the rows that HarfBuzz gave. */
export function applyFallbacks(slice: GlyphSlice, plan: Plan, isKerned: boolean): void {
  const { face, script, direction } = plan;
  const isRtl = direction === 'rtl';
  if (isKerned && face.oldKerning.length > 0) kern(slice.rows, face, isRtl);
  if (face.tables.has('GPOS')) return;
  if (!script?.code || script.isSimple || WITH_PLAIN_MARKS.includes(script.code)) {
    placeMarks(slice, face, isRtl);
  }
}
