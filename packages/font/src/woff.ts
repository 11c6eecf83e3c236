// Unpacks web fonts. The libraries are imported on demand, since most programs need neither.
import { LayoutError } from '@layout/core';
import {
  checksumOf,
  HEADER_SIZE,
  invalidFont,
  needBytes,
  TABLE_RECORD_SIZE,
  tagAt,
  viewOf,
} from './sfnt.js';

const MAX_UNPACKED_MEGABYTES = 100;
const MAX_UNPACKED_SIZE = MAX_UNPACKED_MEGABYTES * 2 ** 20;
const WOFF_HEADER_SIZE = 44;
const WOFF_RECORD_SIZE = 20;
const ADLER_MODULUS = 65521;

function checkUnpackedSize(size: number): void {
  if (size <= MAX_UNPACKED_SIZE) return;
  throw new LayoutError('INVALID_FONT', `the font unpacks to over ${MAX_UNPACKED_MEGABYTES} MB`);
}

/** The sum that ends a zlib stream (RFC 1950), which fflate does not check. */
function adler32(data: Uint8Array): number {
  let [low, high] = [1, 0];
  for (let offset = 0; offset < data.length; offset++) {
    low = (low + data[offset]) % ADLER_MODULUS;
    high = (high + low) % ADLER_MODULUS;
  }
  return high * 2 ** 16 + low;
}

/** WOFF 1.0 is the same tables, each compressed with zlib unless that saves nothing. */
async function unpackWoff(woff: Uint8Array): Promise<Uint8Array> {
  const view = viewOf(woff);
  const count = view.getUint16(12);
  needBytes(woff, WOFF_HEADER_SIZE + count * WOFF_RECORD_SIZE);
  let size = HEADER_SIZE + count * TABLE_RECORD_SIZE;
  const tables = Array.from({ length: count }, (_, index) => {
    const field = (at: number): number =>
      view.getUint32(WOFF_HEADER_SIZE + index * WOFF_RECORD_SIZE + at);
    const [tag, from, packedLength, length, checksum] = [0, 4, 8, 12, 16].map(field);
    needBytes(woff, from + packedLength);
    const start = size;
    size += Math.ceil(length / 4) * 4;
    return { tag, checksum, start, length, packed: woff.subarray(from, from + packedLength) };
  });
  checkUnpackedSize(size);
  // Tables that share their bytes could make a small file take hours.
  needBytes(
    woff,
    tables.reduce((sum, { packed }) => sum + packed.length, 0),
  );

  const { unzlibSync } = await import('fflate');
  const sfnt = new Uint8Array(size);
  const directory = viewOf(sfnt);
  directory.setUint32(0, view.getUint32(4));
  directory.setUint16(4, count);
  for (const [index, { tag, checksum, start, length, packed }] of tables.entries()) {
    const record = HEADER_SIZE + index * TABLE_RECORD_SIZE;
    [tag, checksum, start, length].forEach((value, at) =>
      directory.setUint32(record + 4 * at, value),
    );
    const isPacked = packed.length < length;
    const data = isPacked ? unzlibSync(packed, { out: new Uint8Array(length) }) : packed;
    // zlib's sum is never wrong in a sound file. The font's own may be unset, or stale for `head`.
    const isSound = isPacked
      ? adler32(data) === viewOf(packed).getUint32(packed.length - 4)
      : checksum === 0 || tagAt(sfnt, record) === 'head' || checksumOf(data) === checksum;
    if (data.length !== length || !isSound) throw invalidFont('the WOFF file is damaged');
    sfnt.set(data, start);
  }
  return sfnt;
}

/** The TTF, OTF or TTC in a WOFF or WOFF2 file. Other bytes come back as they are. */
export async function unpackFont(bytes: Uint8Array): Promise<Uint8Array> {
  const format = { wOFF: 'WOFF', wOF2: 'WOFF2' }[tagAt(bytes, 0)];
  if (!format) return bytes;
  needBytes(bytes, WOFF_HEADER_SIZE);
  checkUnpackedSize(viewOf(bytes).getUint32(16));
  const unpack = format === 'WOFF' ? unpackWoff : (await import('./woff2.js')).unpackWoff2;
  const sfnt = await unpack(bytes, MAX_UNPACKED_SIZE).catch((cause: unknown) => {
    if (cause instanceof LayoutError) throw cause;
    if ((cause as { code?: string }).code === 'ERR_BUFFER_TOO_LARGE') checkUnpackedSize(Infinity);
    throw new LayoutError('INVALID_FONT', `the ${format} file is damaged`, { cause });
  });
  checkUnpackedSize(sfnt.length);
  return sfnt;
}
