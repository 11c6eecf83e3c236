import type { ColorArt, GlyphBox } from '@layout/core';
import { readCbdtBitmap, readSbixBitmap } from './bitmaps.js';
import { ColrTable } from './colr-table.js';
import { boxAround, type Outline } from './geometry.js';
import { readColorArt } from './paint-graph.js';
import { normalizedCoordinates } from './variations.js';

/** What colour glyphs need of their face. */
interface Source {
  readonly tables: ReadonlyMap<string, Uint8Array>;
  readonly variations: Readonly<Record<string, number>>;
  readonly unitsPerEm: number;
  outline(glyph: number): Outline;
}

/** A damaged record counts as none, as it does in browsers. The glyph's outline is drawn instead. */
function unlessDamaged<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

export const hasColorTables = (tables: Source['tables']): boolean =>
  tables.has('sbix') ||
  (tables.has('COLR') && tables.has('CPAL')) ||
  (tables.has('CBLC') && tables.has('CBDT'));

export type PngTracer = (png: Uint8Array, box: GlyphBox) => Outline;

/** Only a font of bitmaps needs a PNG decoder, so that is imported on demand. */
export async function loadPngTracer(tables: Source['tables']): Promise<PngTracer | undefined> {
  if (!tables.has('sbix') && !tables.has('CBDT')) return undefined;
  return (await import('./trace-png.js')).tracePng;
}

/** The art of a COLR glyph. */
export function colorArtOf(face: Source, glyph: number): ColorArt | undefined {
  const { tables } = face;
  const [colr, cpal] = [tables.get('COLR'), tables.get('CPAL')];
  if (!colr || !cpal) return undefined;
  return unlessDamaged(() => {
    const table = new ColrTable(colr, cpal, normalizedCoordinates(tables, face.variations));
    return readColorArt(table, glyph, face.outline);
  });
}

/** The picture of a bitmap glyph, and the box that it fills. */
export function bitmapOf(
  face: Source,
  glyph: number,
): { png: Uint8Array; box: GlyphBox } | undefined {
  const { tables } = face;
  const [cblc, cbdt, sbix] = [tables.get('CBLC'), tables.get('CBDT'), tables.get('sbix')];
  if (!cbdt && !sbix) return undefined;
  const bitmap = unlessDamaged(() =>
    sbix ? readSbixBitmap(sbix, glyph) : cblc && cbdt && readCbdtBitmap(cblc, cbdt, glyph),
  );
  if (!bitmap?.width || !bitmap.height) return undefined;

  // In sbix, a glyph that has an outline too measures from that outline's lower left corner.
  const outline = sbix ? face.outline(glyph) : [];
  const [x, y] = outline.length > 0 ? boxAround(outline) : [0, 0];
  const scale = face.unitsPerEm / bitmap.pixelsPerEm;
  const [left, top] = [x + scale * bitmap.left, y + scale * bitmap.top];
  const box = {
    left,
    top,
    right: left + scale * bitmap.width,
    bottom: top - scale * bitmap.height,
  };
  return { png: bitmap.png, box };
}
