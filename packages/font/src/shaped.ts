import { type Direction, firstIndex, type ShapedGlyph, type ShapedText } from '@layout/core';
import type { Span } from '@layout/core';
import type { GlyphStore } from './glyph-store.js';
import type { Item } from './items.js';
import type { FontShaper } from './shaper.js';

export interface ShapedItem extends Item {
  store: GlyphStore;
  /** For each of its units, the number of an entry in the store. */
  entries: ArrayLike<number>;
}

export class ShapedItems implements ShapedText {
  readonly start: number;
  readonly end: number;

  constructor(
    private readonly shaper: FontShaper,
    private readonly text: string,
    span: Span,
    readonly items: ShapedItem[],
    private readonly direction: Direction | undefined,
    private readonly isSpaced: boolean,
  ) {
    this.start = span.start;
    this.end = span.end;
  }

  get fallbacks(): Item[] {
    return this.items.filter(({ face }) => face !== this.shaper.faces[0]);
  }

  writeAdvances(size: number, advances: Float64Array, origin: number): void {
    for (const { start, end, face, store, entries } of this.items) {
      const scale = size / face.unitsPerEm;
      const widths = store.advances;
      for (let unit = 0; unit < end - start; unit++) {
        advances[start - origin + unit] = widths[entries[unit]] * scale;
      }
    }
  }

  markUnsafe(unsafe: Uint8Array): void {
    for (const { start, end, store, entries } of this.items) {
      const { unsafeAfter } = store;
      for (let unit = 1; unit < end - start; unit++) {
        unsafe[start + unit] = unsafeAfter[entries[unit - 1]];
      }
      unsafe[start] = 0;
    }
  }

  reshape(start: number, end: number): ShapedText {
    const { items } = this;
    const parts = items.slice(this.#itemAt(start), this.#itemAt(end - 1) + 1).map((item) => ({
      start: Math.max(item.start, start),
      end: Math.min(item.end, end),
      face: item.face,
      script: item.script,
      isUpright: item.isUpright,
    }));
    return this.shaper.shapeItems(this.text, { start, end }, parts, this.direction, this.isSpaced);
  }

  glyphs(start: number, end: number): ShapedGlyph[] {
    const { items } = this;
    const glyphs: ShapedGlyph[] = [];
    for (let index = this.#itemAt(start); items[index]?.start < end; index++) {
      const item = items[index];
      const first = glyphs.length;
      const stop = Math.min(end, item.end);
      for (let offset = Math.max(start, item.start); offset < stop; offset++) {
        item.store.appendGlyphs(glyphs, item.entries[offset - item.start], item.face, offset);
      }
      if (item.isUpright) for (let at = first; at < glyphs.length; at++) glyphs[at].upright = true;
    }
    return glyphs;
  }

  kashidas(): ShapedGlyph[] {
    return this.direction === 'ltr' ? [] : this.shaper.kashidaFinder.find(this.text, this.items);
  }

  #itemAt(offset: number): number {
    return firstIndex(this.items.length, (index) => this.items[index].end > offset);
  }
}
