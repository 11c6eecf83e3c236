// The kern table, which fonts had before GPOS: https://learn.microsoft.com/typography/opentype/spec/kern
import { firstIndex } from '@layout/core';
import type { OpenTypeFace } from '../face.js';
import { Glyph, MARK_CLASS } from '../glyphs.js';
import { viewOf } from '../sfnt.js';

const PAIR_SIZE = 6;
/** A list of pairs starts with their number, and three figures for a binary search. */
const LIST_HEADER_SIZE = 8;
const MAX_SUBTABLES = 64;

/** The sorted pairs of each subtable that kerns horizontal text. Apple's headers differ from Microsoft's. */
export function readPairLists(table: Uint8Array): DataView[] {
  const view = viewOf(table);
  const isApple = table[1] === 1;
  const headerSize = isApple ? 8 : 6;
  const lists: DataView[] = [];
  let at = isApple ? 8 : 4;
  for (let index = 0; index < MAX_SUBTABLES; index++) {
    const first = at + headerSize + LIST_HEADER_SIZE;
    if (first > table.length || index >= view.getUint16(isApple ? 6 : 2)) break;
    // The coverage field: format 0, horizontal, and not across the line.
    const coverage = view.getUint16(at + 4);
    if (isApple ? (coverage & 0xe0ff) === 0 : (coverage & 0xff05) === 1) {
      const end = first + PAIR_SIZE * view.getUint16(at + headerSize);
      lists.push(viewOf(table.subarray(first, end)));
    }
    at += isApple ? view.getUint32(at) : view.getUint16(at + 2);
  }
  return lists;
}

function kerningOf(pairs: DataView, left: number, right: number): number {
  const key = left * 0x10000 + right;
  const count = Math.floor(pairs.byteLength / PAIR_SIZE);
  const index = firstIndex(count, (each) => pairs.getUint32(each * PAIR_SIZE) >= key);
  const isFound = index < count && pairs.getUint32(index * PAIR_SIZE) === key;
  return isFound ? pairs.getInt16(index * PAIR_SIZE + 4) : 0;
}

/** Whether a glyph of no width is a mark, or the space that stands for a hidden character. */
function isPassedOver(face: OpenTypeFace, glyph: number): boolean {
  return (
    !face.tables.has('GDEF') ||
    face.glyphClass(glyph) === MARK_CLASS ||
    glyph === face.nominalGlyph(0x20)
  );
}

/** Flags each glyph of the clusters after that of `first`, up to and with that of `last`. */
function markUnsafe(rows: Int32Array, first: number, last: number): void {
  for (
    let row = first;
    rows[row + Glyph.Cluster] <= rows[last + Glyph.Cluster];
    row += Glyph.Size
  ) {
    if (rows[row + Glyph.Cluster] !== rows[first + Glyph.Cluster]) rows[row + Glyph.IsUnsafe] = 1;
  }
}

export function kern(rows: Int32Array, face: OpenTypeFace, isRtl: boolean): void {
  const spacing: number[] = [];
  for (let row = 0; row < rows.length; row += Glyph.Size) {
    if (rows[row + Glyph.Advance] !== 0 || !isPassedOver(face, rows[row + Glyph.Id]))
      spacing.push(row);
  }
  for (let index = 1; index < spacing.length; index++) {
    const [first, second] = [spacing[index - 1], spacing[index]];
    const [left, right] = isRtl ? [second, first] : [first, second];
    for (const pairs of face.oldKerning) {
      const amount = kerningOf(pairs, rows[left + Glyph.Id], rows[right + Glyph.Id]);
      if (amount === 0) continue;
      // Each of the two gets half, as in HarfBuzz.
      const half = amount >> 1;
      rows[left + Glyph.Advance] += half;
      rows[right + Glyph.Advance] += amount - half;
      rows[right + Glyph.XOffset] += amount - half;
      markUnsafe(rows, first, second);
    }
  }
}
