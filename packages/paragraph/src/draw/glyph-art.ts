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

const MAX_REMEMBERED = 4096;
/** Each face owns the art of its latest glyphs, for all the pictures that use it. */
const arts = /* @__PURE__ */ new WeakMap<Face, Map<number, GlyphArt>>();

export function artOf(face: Face, glyphs: readonly number[]): GlyphArt[] {
  let known = arts.get(face) as Map<number, GlyphArt>;
  if (!known || known.size > MAX_REMEMBERED) arts.set(face, (known = new Map()));
  return glyphs.map((glyph) => {
    let art = known.get(glyph);
    if (!art) known.set(glyph, (art = resolve(face, glyph)));
    return art;
  });
}
