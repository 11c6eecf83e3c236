// A font may have one glyph in several forms. This is the one place that chooses among them.
import type { ColorArt, Face, GlyphBox, PathCommand } from '@layout/core';

/** What to draw for a glyph, in its face's units, with y upwards. */
export type GlyphArt =
  /** A shape to fill in the colour of the text. It is empty for a space. */
  | { kind: 'outline'; readonly outline: readonly PathCommand[] }
  /** Shapes and groups with colours of their own, from the bottom up. */
  | { kind: 'layers'; layers: ColorArt }
  /** A picture that fills a box. */
  | { kind: 'bitmap'; png: Uint8Array; box: GlyphBox };

function resolve(face: Face, glyph: number): GlyphArt {
  const layers = face.colorArt(glyph);
  if (layers) return { kind: 'layers', layers };
  const png = face.png(glyph);
  const box = png && face.bounds(glyph);
  if (box) return { kind: 'bitmap', png, box };
  return {
    kind: 'outline',
    // A PDF takes outlines from the font's file, so one is made only when it is read.
    get outline() {
      return face.outline(glyph);
    },
  };
}

/** The art of one display list. A glyph has one object in it, which drawers can use as a key. */
export class GlyphArts {
  readonly #faces = new Map<Face, Map<number, GlyphArt>>();

  of(face: Face, glyphs: readonly number[]): GlyphArt[] {
    const known = this.#faces.get(face) ?? new Map<number, GlyphArt>();
    this.#faces.set(face, known);
    return glyphs.map((glyph) => {
      let art = known.get(glyph);
      if (!art) known.set(glyph, (art = resolve(face, glyph)));
      return art;
    });
  }
}
