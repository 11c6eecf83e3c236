// Finds things in the COLR and CPAL tables. A read outside a table throws a RangeError.
// https://learn.microsoft.com/typography/opentype/spec/colr
import { viewOf } from '../sfnt.js';
import type { Color, ColorLine } from './fills.js';
import type { Box } from './geometry.js';
import { Deltas } from './variations.js';

/** The size of a kind of number, and what 1 is stored as. */
const FIELDS = {
  units: { size: 2, one: 1 },
  radius: { size: 2, one: 1 },
  fraction: { size: 2, one: 2 ** 14 },
  fixed: { size: 4, one: 2 ** 16 },
};
export type Field = keyof typeof FIELDS;

/** Where version 1's header has the offset of each list. */
const [BASE_GLYPHS, LAYERS, CLIPS, INDEX_MAP, VARIATION_STORE] = [14, 18, 22, 26, 30];
const TEXT_COLOR = 0xffff;
const NO_VARIATION = 0xffffffff;

export class ColrTable {
  readonly view: DataView;
  readonly #palettes: DataView;
  readonly #deltas: Deltas | undefined;

  constructor(colr: Uint8Array, cpal: Uint8Array, coordinates: readonly number[]) {
    this.view = viewOf(colr);
    this.#palettes = viewOf(cpal);
    const store = coordinates.some(Boolean) && this.#list(VARIATION_STORE);
    if (store) this.#deltas = new Deltas(this.view, this.#list(INDEX_MAP), store, coordinates);
  }

  /** Where one of version 1's lists is, or 0. */
  #list(field: number): number {
    return this.view.getUint16(0) > 0 ? this.view.getUint32(field) : 0;
  }

  /** Among records that are sorted by the glyph they start with: the last that is not past `glyph`. */
  #search(start: number, count: number, size: number, glyph: number): number | undefined {
    let [low, high] = [0, count];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.view.getUint16(start + middle * size) <= glyph) low = middle + 1;
      else high = middle;
    }
    return low > 0 ? start + (low - 1) * size : undefined;
  }

  /** Follows the 24-bit offset that a record has at `field`. */
  follow(record: number, field: number): number {
    return record + (this.view.getUint32(record + field - 1) & 0xffffff);
  }

  #delta(firstIndex: number, field: number): number {
    return firstIndex === NO_VARIATION ? 0 : (this.#deltas?.of(firstIndex + field) ?? 0);
  }

  /** Numbers that lie in a row. A variable record has their variation index after them. */
  numbers(start: number, fields: readonly Field[], isVariable: boolean): number[] {
    const { view } = this;
    const end = fields.reduce((at, field) => at + FIELDS[field].size, start);
    const firstIndex = isVariable ? view.getUint32(end) : NO_VARIATION;
    let at = start;
    return fields.map((field, index) => {
      const stored =
        field === 'fixed'
          ? view.getInt32(at)
          : field === 'radius'
            ? view.getUint16(at)
            : view.getInt16(at);
      at += FIELDS[field].size;
      return (stored + this.#delta(firstIndex, index)) / FIELDS[field].one;
    });
  }

  /** An entry of the first palette. */
  color(entry: number, alpha: number): Color {
    const opacity = Math.min(Math.max(alpha, 0), 1);
    const palettes = this.#palettes;
    if (entry === TEXT_COLOR || entry >= palettes.getUint16(2)) return { rgb: undefined, opacity };
    const record = palettes.getUint32(8) + 4 * (palettes.getUint16(12) + entry);
    const [blue, green, red, level] = [0, 1, 2, 3].map((at) => palettes.getUint8(record + at));
    return { rgb: [red, green, blue], opacity: (opacity * level) / 255 };
  }

  colorLine(line: number, isVariable: boolean): ColorLine {
    const { view } = this;
    const stops = Array.from({ length: view.getUint16(line + 1) }, (_, index) => {
      const stop = line + 3 + index * (isVariable ? 10 : 6);
      // The palette's entry lies between the two numbers that vary.
      const firstIndex = isVariable ? view.getUint32(stop + 6) : NO_VARIATION;
      const [offset, alpha] = [0, 1].map((field) => {
        return (
          (view.getInt16(stop + 4 * field) + this.#delta(firstIndex, field)) / FIELDS.fraction.one
        );
      });
      return { offset, ...this.color(view.getUint16(stop + 2), alpha) };
    });
    return { extend: view.getUint8(line), stops: stops.sort((a, b) => a.offset - b.offset) };
  }

  /** A glyph's layers in version 0. */
  flatLayers(glyph: number): { glyph: number; color: Color }[] | undefined {
    const { view } = this;
    const record = this.#search(view.getUint32(4), view.getUint16(2), 6, glyph);
    if (record === undefined || view.getUint16(record) !== glyph) return undefined;
    const first = view.getUint32(8) + 4 * view.getUint16(record + 2);
    const layers = Array.from({ length: view.getUint16(record + 4) }, (_, index) => ({
      glyph: view.getUint16(first + 4 * index),
      color: this.color(view.getUint16(first + 4 * index + 2), 1),
    }));
    return layers.length > 0 ? layers : undefined;
  }

  /** Where a glyph's paint is in version 1. */
  paintOf(glyph: number): number | undefined {
    const { view } = this;
    const list = this.#list(BASE_GLYPHS);
    const record = list && this.#search(list + 4, view.getUint32(list), 6, glyph);
    return record && view.getUint16(record) === glyph
      ? list + view.getUint32(record + 2)
      : undefined;
  }

  /** Where the paint at an index of the list of layers is. */
  layerAt(index: number): number {
    const list = this.#list(LAYERS);
    return list + this.view.getUint32(list + 4 + 4 * index);
  }

  clipBoxOf(glyph: number): Box | undefined {
    const { view } = this;
    const list = this.#list(CLIPS);
    const record = list && this.#search(list + 5, view.getUint32(list + 1), 7, glyph);
    if (!record || view.getUint16(record + 2) < glyph) return undefined;
    const box = this.follow(list, record + 4 - list);
    return this.numbers(
      box + 1,
      ['units', 'units', 'units', 'units'],
      view.getUint8(box) === 2,
    ) as Box;
  }
}
