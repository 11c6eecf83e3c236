import { tagAt } from '../sfnt.js';
import {
  allocate,
  hb,
  heap,
  languageOf,
  own,
  pointerTo,
  resultAddress,
  withMemory,
} from './instance.js';

const MEMORY_MODE_WRITABLE = 2;
const SET_START = -1;
/** `hb_ot_var_axis_info_t`, in words. */
const enum Axis {
  Tag = 1,
  Min = 4,
  Default = 5,
  Max = 6,
  Size = 8,
}

export interface AxisInfo {
  tag: string;
  min: number;
  default: number;
  max: number;
}

let freePointer: number | undefined;

/** A copy of a font file in HarfBuzz's memory. */
export class Blob {
  readonly address: number;

  constructor(bytes: Uint8Array) {
    const copy = allocate(bytes.length);
    heap.bytes.set(bytes, copy);
    freePointer ??= pointerTo(hb.free);
    const blob = hb.hb_blob_create(copy, bytes.length, MEMORY_MODE_WRITABLE, copy, freePointer);
    this.address = own(this, blob, hb.hb_blob_destroy);
  }
}

/** One font of a file. */
export class Face {
  readonly address: number;
  readonly upem: number;

  constructor(blob: Blob, index: number) {
    this.address = own(this, hb.hb_face_create(blob.address, index), hb.hb_face_destroy);
    this.upem = hb.hb_face_get_upem(this.address);
  }

  getAxisInfos(): AxisInfo[] {
    const count = hb.hb_ot_var_get_axis_infos(this.address, 0, 0, 0);
    return withMemory(4 * Axis.Size * count, (address) => {
      heap.ints[resultAddress / 4] = count;
      hb.hb_ot_var_get_axis_infos(this.address, 0, resultAddress, address);
      return Array.from({ length: count }, (_, index) => {
        const axis = address / 4 + index * Axis.Size;
        const tag = 4 * (axis + Axis.Tag);
        return {
          tag: tagAt(heap.bytes.slice(tag, tag + 4).reverse(), 0),
          min: heap.floats[axis + Axis.Min],
          default: heap.floats[axis + Axis.Default],
          max: heap.floats[axis + Axis.Max],
        };
      });
    });
  }

  /** The code points of the character map. */
  collectUnicodes(): Uint32Array {
    const set = hb.hb_set_create();
    hb.hb_face_collect_unicodes(this.address, set);
    const count = hb.hb_set_get_population(set);
    const codePoints = withMemory(4 * count, (address) => {
      hb.hb_set_next_many(set, SET_START, address, count);
      return new Uint32Array(hb.memory.buffer, address, count).slice();
    });
    hb.hb_set_destroy(set);
    return codePoints;
  }

  getName(id: number, language: string): string {
    const read = (size: number, text: number): number =>
      hb.hb_ot_name_get_utf16(this.address, id, languageOf(language), size, text);
    const length = read(0, 0);
    // HarfBuzz ends the text with a zero.
    return withMemory(2 * (length + 1), (address) => {
      heap.ints[resultAddress / 4] = length + 1;
      read(resultAddress, address);
      return String.fromCharCode(...heap.units.subarray(address / 2, address / 2 + length));
    });
  }

  getGlyphClass(glyph: number): number {
    return hb.hb_ot_layout_get_glyph_class(this.address, glyph);
  }
}
