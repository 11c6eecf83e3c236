// Shaped text, kept in columns with an *entry* for each UTF-16 unit. A text that has been shaped is
// then only a list of entries' numbers, and all texts with the same pair or word share its entries.
import type { Face, ShapedGlyph } from '@layout/core';
import { nextGraphemeBoundary } from '@layout/grapheme';
import { INVISIBLE } from './face.js';
import { Glyph, type GlyphSlice } from './glyphs.js';

/** The columns of a stored glyph. */
const enum Stored {
  Id,
  Advance,
  XOffset,
  YOffset,
  Size,
}

type Column = Float64Array | Int32Array | Uint8Array;

function grown<Kind extends Column>(column: Kind, length: number): Kind {
  if (length <= column.length) return column;
  const Column = column.constructor as new (length: number) => Kind;
  const longer = new Column(Math.max(length, 2 * column.length));
  longer.set(column);
  return longer;
}

/** Numbers the units from `start` up to `end` with `first` and the entries that follow it. */
export function writeRun(entries: Uint32Array, start: number, end: number, first: number): void {
  for (let offset = start; offset < end; offset++) entries[offset] = first + offset - start;
}

/** Entries are only ever added, so a number always means the same. */
export class GlyphStore {
  /** The width of each entry, in font units. */
  advances = new Float64Array(0);
  /** 1 where a cut after the entry would change the glyphs. */
  unsafeAfter = new Uint8Array(0);
  length = 0;
  /** Where the glyphs of each entry start. The next entry's start is their end. */
  #glyphStarts = new Int32Array(1);
  #glyphs = new Int32Array(0);

  get byteLength(): number {
    const entries = this.advances.byteLength + this.unsafeAfter.byteLength;
    return entries + this.#glyphStarts.byteLength + this.#glyphs.byteLength;
  }

  /** Adds an entry for each unit of a slice, and gives the number of the first. */
  add({ text, start, end, rows, from, to }: GlyphSlice): number {
    const first = this.length;
    let place = this.#glyphStarts[first];
    this.#reserve((this.length += end - start), place + ((to - from) / Glyph.Size) * Stored.Size);
    const glyphs = this.#glyphs;

    for (let row = from, offset = start, next; offset < end; offset = next) {
      const entry = first + offset - start;
      let width = 0;
      for (; row < to && rows[row + Glyph.Cluster] === offset; row += Glyph.Size) {
        glyphs[place + Stored.Id] = rows[row + Glyph.Id];
        width += glyphs[place + Stored.Advance] = rows[row + Glyph.Advance];
        glyphs[place + Stored.XOffset] = rows[row + Glyph.XOffset];
        glyphs[place + Stored.YOffset] = rows[row + Glyph.YOffset];
        place += Stored.Size;
      }
      next = row < to ? rows[row + Glyph.Cluster] : end;
      const last = entry + next - offset - 1;
      for (let each = entry; each <= last; each++) {
        this.#glyphStarts[each + 1] = place;
        this.unsafeAfter[each] = 1;
      }
      this.unsafeAfter[last] = row < rows.length ? rows[row + Glyph.IsUnsafe] : 0;
      if (entry === last) this.advances[entry] = width;
      else this.#shareAdvance(text.slice(offset, next), entry, width);
    }
    return first;
  }

  #reserve(entries: number, glyphNumbers: number): void {
    if (entries > this.advances.length) {
      this.advances = grown(this.advances, entries);
      this.unsafeAfter = grown(this.unsafeAfter, entries);
      this.#glyphStarts = grown(this.#glyphStarts, this.advances.length + 1);
    }
    if (glyphNumbers > this.#glyphs.length) this.#glyphs = grown(this.#glyphs, glyphNumbers);
  }

  /** The clusters of a ligature get equal shares of its width, as they do in browsers. */
  #shareAdvance(ligature: string, entry: number, width: number): void {
    const starts = [0];
    for (let next = 0; (next = nextGraphemeBoundary(ligature, next, next)) < ligature.length;) {
      // A ligature may reach over a soft hyphen, which gets no share.
      if (!INVISIBLE.test(ligature[next])) starts.push(next);
    }
    for (const start of starts) this.advances[entry + start] = width / starts.length;
  }

  /** Appends the glyphs of an entry that stands at the offset `cluster`. */
  appendGlyphs(list: ShapedGlyph[], entry: number, face: Face, cluster: number): void {
    const glyphs = this.#glyphs;
    const end = this.#glyphStarts[entry + 1];
    for (let place = this.#glyphStarts[entry]; place < end; place += Stored.Size) {
      list.push({
        face,
        id: glyphs[place + Stored.Id],
        cluster,
        advance: glyphs[place + Stored.Advance],
        xOffset: glyphs[place + Stored.XOffset],
        yOffset: glyphs[place + Stored.YOffset],
      });
    }
  }
}
