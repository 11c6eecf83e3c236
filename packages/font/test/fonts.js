import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const { resolve } = createRequire(import.meta.url);

/** The bytes of one of the DejaVu fonts, such as `Sans` or `Serif-Bold`. */
export const dejavu = (name) => readFileSync(resolve(`dejavu-fonts-ttf/ttf/DejaVu${name}.ttf`));

/** The bytes of one of Fontsource's web fonts. */
export const fontsource = (name, subset, format = 'woff2') =>
  readFileSync(resolve(`@fontsource/${name}/files/${name}-${subset}-400-normal.${format}`));

/** A variable font. */
export const inter = () =>
  readFileSync(resolve('@fontsource-variable/inter/files/inter-latin-wght-normal.woff2'));

/** The same with an axis of optical size, from 14 to 32. */
export const opticalInter = () =>
  readFileSync(resolve('@fontsource-variable/inter/files/inter-latin-opsz-normal.woff2'));

/** One of the static files of Inter. */
export const interFile = (subset, weight, style) =>
  readFileSync(resolve(`@fontsource/inter/files/inter-${subset}-${weight}-${style}.woff2`));

/** Joins TrueType files into a collection. */
export function collection(files) {
  const header = Buffer.alloc(12 + 4 * files.length);
  header.write('ttcf\0\x01\0\0', 'latin1');
  header.writeUInt32BE(files.length, 8);
  let start = header.length;
  const moved = files.map((file, index) => {
    const copy = Buffer.concat([file], Math.ceil(file.length / 4) * 4);
    header.writeUInt32BE(start, 12 + 4 * index);
    for (let table = 0; table < copy.readUInt16BE(4); table++) {
      const field = 12 + 16 * table + 8;
      copy.writeUInt32BE(copy.readUInt32BE(field) + start, field);
    }
    start += copy.length;
    return copy;
  });
  return Buffer.concat([header, ...moved]);
}

export const words = (...values) => Buffer.from(values.flatMap((value) => [value >> 8, value]));

/** A font file with these tables, which are in the order of their tags. */
export function sfnt(signature, byTag) {
  const tables = Object.entries(byTag);
  let offset = 12 + 16 * tables.length;
  const records = tables.map(([tag, { length }]) =>
    Buffer.concat([Buffer.from(tag), words(0, 0, 0, (offset += length) - length, 0, length)]),
  );
  const header = [Buffer.from(signature), words(tables.length, 0, 0, 0)];
  return Buffer.concat([...header, ...records, ...tables.map(([, data]) => data)]);
}

/** An OTF file of 1,000 units to the em whose one letter, `A`, is a triangle 600 wide. */
export function triangleOtf(cmap = words(0, 1, 3, 1, 0, 12, 6, 12, 0, 65, 1, 1)) {
  const number = (value) => [28, (value >> 8) & 255, value & 255];
  const index = (...items) => {
    let end = 1;
    const ends = items.map((item) => (end += item.length));
    return [0, items.length, 1, 1, ...ends, ...items.flat()];
  };
  const [moveTo, lineTo, endGlyph, glyphsAt] = [21, 5, 14, 17];
  const triangle = [
    ...[100, 0].flatMap(number),
    moveTo,
    ...[400, 0, -200, 700].flatMap(number),
    lineTo,
    endGlyph,
  ];
  const front = (offset) => [
    ...[1, 0, 4, 1],
    ...index([65]),
    ...index([...number(offset), glyphsAt]),
    ...[0, 0, 0, 0],
  ];
  return sfnt('OTTO', {
    'CFF ': Buffer.from([...front(front(0).length), ...index([endGlyph], triangle)]),
    cmap,
    head: Buffer.concat([words(1, 0, 0, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 1000)], 54),
    hhea: Buffer.concat([words(1, 0, 800, -200, 100), Buffer.alloc(24), words(2)]),
    hmtx: words(500, 0, 600, 100),
    maxp: words(0, 0x5000, 2),
  });
}

/** The same with the symbol encoding, which has `A` at U+F041. */
export const symbolOtf = () => triangleOtf(words(0, 1, 3, 0, 0, 12, 6, 12, 0, 0xf041, 1, 1));

/** A file in which a table has another name, that sorts to the same place. */
export function withoutTable(file, tag) {
  const copy = Buffer.from(file);
  copy[copy.indexOf(tag) + 3]++;
  return copy;
}

const tableStart = (file, tag) => file.readUInt32BE(file.indexOf(tag) + 8);

/** A TrueType file whose outlines are in a table of bitmaps, so that nothing can draw them. */
export function withoutOutlines(file) {
  const copy = Buffer.from(file);
  copy.write('EBDT', copy.indexOf('glyf'));
  return copy;
}

/** A TrueType file with long offsets, in which these glyphs have no contours. */
export function withEmptyGlyphs(file, glyphs) {
  const copy = Buffer.from(file);
  for (const glyph of glyphs) {
    const start =
      tableStart(copy, 'glyf') + copy.readUInt32BE(tableStart(copy, 'loca') + 4 * glyph);
    copy.fill(0, start, start + 10);
  }
  return copy;
}
