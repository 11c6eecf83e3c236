import { type Face, invalid } from '@layout/core';
import type { TextDocument } from '../document/types.js';
import type { Layout } from '../layout/types.js';
import { displayList } from './display-list.js';
import type { DrawOptions } from './types.js';

/** Decoded bitmap glyphs, by face and glyph number. */
export type GlyphImages = ReadonlyMap<Face, ReadonlyMap<number, unknown>>;

/** What browsers and workers have. */
declare const createImageBitmap: ((blob: unknown) => Promise<unknown>) | undefined;
declare const Blob: new (parts: Uint8Array[], options: { type: string }) => unknown;

/** A `Buffer` where there are such, as in Node. */
type PngBytes = typeof globalThis extends { Buffer: { alloc(size: number): infer Bytes } }
  ? Bytes
  : Uint8Array;

/** A copy, since the bytes are the font's own. `skia-canvas` takes only a `Buffer`. */
function copyOf(png: Uint8Array): PngBytes {
  const { Buffer = Uint8Array } = globalThis as { Buffer?: { from(bytes: Uint8Array): unknown } };
  return Buffer.from(png) as PngBytes;
}

function decodeInBrowser(png: Uint8Array): Promise<unknown> {
  if (typeof createImageBitmap === 'function')
    return createImageBitmap(new Blob([png], { type: 'image/png' }));
  throw invalid(
    "there is no createImageBitmap here; pass a decoder, such as your canvas's loadImage",
  );
}

/**
 * Decodes the bitmap glyphs of a layout, or of some of its lines, for `drawToCanvas`. By
 * default `decode` is `createImageBitmap`.
 */
export async function loadGlyphImages<Style>(
  layout: Layout<Style> | TextDocument<Style>,
  decode: (png: PngBytes) => unknown = decodeInBrowser,
  { lines }: Pick<DrawOptions<Style>, 'lines'> = {},
): Promise<GlyphImages> {
  const images = new Map<Face, Map<number, unknown>>();
  // A document may change while an image is decoded, so it is read first.
  for (const item of displayList(layout, { lines })) {
    if (item.kind !== 'glyphs') continue;
    const { face, ids } = item.run;
    item.art.forEach((art, index) => {
      if (art.kind !== 'bitmap') return;
      images.set(face, (images.get(face) ?? new Map<number, unknown>()).set(ids[index], art.png));
    });
  }
  for (const glyphs of images.values()) {
    for (const [id, png] of glyphs) glyphs.set(id, await decode(copyOf(png as Uint8Array)));
  }
  return images;
}
