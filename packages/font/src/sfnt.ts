import { LayoutError } from '@layout/core';

/** The first four bytes of a TrueType, a CFF and an old Apple TrueType font. */
const SIGNATURES = ['\0\x01\0\0', 'OTTO', 'true'];
const REQUIRED_TABLES = ['cmap', 'head', 'hhea', 'hmtx', 'maxp'];
const HEADER_SIZE = 12;
const TABLE_RECORD_SIZE = 16;

/**
 * Throws unless `bytes` hold a whole font at `index`. HarfBuzz accepts any bytes without a word,
 * and then gives glyph 0 for every character.
 */
export function checkFontFile(bytes: Uint8Array, index: number): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const tagAt = (offset: number): string =>
    String.fromCharCode(...bytes.subarray(offset, offset + 4));
  const need = (size: number): void => {
    if (size > bytes.length) throw new LayoutError('INVALID_FONT', 'the font file is cut short');
  };

  const signature = tagAt(0);
  if (signature === 'wOFF' || signature === 'wOF2') {
    const format = signature === 'wOFF' ? 'WOFF' : 'WOFF2';
    throw new LayoutError(
      'UNSUPPORTED_FONT',
      `${format} fonts are not supported; convert the file to TTF or OTF`,
    );
  }
  const isCollection = signature === 'ttcf';
  if (!isCollection && !SIGNATURES.includes(signature)) {
    throw new LayoutError('INVALID_FONT', 'not a TTF, OTF or TTC font');
  }

  need(HEADER_SIZE);
  const fontCount = isCollection ? view.getUint32(8) : 1;
  if (index >= fontCount) {
    throw new LayoutError('INVALID_FONT', `no font at index ${index}: the file holds ${fontCount}`);
  }
  if (isCollection) need(HEADER_SIZE + 4 * (index + 1));
  const header = isCollection ? view.getUint32(HEADER_SIZE + 4 * index) : 0;
  need(header + HEADER_SIZE);

  const tables = new Set<string>();
  for (let table = 0; table < view.getUint16(header + 4); table++) {
    const record = header + HEADER_SIZE + table * TABLE_RECORD_SIZE;
    need(record + TABLE_RECORD_SIZE);
    need(view.getUint32(record + 8) + view.getUint32(record + 12));
    tables.add(tagAt(record));
  }
  const absent = REQUIRED_TABLES.find((tag) => !tables.has(tag));
  if (absent) throw new LayoutError('INVALID_FONT', `the font has no ${absent} table`);
}
