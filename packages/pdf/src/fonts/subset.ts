// Calls HarfBuzz's subsetter: https://harfbuzz.github.io/harfbuzz-hb-subset.html
import { readSubsetter } from '#subsetter';
import { type Face, LayoutError, readTableDirectory } from '@layout/core';

type Subsetter = { memory: WebAssembly.Memory } & Record<
  'malloc' | '_initialize' | `hb_${string}`,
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

export const loadSubsetter = async (): Promise<WebAssembly.Module> =>
  WebAssembly.compile(await readSubsetter());

/** Whether a face has outlines of a kind that a PDF can hold. CFF2 is not one. */
export const canSubset = ({ bytes, index }: Face): boolean =>
  bytes.length <= MAX_FILE_SIZE &&
  ['glyf', 'CFF '].some((name) => readTableDirectory(bytes, index).has(name));

/** A font file with only these glyphs, and with its axes fixed as the face has them. */
export function subset(
  subsetter: WebAssembly.Module,
  face: Face,
  glyphs: Iterable<number>,
): Uint8Array {
  // The instance is used once, so nothing in it needs to be freed.
  const hb = new WebAssembly.Instance(subsetter).exports as Subsetter;
  hb._initialize();
  const heap = new Uint8Array(hb.memory.buffer);
  const address = hb.malloc(face.bytes.length);
  heap.set(face.bytes, address);
  const file = hb.hb_blob_create(address, face.bytes.length, MEMORY_MODE_WRITABLE, 0, 0);
  const source = hb.hb_face_create(file, face.index);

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

  const result = hb.hb_subset_or_fail(source, input);
  if (!result) throw new LayoutError('INVALID_FONT', `cannot make a subset of ${face.name}`);
  const blob = hb.hb_face_reference_blob(result);
  const start = hb.hb_blob_get_data(blob, 0);
  return heap.slice(start, start + hb.hb_blob_get_length(blob));
}
