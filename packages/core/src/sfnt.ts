// The table directory of a TTF, OTF or TTC file:
// https://learn.microsoft.com/typography/opentype/spec/otff#organization-of-an-opentype-font
import { LayoutError } from './errors.js';

/** One table of a font. Its `data` is a view of the file. */
export interface FontTable {
  /** As the file's directory states it. */
  checksum: number;
  /** The table's bytes. */
  data: Uint8Array;
}

/** The first four bytes of a TrueType, a CFF and an old Apple TrueType font. */
const SIGNATURES = ['\0\x01\0\0', 'OTTO', 'true'];
const HEADER_SIZE = 12;
const RECORD_SIZE = 16;

/** The tables of the font at `index` in a file, by tag. Throws `INVALID_FONT` unless all are there. */
export function readTableDirectory(file: Uint8Array, index = 0): Map<string, FontTable> {
  const slice = (start: number, length: number): Uint8Array => {
    if (start + length <= file.length) return file.subarray(start, start + length);
    throw new LayoutError('INVALID_FONT', 'the font file is cut short');
  };
  const numberAt = (start: number, length = 4): number =>
    slice(start, length).reduce((value, byte) => value * 256 + byte, 0);
  const tagAt = (start: number): string => String.fromCharCode(...file.subarray(start, start + 4));

  const isCollection = tagAt(0) === 'ttcf';
  if (!isCollection && !SIGNATURES.includes(tagAt(0))) {
    throw new LayoutError('INVALID_FONT', 'not a TTF, OTF, TTC, WOFF or WOFF2 font');
  }
  const count = isCollection ? numberAt(8) : 1;
  if (index >= count) {
    throw new LayoutError('INVALID_FONT', `no font at index ${index}: the file holds ${count}`);
  }
  const header = isCollection ? numberAt(HEADER_SIZE + 4 * index) : 0;
  const tables = new Map<string, FontTable>();
  for (let table = 0; table < numberAt(header + 4, 2); table++) {
    const record = header + HEADER_SIZE + table * RECORD_SIZE;
    const data = slice(numberAt(record + 8), numberAt(record + 12));
    tables.set(tagAt(record), { checksum: numberAt(record + 4), data });
  }
  return tables;
}
