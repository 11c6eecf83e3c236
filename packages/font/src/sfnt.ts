// HarfBuzz accepts any bytes without a word, and then gives glyph 0 for every character. So a file
// is checked here first.
import { LayoutError, readTableDirectory } from '@layout/core';

const REQUIRED_TABLES = ['cmap', 'head', 'hhea', 'hmtx', 'maxp'];
export const HEADER_SIZE = 12;
export const TABLE_RECORD_SIZE = 16;
/** A whole table may well end in a few zeros. */
const HARMLESS_ZEROS = 16;

export const invalidFont = (message: string): LayoutError =>
  new LayoutError('INVALID_FONT', message);

export const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

export const tagAt = (bytes: Uint8Array, offset: number): string =>
  String.fromCharCode(...bytes.subarray(offset, offset + 4));

/** The number at an offset, or 0 past the table's end. */
export const uint16 = (table: Uint8Array, at: number): number => (table[at] << 8) | table[at + 1];

export function needBytes(bytes: Uint8Array, size: number): void {
  if (size > bytes.length) throw invalidFont('the font file is cut short');
}

export function checksumOf(table: Uint8Array): number {
  return table.reduce((sum, byte, index) => (sum + (byte << (24 - 8 * (index % 4)))) >>> 0, 0);
}

/** The tables of the font at `index`. Throws unless the font is whole. */
export function readTables(bytes: Uint8Array, index: number): Map<string, Uint8Array> {
  // A download that stopped early often leaves a file of the full size that ends in zeros. Sound
  // fonts have wrong checksums too, so only the tables that reach into those zeros are summed.
  const zerosStart = bytes.byteOffset + bytes.findLastIndex((byte) => byte !== 0) + 1;
  const tables = new Map<string, Uint8Array>();
  for (const [tag, { checksum, data }] of readTableDirectory(bytes, index)) {
    const isSuspect = checksum !== 0 && data.byteOffset + data.length > zerosStart + HARMLESS_ZEROS;
    if (isSuspect && checksumOf(data) !== checksum) {
      throw invalidFont('the font file is damaged: its end is all zeros');
    }
    tables.set(tag, data);
  }
  const absent = REQUIRED_TABLES.find((tag) => !tables.has(tag));
  if (absent) throw invalidFont(`the font has no ${absent} table`);
  return tables;
}
