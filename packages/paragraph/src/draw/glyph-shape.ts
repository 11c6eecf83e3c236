// What a glyph covers, whatever its colours: for its ink, its shadow, and one path with its neighbours.
import type { ColorArt, Face, GlyphBox } from '@layout/core';
import { boxAround, clockwise, type Outline } from './contours.js';
import type { GlyphArt } from './glyph-art.js';

const areaOf = (box: GlyphBox | undefined): number =>
  box ? (box.right - box.left) * (box.top - box.bottom) : 0;

/** Shapes are not cut here, so a clipped group counts as its clip or its parts, whichever is smaller. */
function shapesOf(art: ColorArt): Outline[] {
  return art.flatMap((part) => {
    if ('outline' in part) return [part.outline];
    const shapes = shapesOf(part.parts);
    const { clip } = part;
    return clip && areaOf(boxAround(clip)) < areaOf(boxAround(shapes.flat())) ? [clip] : shapes;
  });
}

/** The outermost edges of some boxes, or with the two functions swapped, the innermost. */
const combine = (one: GlyphBox, other: GlyphBox, low = Math.min, high = Math.max): GlyphBox => ({
  left: low(one.left, other.left),
  top: high(one.top, other.top),
  right: high(one.right, other.right),
  bottom: low(one.bottom, other.bottom),
});

function boxOfLayers(art: ColorArt): GlyphBox | undefined {
  let all: GlyphBox | undefined;
  for (const part of art) {
    let box = 'outline' in part ? boxAround(part.outline) : boxOfLayers(part.parts);
    const clip = 'parts' in part && part.clip && boxAround(part.clip);
    if (box && clip) box = combine(box, clip, Math.max, Math.min);
    if (box && box.left < box.right && box.bottom < box.top) all = all ? combine(all, box) : box;
  }
  return all;
}

/** An answer lasts as long as the glyph's art, which its face owns. */
function forEachArt<Value>(
  find: (art: GlyphArt, face: Face, glyph: number) => Value,
): (art: GlyphArt, face: Face, glyph: number) => Value {
  const known = new WeakMap<GlyphArt, { value: Value }>();
  return (art, face, glyph) => {
    let answer = known.get(art);
    if (!answer) known.set(art, (answer = { value: find(art, face, glyph) }));
    return answer.value;
  };
}

/** A glyph as one clockwise outline, in its face's units. */
export const shapeOf = /* @__PURE__ */ forEachArt((art, face, glyph): Outline => {
  if (art.kind === 'layers') return shapesOf(art.layers).flatMap(clockwise);
  return clockwise(art.kind === 'outline' ? art.outline : (face.pngOutline(glyph) ?? []));
});

/** The box that a font states is loose for colour glyphs and slanted ones. This one is tight. */
export const inkBoxOf = /* @__PURE__ */ forEachArt((art, face, glyph): GlyphBox | undefined => {
  if (art.kind === 'layers') return boxOfLayers(art.layers);
  return boxAround(art.kind === 'outline' ? art.outline : (face.pngOutline(glyph) ?? []));
});
