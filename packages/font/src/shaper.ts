import type { Clusters, Direction, Shaper, Span } from '@layout/core';
import { ShapingEngine, type Plan } from './engine.js';
import type { OpenTypeFace } from './face.js';
import type { StoredFont } from './files.js';
import { covers, type Item, Itemizer } from './items.js';
import type { FontSettings } from './options.js';
import { type ShapedItem, ShapedItems } from './shaped.js';
import { WordCache } from './word-cache.js';

/** Whether a unit, or the edge of the text, surely joins with nothing. */
const isNonJoining = (unit: number): boolean => !(unit > 0x20);

/** Whether an item's glyphs follow from its words alone, so that the cache may serve. */
function standsAlone(text: string, { start, end, script }: Item, direction: Direction): boolean {
  // Against its script's direction, HarfBuzz decides by the whole item whether to reverse it.
  if (script && (!script.code || script.direction !== direction)) return false;
  if (!script?.joins) return true;
  return isNonJoining(text.charCodeAt(start - 1)) && isNonJoining(text.charCodeAt(end));
}

/** A font that draws nothing must not give the others its spaces, metrics or missing-glyph box. */
function usable(faces: OpenTypeFace[]): OpenTypeFace[] {
  const inked = faces.length > 1 ? faces.filter((face) => face.hasAnyInk()) : faces;
  return inked.length > 0 ? inked : faces;
}

/** A list of faces with its features and language. Every size of a font shares one. */
export class FontShaper implements Shaper {
  readonly faces: readonly OpenTypeFace[];
  readonly itemizer: Itemizer;
  readonly #engine: ShapingEngine;
  readonly #words: WordCache;

  constructor(fonts: readonly StoredFont[], settings: FontSettings) {
    this.faces = usable(fonts.map((font) => font.file.faceOf(font, settings.variations)));
    this.itemizer = new Itemizer(this.faces);
    this.#engine = new ShapingEngine(fonts[0].harfbuzz, settings);
    this.#words = new WordCache(this.#engine);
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
    const shaped = items.map((item): ShapedItem => {
      const { start, end, face, script } = item;
      const direction = given ?? script?.direction ?? 'ltr';
      const plan: Plan = { face, script, direction, isSpaced };
      const words = standsAlone(text, item, direction) && this.#words.slicesOf(text, item, plan);
      const slices = words || [this.#engine.shape(text, item, plan, false)];
      return { start, end, face, script, slices };
    });
    return new ShapedItems(this, text, span, shaped, given, isSpaced);
  }
}
