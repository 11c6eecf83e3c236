// A font may lack a cluster as it is written, and still have what draws it. HarfBuzz composes only
// step by step, so it misses "ế" in a subset that has no "ê".
import type { Span } from '@layout/core';
import type { OpenTypeFace } from './face.js';
import { Glyph } from './glyphs.js';

const HYPHENS = '\u2010\u2011';
/** A symbol-encoded font has its 256 characters from here on. */
const SYMBOL_AREA = 0xf000;

const hasGlyph = (face: OpenTypeFace, text: string): boolean =>
  Boolean(face.nominalGlyph(text.codePointAt(0) as number));

/** Whether each character of a text has a glyph of its own. */
export const hasGlyphs = (face: OpenTypeFace, text: string): boolean =>
  [...text].every((character) => hasGlyph(face, character));

function standIn(face: OpenTypeFace, character: string): string {
  if (hasGlyph(face, character)) return character;
  if (HYPHENS.includes(character)) return hasGlyph(face, '\u2010') ? '\u2010' : standIn(face, '-');
  if (!face.isSymbolEncoded) return character;
  const unit = character.charCodeAt(0);
  const symbol = String.fromCharCode(SYMBOL_AREA + unit);
  if (unit <= 0xff && hasGlyph(face, symbol)) return symbol;
  return /\p{Space_Separator}/u.test(character)
    ? String.fromCharCode(SYMBOL_AREA + 0x20)
    : character;
}

/** A way to write a cluster that HarfBuzz shapes with no missing-glyph box, if there is one. */
export function spellingOf(face: OpenTypeFace, cluster: string): string | undefined {
  const forms = new Set([cluster, cluster.normalize('NFC'), cluster.normalize('NFD')]);
  const spellings = [...forms].map((form) =>
    Array.from(form, (each) => standIn(face, each)).join(''),
  );
  // Most fonts that are asked have nothing of the script, and need no shaping to tell.
  if (![...spellings.join('')].some((character) => hasGlyph(face, character))) return undefined;
  return spellings.find((each) => hasGlyphs(face, each) || !face.glyphsOf(each).includes(0));
}

/**
 * The span that some rows show, with another spelling for each cluster that came out as
 * a box. `origins` has the offset that each unit came from. Gives nothing if no box can be mended.
 */
export function respell(
  face: OpenTypeFace,
  text: string,
  span: Span,
  rows: Int32Array,
): { text: string; origins: number[] } | undefined {
  let mended: Map<number, { length: number; spelling: string }> | undefined;
  for (let row = 0; row < rows.length; row += Glyph.Size) {
    if (rows[row + Glyph.Id] !== 0) continue;
    const start = rows[row + Glyph.Cluster];
    while (rows[row + Glyph.Size + Glyph.Cluster] === start) row += Glyph.Size;
    const cluster = text.slice(start, rows[row + Glyph.Size + Glyph.Cluster] ?? span.end);
    const spelling = spellingOf(face, cluster) ?? cluster;
    if (spelling !== cluster)
      (mended ??= new Map()).set(start, { length: cluster.length, spelling });
  }
  if (!mended) return undefined;

  const result = { text: '', origins: [] as number[] };
  for (let offset = span.start; offset < span.end;) {
    const { length, spelling } = mended.get(offset) ?? { length: 1, spelling: text[offset] };
    result.text += spelling;
    while (result.origins.length < result.text.length) result.origins.push(offset);
    offset += length;
  }
  return result;
}

/** Whether a cmap table has a subtable for Windows with the symbol encoding. */
export function hasSymbolEncoding(cmap: Uint8Array): boolean {
  const end = Math.min(4 + 8 * ((cmap[2] << 8) | cmap[3]), cmap.length);
  for (let record = 4; record < end; record += 8) {
    if (cmap[record + 1] === 3 && cmap[record + 3] === 0) return true;
  }
  return false;
}
