// WOFF2 is a directory, and then all tables in one Brotli stream: https://www.w3.org/TR/WOFF2/
// woff-lib decodes it in plain JavaScript, but lets the stream grow to any size.
import { woff2Decode } from 'woff-lib/woff2/decode';
import { tagAt, viewOf } from './sfnt.js';

const HEADER_SIZE = 48;
const TABLE_COUNT = 12;
const STREAM_LENGTH = 20;
/** The low six bits of a table's flags are its place in a list of tags, or say that a tag follows. */
const [GLYF, LOCA, OWN_TAG] = [10, 11, 63];

/** The Brotli stream, which starts where the directories end (sections 4.1 and 4.2). */
function streamOf(file: Uint8Array): Uint8Array {
  const view = viewOf(file);
  let offset = HEADER_SIZE;
  const skipBase128 = (): void => {
    while (view.getUint8(offset++) & 0x80);
  };
  const read255UShort = (): number => {
    const code = view.getUint8(offset++);
    if (code === 253) return view.getUint16((offset += 2) - 2);
    return code < 253 ? code : view.getUint8(offset++) + (code === 255 ? 253 : 506);
  };

  for (let tables = view.getUint16(TABLE_COUNT); tables > 0; tables--) {
    const flags = view.getUint8(offset++);
    const [known, transform] = [flags & 63, flags >> 6];
    const tag = known === OWN_TAG ? tagAt(file, (offset += 4) - 4) : '';
    const isOutlines = known === GLYF || known === LOCA || tag === 'glyf' || tag === 'loca';
    skipBase128();
    if (isOutlines === (transform === 0)) skipBase128();
  }
  if (tagAt(file, 4) === 'ttcf') {
    offset += 4;
    for (let fonts = read255UShort(); fonts > 0; fonts--) {
      const tables = read255UShort();
      offset += 4;
      for (let table = 0; table < tables; table++) read255UShort();
    }
  }
  return file.subarray(offset, offset + view.getUint32(STREAM_LENGTH));
}

/** Rejects if the file is damaged. Under Node, it stops as soon as the stream passes `maxSize`. */
export async function unpackWoff2(file: Uint8Array, maxSize: number): Promise<Uint8Array> {
  const zlib = globalThis.process?.getBuiltinModule?.('node:zlib');
  zlib?.brotliDecompressSync(streamOf(file), { maxOutputLength: maxSize });
  return woff2Decode(file);
}
