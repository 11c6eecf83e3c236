import type { Clusters, Direction, Shaper, Span } from '@layout/core';
import type { OpenTypeFace } from './face.js';
import type { StoredFont } from './files.js';
import { ItemShaper } from './item-shaper.js';
import { covers, type Item, Itemizer } from './items.js';
import type { FontSettings } from './options.js';
import { ShapedItems } from './shaped.js';

/** A font that draws nothing must not give the others its spaces, metrics or missing-glyph box. */
function usable(faces: OpenTypeFace[]): OpenTypeFace[] {
  const inked = faces.length > 1 ? faces.filter((face) => face.hasAnyInk()) : faces;
  return inked.length > 0 ? inked : faces;
}

/** A list of faces with its features and language. Every size of a font shares one. */
export class FontShaper implements Shaper {
  readonly faces: readonly OpenTypeFace[];
  readonly itemizer: Itemizer;
  readonly #itemShaper: ItemShaper;

  constructor(fonts: readonly StoredFont[], settings: FontSettings) {
    this.faces = usable(fonts.map((font) => font.file.faceOf(font, settings.variations)));
    this.itemizer = new Itemizer(this.faces);
    this.#itemShaper = new ItemShaper(fonts[0].harfbuzz, settings);
  }

  has(text: string): boolean {
    return this.faces.some((face) => covers(face, text));
  }

  /** Without a direction, each item takes its script's. */
  shape(
    text: string,
    span: Span,
    direction: Direction | undefined,
    isSpaced: boolean,
    clusters?: Clusters,
  ): ShapedItems {
    const items = this.itemizer.items(text, span, clusters);
    return this.shapeItems(text, span, items, direction, isSpaced);
  }

  shapeItems(
    text: string,
    span: Span,
    items: Item[],
    given: Direction | undefined,
    isSpaced: boolean,
  ): ShapedItems {
    const shaped = items.map((item) =>
      this.#itemShaper.shape(text, item, given ?? item.script?.direction ?? 'ltr', isSpaced),
    );
    return new ShapedItems(this, text, span, shaped, given, isSpaced);
  }
}
