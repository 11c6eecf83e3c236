// How a variable font changes the numbers of its COLR table.
// https://learn.microsoft.com/typography/opentype/spec/otvarcommonformats
import { tagAt, viewOf } from '../sfnt.js';

const F2DOT14 = 2 ** 14;
const FIXED = 2 ** 16;
const LONG_WORDS = 0x8000;

/** Each axis's setting from -1 to 1, by the fvar and avar tables. */
export function normalizedCoordinates(
  tables: ReadonlyMap<string, Uint8Array>,
  variations: Readonly<Record<string, number>>,
): number[] {
  const [fvar, avar] = [tables.get('fvar'), tables.get('avar')];
  if (!fvar) return [];
  const axes = viewOf(fvar);
  const maps = avar && viewOf(avar);
  let map = 8;
  return Array.from({ length: axes.getUint16(8) }, (_, axis) => {
    const record = axes.getUint16(4) + axis * axes.getUint16(10);
    const [min, usual, max] = [4, 8, 12].map((at) => axes.getInt32(record + at) / FIXED);
    const change = (variations[tagAt(fvar, record)] ?? usual) - usual;
    const value = change && change / (change < 0 ? usual - min : max - usual);
    if (!maps) return value;
    const pairs = Array.from({ length: maps.getUint16(map) }, (_, pair) =>
      [2, 4].map((at) => maps.getInt16(map + 4 * pair + at) / F2DOT14),
    );
    map += 2 + 4 * pairs.length;
    const next = pairs.findIndex(([from]) => from >= value);
    if (next <= 0) return value;
    const [[from0, to0], [from1, to1]] = pairs.slice(next - 1);
    return to0 + ((to1 - to0) * (value - from0)) / (from1 - from0);
  });
}

/** An ItemVariationStore with its DeltaSetIndexMap, at one setting of the axes. */
export class Deltas {
  constructor(
    private readonly view: DataView,
    private readonly indexMap: number,
    private readonly store: number,
    private readonly coordinates: readonly number[],
  ) {}

  /** What to add to the number with this variation index, in that number's own units. */
  of(index: number): number {
    const { view, store } = this;
    const [outer, inner] = this.#locate(index);
    if (outer >= view.getUint16(store + 6)) return 0;
    const data = store + view.getUint32(store + 8 + 4 * outer);
    if (inner >= view.getUint16(data)) return 0;
    const wideCount = view.getUint16(data + 2) & ~LONG_WORDS;
    const narrowSize = view.getUint16(data + 2) & LONG_WORDS ? 2 : 1;
    const regionCount = view.getUint16(data + 4);
    let at = data + 6 + 2 * regionCount + inner * narrowSize * (regionCount + wideCount);
    let delta = 0;
    for (let column = 0; column < regionCount; column++) {
      const size = column < wideCount ? 2 * narrowSize : narrowSize;
      const value =
        size === 1 ? view.getInt8(at) : size === 2 ? view.getInt16(at) : view.getInt32(at);
      delta += value * this.#weightOf(view.getUint16(data + 6 + 2 * column));
      at += size;
    }
    return delta;
  }

  #locate(index: number): [outer: number, inner: number] {
    const { view, indexMap } = this;
    if (!indexMap) return [index >>> 16, index & 0xffff];
    const isLong = view.getUint8(indexMap) === 1;
    const format = view.getUint8(indexMap + 1);
    const [size, innerBits] = [((format >> 4) & 3) + 1, (format & 15) + 1];
    const count = isLong ? view.getUint32(indexMap + 2) : view.getUint16(indexMap + 2);
    const at = indexMap + (isLong ? 6 : 4) + size * Math.min(index, count - 1);
    let entry = 0;
    for (let byte = 0; byte < size; byte++) entry = (entry << 8) | view.getUint8(at + byte);
    return [entry >>> innerBits, entry & ((1 << innerBits) - 1)];
  }

  /** How far the axes are into a region, from 0 to 1. */
  #weightOf(region: number): number {
    const { view, store } = this;
    const regions = store + view.getUint32(store + 2);
    const record = regions + 4 + 6 * region * view.getUint16(regions);
    return this.coordinates.reduce((weight, value, axis) => {
      const [start, peak, end] = [0, 2, 4].map(
        (at) => view.getInt16(record + 6 * axis + at) / F2DOT14,
      );
      if (peak === 0 || peak === value) return weight;
      if (value <= start || value >= end) return 0;
      return (
        weight * (value < peak ? (value - start) / (peak - start) : (end - value) / (end - peak))
      );
    }, 1);
  }
}
