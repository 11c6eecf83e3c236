// Calls HarfBuzz's subsetter: https://harfbuzz.github.io/harfbuzz-hb-subset.html
import { compile } from '#wasm';
import { type Face, readTableDirectory, wasmFailed } from '@layout/core';

type Exports = { memory: WebAssembly.Memory } & Record<
  'malloc' | 'free' | '_initialize' | `hb_${string}`,
  (...values: number[]) => number
>;

const MEMORY_MODE_WRITABLE = 2;
const SETS_DROP_TABLE_TAG = 3;
const FLAGS = {
  noHinting: 0x1,
  /** Pages are written before the subset is made, so a glyph must keep its number. */
  retainGids: 0x2,
  desubroutinize: 0x4,
  notdefOutline: 0x40,
  /** A PDF finds a glyph of a CID-keyed font by its CID. This makes that its number. */
  cffIdentityCharset: 0x8000,
};
/** The glyphs are shaped already, and colour glyphs are drawn apart. */
const UNUSED_TABLES = 'GSUB,GPOS,GDEF,BASE,MATH,STAT,COLR,CPAL,CBDT,CBLC,sbix,SVG ,vhea,vmtx,VORG';
/** The subsetter has 65 MB of memory, which cannot grow and must hold its work as well. */
const MAX_FILE_SIZE = 48e6;

/** A table's or an axis's four letters as a number. */
const tagOf = (name: string): number =>
  [...name].reduce((tag, letter) => tag * 256 + letter.charCodeAt(0), 0);

export const loadSubsetter = (): Promise<WebAssembly.Module> =>
  compile('harfbuzz-subset').catch((cause: unknown) => {
    throw wasmFailed("HarfBuzz's subsetter", cause);
  });

/** Whether a face has outlines of a kind that a PDF can hold. CFF2 is not one. */
export const canSubset = ({ bytes, index }: Face): boolean =>
  bytes.length <= MAX_FILE_SIZE &&
  ['glyf', 'CFF '].some((name) => readTableDirectory(bytes, index).has(name));

function createInput(hb: Exports, source: number, face: Face, glyphs: Iterable<number>): number {
  const input = hb.hb_subset_input_create_or_fail();
  hb.hb_subset_input_set_flags(
    input,
    Object.values(FLAGS).reduce((all, flag) => all | flag),
  );
  for (const glyph of glyphs) hb.hb_set_add(hb.hb_subset_input_glyph_set(input), glyph);
  for (const name of UNUSED_TABLES.split(',')) {
    hb.hb_set_add(hb.hb_subset_input_set(input, SETS_DROP_TABLE_TAG), tagOf(name));
  }
  for (const [axis, value] of Object.entries(face.variations)) {
    hb.hb_subset_input_pin_axis_location(input, source, tagOf(axis), value);
  }

  return input;
}

/** One instance of the subsetter, which holds the last face that it was given. */
class Session {
  private readonly hb: Exports;
  #held: { face: Face; address: number; source: number } | undefined;

  constructor(module: WebAssembly.Module) {
    this.hb = new WebAssembly.Instance(module).exports as Exports;
    this.hb._initialize();
  }

  /** HarfBuzz's object for a face. */
  #hold(face: Face): number {
    const { hb } = this;
    if (this.#held?.face === face) return this.#held.source;
    if (this.#held) {
      hb.hb_face_destroy(this.#held.source);
      hb.free(this.#held.address);
    }
    const address = hb.malloc(face.bytes.length);
    if (!address) throw new RangeError('the subsetter is out of memory');
    new Uint8Array(hb.memory.buffer).set(face.bytes, address);
    const file = hb.hb_blob_create(address, face.bytes.length, MEMORY_MODE_WRITABLE, 0, 0);
    this.#held = { face, address, source: hb.hb_face_create(file, face.index) };
    hb.hb_blob_destroy(file);
    return this.#held.source;
  }

  subset(face: Face, glyphs: Iterable<number>): Uint8Array | undefined {
    const { hb } = this;
    const source = this.#hold(face);
    const input = createInput(hb, source, face, glyphs);
    const result = hb.hb_subset_or_fail(source, input);
    hb.hb_subset_input_destroy(input);
    if (!result) return undefined;
    const blob = hb.hb_face_reference_blob(result);
    const start = hb.hb_blob_get_data(blob, 0);
    const file = new Uint8Array(hb.memory.buffer, start, hb.hb_blob_get_length(blob)).slice();
    hb.hb_blob_destroy(blob);
    hb.hb_face_destroy(result);
    return file.length > 0 ? file : undefined;
  }
}

export class Subsetter {
  #session: Session | undefined;

  private constructor(private readonly module: WebAssembly.Module) {}

  static async load(): Promise<Subsetter> {
    return new Subsetter(await loadSubsetter());
  }

  /** A font file with only these glyphs and with the face's axes fixed, unless HarfBuzz cannot make one. */
  subset(face: Face, glyphs: Iterable<number>): Uint8Array | undefined {
    const session = (this.#session ??= new Session(this.module));
    try {
      return session.subset(face, glyphs);
    } catch (error) {
      // A damaged font can use up its memory, and nothing in it is to be trusted after that.
      this.release();
      if (error instanceof WebAssembly.RuntimeError) return undefined;
      throw error;
    }
  }

  /** Lets go of its memory. */
  release(): void {
    this.#session = undefined;
  }
}
