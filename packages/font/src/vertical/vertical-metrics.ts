// The tables of vertical metrics, which harfbuzzjs is built without:
// https://learn.microsoft.com/typography/opentype/spec/vmtx, /vorg and /vvar
import { firstIndex } from '@layout/core';
import { Deltas, normalizedCoordinates } from '../color/variations.js';
import type { OpenTypeFace } from '../face.js';
import { uint16, viewOf } from '../sfnt.js';

/** Where the vhea table has the number of glyphs with an advance of their own. */
const LONG_METRICS = 34;
/** The fields of the VORG table. */
const [DEFAULT_ORIGIN, ORIGIN_COUNT, ORIGINS] = [4, 6, 8];
/** Those of the VVAR table. */
const [STORE, ADVANCE_MAP, ORIGIN_MAP] = [4, 8, 20];

const int16 = (table: Uint8Array, at: number): number => (uint16(table, at) << 16) >> 16;

/** The room that an upright glyph takes, in font units. */
export interface Cell {
  height: number;
  /** How far its top is above the glyph's baseline. */
  top: number;
}

function longMetricsOf({ tables }: OpenTypeFace): number {
  const [vhea, vmtx] = [tables.get('vhea'), tables.get('vmtx')];
  return vhea && vmtx ? Math.min(uint16(vhea, LONG_METRICS), vmtx.length >> 2) : 0;
}

export const hasVerticalMetrics = (face: OpenTypeFace): boolean => longMetricsOf(face) > 0;

/** What a variable font adds to a glyph's advance or origin. A damaged table adds nothing. */
function deltaOf({ tables, variations }: OpenTypeFace, glyph: number, field: number): number {
  const vvar = tables.get('VVAR');
  if (!vvar) return 0;
  try {
    const view = viewOf(vvar);
    const map = view.getUint32(field);
    // Without a map, advances are listed by glyph, and origins do not vary.
    if (!map && field === ORIGIN_MAP) return 0;
    const coordinates = normalizedCoordinates(tables, variations);
    return Math.round(new Deltas(view, map, view.getUint32(STORE), coordinates).of(glyph));
  } catch (error) {
    if (error instanceof RangeError) return 0;
    throw error;
  }
}

function listedOrigin(vorg: Uint8Array, glyph: number): number {
  const count = uint16(vorg, ORIGIN_COUNT);
  const index = firstIndex(count, (each) => uint16(vorg, ORIGINS + 4 * each) >= glyph);
  const isListed = index < count && uint16(vorg, ORIGINS + 4 * index) === glyph;
  return int16(vorg, isListed ? ORIGINS + 4 * index + 2 : DEFAULT_ORIGIN);
}

/** A glyph's cell, in a face that has vertical metrics. */
export function readCell(face: OpenTypeFace, glyph: number): Cell {
  const vmtx = face.tables.get('vmtx') as Uint8Array;
  const count = longMetricsOf(face);
  const height = uint16(vmtx, 4 * Math.min(glyph, count - 1)) + deltaOf(face, glyph, ADVANCE_MAP);
  const vorg = face.tables.get('VORG');
  if (vorg) return { height, top: listedOrigin(vorg, glyph) + deltaOf(face, glyph, ORIGIN_MAP) };
  // A bearing is measured from an outline, which an emoji's art need not have.
  if (face.isEmojiFont) return { height, top: face.metrics.ascent };
  const bearing = int16(vmtx, glyph < count ? 4 * glyph + 2 : 2 * (count + glyph));
  return { height, top: face.defaultTop(glyph) + bearing };
}
