import type { Clusters, Direction, Shaper, Span } from '@layout/core';
import { covers } from './choice.js';
import type { OpenTypeFace } from './face.js';
import type { ItemShaper } from './item-shaper.js';
import { type Item, Itemizer } from './items.js';
import { KashidaFinder } from './kashida/finder.js';
import { ShapedItems } from './shaped.js';
import { Orienter } from './vertical/orienter.js';

/** A list of faces with its features and language. Fonts whose settings shape alike share one. */
export class FontShaper implements Shaper {
  readonly faces: readonly OpenTypeFace[];
  readonly itemizer: Itemizer;
  readonly kashidaFinder: KashidaFinder;
  readonly #itemShaper: ItemShaper;
  #vertical: FontShaper | undefined;

  constructor(faces: readonly OpenTypeFace[], itemShaper: ItemShaper, isVertical = false) {
    this.faces = faces;
    this.itemizer = new Itemizer(faces, isVertical ? new Orienter(itemShaper.engine) : undefined);
    this.kashidaFinder = new KashidaFinder(itemShaper.engine);
    this.#itemShaper = itemShaper;
    if (isVertical) this.#vertical = this;
  }

  vertical(): FontShaper {
    return (this.#vertical ??= new FontShaper(this.faces, this.#itemShaper, true));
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
    const items = this.itemizer.items(text, span, direction, clusters);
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
