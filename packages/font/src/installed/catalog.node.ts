// Lists the fonts in some files. Of a TTF, OTF or TTC it reads only the directory and a few tables.
import { closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { DESCRIBING_TABLES, describeFont } from '../description.js';
import { HEADER_SIZE, invalidFont, TABLE_RECORD_SIZE, tagAt, viewOf } from '../sfnt.js';
import { unpackFont } from '../woff.js';
import type { InstalledFont } from './installed-font.js';

const INK_TABLES = ['glyf', 'CFF ', 'CFF2', 'CBDT', 'sbix'];
const COLOR_TABLES = ['COLR', 'CBDT', 'sbix'];
const MAX_COLLECTION = 256;

interface Source {
  size: number;
  read(start: number, length: number): Uint8Array;
}

function readFont(file: Source, header: number): Omit<InstalledFont, 'path' | 'index'> {
  const count = viewOf(file.read(header, HEADER_SIZE)).getUint16(4);
  const records = file.read(header + HEADER_SIZE, count * TABLE_RECORD_SIZE);
  const places = new Map<string, [start: number, length: number]>();
  for (let at = 0; at < records.length; at += TABLE_RECORD_SIZE) {
    const [start, length] = [8, 12].map((field) => viewOf(records).getUint32(at + field));
    if (start + length > file.size) throw invalidFont('the font file is cut short');
    places.set(tagAt(records, at), [start, length]);
  }
  const read = (tag: string): Uint8Array => file.read(...(places.get(tag) ?? [0, 0]));
  if (!INK_TABLES.some((tag) => places.has(tag))) throw invalidFont('the font draws nothing');
  return {
    description: describeFont(new Map(DESCRIBING_TABLES.map((tag) => [tag, read(tag)]))),
    hasColor: COLOR_TABLES.some((tag) => places.has(tag)),
    cmap: read('cmap'),
  };
}

function readFonts(path: string, file: Source): InstalledFont[] {
  const start = file.read(0, HEADER_SIZE);
  if (tagAt(start, 0) !== 'ttcf') return [{ path, index: 0, ...readFont(file, 0) }];
  const count = Math.min(viewOf(start).getUint32(8), MAX_COLLECTION);
  const headers = viewOf(file.read(HEADER_SIZE, 4 * count));
  return Array.from({ length: count }, (_, index) => ({
    path,
    index,
    ...readFont(file, headers.getUint32(4 * index)),
  }));
}

async function fontsAt(path: string): Promise<InstalledFont[]> {
  const descriptor = openSync(path, 'r');
  try {
    const read = (start: number, length: number): Uint8Array => {
      const bytes = new Uint8Array(length);
      return bytes.subarray(0, readSync(descriptor, bytes, 0, length, start));
    };
    if (!tagAt(read(0, 4), 0).startsWith('wOF')) {
      return readFonts(path, { size: fstatSync(descriptor).size, read });
    }
    const bytes = await unpackFont(readFileSync(descriptor));
    return readFonts(path, {
      size: bytes.length,
      read: (start, length) => new Uint8Array(bytes.subarray(start, start + length)),
    });
  } finally {
    closeSync(descriptor);
  }
}

/** Skips a file that is broken or cannot be read. */
export async function readCatalog(paths: readonly string[]): Promise<InstalledFont[]> {
  const fonts: InstalledFont[] = [];
  for (const path of paths) {
    fonts.push(...(await fontsAt(path).catch(() => [])));
    // Small reads are much quicker when synchronous, so other work gets its turn between files.
    await setImmediate();
  }
  return fonts;
}
