import type { Font } from './font.js';
import { allocate, hb, heap, languageOf, own, tagOf } from './instance.js';

export const Direction = { LTR: 4, RTL: 5, TTB: 6, BTT: 7 } as const;
export const GlyphFlag = { UNSAFE_TO_BREAK: 1, SAFE_TO_INSERT_TATWEEL: 4 } as const;
const PRODUCE_SAFE_TO_INSERT_TATWEEL = 0x80;

/** The words of `hb_glyph_info_t`. The low bits of the mask are the glyph's flags. */
export const enum Info {
  Glyph = 0,
  Mask = 1,
  Cluster = 2,
  Size = 5,
}
/** The words of `hb_glyph_position_t`. */
export const enum Position {
  XAdvance = 0,
  YAdvance = 1,
  XOffset = 2,
  YOffset = 3,
  Size = 5,
}

const FEATURE_WORDS = 4;
const [TEXT_START, TEXT_END] = [0, -1];

/** Features that hold for a whole text. */
export class Features {
  readonly address: number;
  readonly count: number;

  constructor(values: Readonly<Record<string, number | boolean>>) {
    const words = Object.entries(values).flatMap(([tag, value]) => [
      tagOf(tag),
      Number(value),
      TEXT_START,
      TEXT_END,
    ]);
    this.count = words.length / FEATURE_WORDS;
    this.address = own(this, allocate(4 * words.length), hb.free);
    heap.ints.set(words, this.address / 4);
  }
}

/** Holds a text, and after `shape` its glyphs. */
export class Buffer {
  readonly #address = own(this, hb.hb_buffer_create(), hb.hb_buffer_destroy);

  constructor() {
    hb.hb_buffer_set_flags(this.#address, PRODUCE_SAFE_TO_INSERT_TATWEEL);
  }

  clearContents(): void {
    hb.hb_buffer_clear_contents(this.#address);
  }

  /** Adds a part of a text. The rest is context. */
  addText(text: string, start = 0, length = text.length): void {
    const address = allocate(2 * text.length);
    const { units } = heap;
    for (let index = 0; index < text.length; index++) {
      units[address / 2 + index] = text.charCodeAt(index);
    }
    hb.hb_buffer_add_utf16(this.#address, address, text.length, start, length);
    hb.free(address);
  }

  setDirection(direction: number): void {
    hb.hb_buffer_set_direction(this.#address, direction);
  }

  /** Takes a code of ISO 15924, such as `Latn`. */
  setScript(code: string): void {
    hb.hb_buffer_set_script(this.#address, tagOf(code));
  }

  setLanguage(tag: string): void {
    hb.hb_buffer_set_language(this.#address, languageOf(tag));
  }

  guessSegmentProperties(): void {
    hb.hb_buffer_guess_segment_properties(this.#address);
  }

  shape(font: Font, features?: Features): void {
    hb.hb_shape(font.address, this.#address, features?.address ?? 0, features?.count ?? 0);
  }

  getGlyphIds(): number[] {
    const { count, infos } = this.getGlyphs();
    return Array.from({ length: count }, (_, index) => infos[index * Info.Size + Info.Glyph]);
  }

  /** Rows of `Info` and of `Position`. They are views, good until HarfBuzz is next called. */
  getGlyphs(): { count: number; infos: Int32Array; positions: Int32Array } {
    const count = hb.hb_buffer_get_length(this.#address);
    const infos = hb.hb_buffer_get_glyph_infos(this.#address, 0) / 4;
    const positions = hb.hb_buffer_get_glyph_positions(this.#address, 0) / 4;
    return {
      count,
      infos: heap.ints.subarray(infos, infos + count * Info.Size),
      positions: heap.ints.subarray(positions, positions + count * Position.Size),
    };
  }
}
