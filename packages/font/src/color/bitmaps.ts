// PNG glyphs, from the CBLC and CBDT tables or from sbix. A read outside a table throws a RangeError.
// https://learn.microsoft.com/typography/opentype/spec/cblc, /cbdt and /sbix
import { tagAt, viewOf } from '../sfnt.js';

/** Lengths are in pixels from the glyph's origin, with y upwards. */
export interface Bitmap {
  png: Uint8Array;
  pixelsPerEm: number;
  left: number;
  top: number;
  width: number;
  height: number;
}

const STRIKE_SIZE = 48;
const STRIKE_PIXELS_PER_EM = 45;
/** By CBDT's image format: how many bytes of metrics come before the PNG's length. */
const METRICS_SIZES: Partial<Record<number, number>> = { 17: 5, 18: 8, 19: 0 };
/** Where a PNG file has its width, and then its height. */
const PNG_SIZE = 16;

/** Where each of some records is. `count` is the font's own claim, so it is checked first. */
function recordsOf(view: DataView, start: number, count: number, size: number): number[] {
  if (start + count * size > view.byteLength) throw new RangeError('the table is cut short');
  return Array.from({ length: count }, (_, index) => start + index * size);
}

function slice(table: Uint8Array, start: number, end: number): Uint8Array {
  if (end > table.length) throw new RangeError('the table is cut short');
  return table.subarray(start, end);
}

/** A glyph's offset among the images of an index subtable, if it has one. */
function imageOffset(
  index: DataView,
  subtable: number,
  firstGlyph: number,
  glyph: number,
): number | undefined {
  const [body, place] = [subtable + 8, glyph - firstGlyph];
  const ifFilled = (start: number, end: number): number | undefined =>
    end > start ? start : undefined;
  const placeAmong = (count: number, size: number): number =>
    recordsOf(index, count + 4, index.getUint32(count), size).findIndex(
      (at) => index.getUint16(at) === glyph,
    );
  switch (index.getUint16(subtable)) {
    case 1:
      return ifFilled(index.getUint32(body + 4 * place), index.getUint32(body + 4 * place + 4));
    case 2:
      return place * index.getUint32(body);
    case 3:
      return ifFilled(index.getUint16(body + 2 * place), index.getUint16(body + 2 * place + 2));
    case 4: {
      const found = placeAmong(body, 4);
      return found < 0 ? undefined : index.getUint16(body + 6 + 4 * found);
    }
    case 5: {
      const found = placeAmong(body + 12, 2);
      return found < 0 ? undefined : found * index.getUint32(body);
    }
  }
  return undefined;
}

/** From the largest strike that has the glyph. */
export function readCbdtBitmap(
  cblc: Uint8Array,
  cbdt: Uint8Array,
  glyph: number,
): Bitmap | undefined {
  const [index, images] = [viewOf(cblc), viewOf(cbdt)];
  const sizeOf = (strike: number): number => index.getUint8(strike + STRIKE_PIXELS_PER_EM);
  const strikes = recordsOf(index, 8, index.getUint32(4), STRIKE_SIZE);
  for (const strike of strikes.filter(sizeOf).sort((a, b) => sizeOf(b) - sizeOf(a))) {
    const list = index.getUint32(strike);
    const range = recordsOf(index, list, index.getUint32(strike + 8), 8).find(
      (at) => index.getUint16(at) <= glyph && glyph <= index.getUint16(at + 2),
    );
    if (range === undefined) continue;
    const subtable = list + index.getUint32(range + 4);
    const offset = imageOffset(index, subtable, index.getUint16(range), glyph);
    const metricsSize = METRICS_SIZES[index.getUint16(subtable + 2)];
    if (offset === undefined || metricsSize === undefined) continue;

    const image = index.getUint32(subtable + 4) + offset;
    const start = image + metricsSize + 4;
    const [metrics, at] = metricsSize ? [images, image] : [index, subtable + 12];
    return {
      png: slice(cbdt, start, start + images.getUint32(start - 4)),
      pixelsPerEm: sizeOf(strike),
      height: metrics.getUint8(at),
      width: metrics.getUint8(at + 1),
      left: metrics.getInt8(at + 2),
      top: metrics.getInt8(at + 3),
    };
  }
  return undefined;
}

/** From the largest strike that has the glyph as a PNG. */
export function readSbixBitmap(sbix: Uint8Array, glyph: number): Bitmap | undefined {
  const view = viewOf(sbix);
  const sizeOf = (strike: number): number => view.getUint16(strike);
  const strikes = recordsOf(view, 8, view.getUint32(4), 4).map((at) => view.getUint32(at));
  for (const strike of strikes.filter(sizeOf).sort((a, b) => sizeOf(b) - sizeOf(a))) {
    const recordOf = (id: number): Uint8Array =>
      slice(
        sbix,
        strike + view.getUint32(strike + 4 + 4 * id),
        strike + view.getUint32(strike + 8 + 4 * id),
      );
    let record = recordOf(glyph);
    if (tagAt(record, 4) === 'dupe') record = recordOf(viewOf(record).getUint16(8));
    if (tagAt(record, 4) !== 'png ') continue;

    const png = record.subarray(8);
    const [width, height] = [0, 4].map((at) => viewOf(png).getUint32(PNG_SIZE + at));
    const [left, bottom] = [0, 2].map((at) => viewOf(record).getInt16(at));
    return { png, pixelsPerEm: sizeOf(strike), left, top: bottom + height, width, height };
  }
  return undefined;
}
