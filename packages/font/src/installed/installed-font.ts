import { firstIndex } from '@layout/core';
import type { FontDescription } from '../description.js';
import { uint16 } from '../sfnt.js';

/** One font of a file, as far as it is known before the file is loaded. */
export interface InstalledFont {
  path: string;
  index: number;
  description: FontDescription;
  hasColor: boolean;
  cmap: Uint8Array;
}

const UNICODE = 0;
const WINDOWS = 3;

const uint32 = (table: Uint8Array, at: number): number =>
  uint16(table, at) * 0x10000 + uint16(table, at + 2);

function glyphInFormat4(table: Uint8Array, codePoint: number): number {
  const count = uint16(table, 6) >> 1;
  const segment = firstIndex(count, (each) => uint16(table, 14 + 2 * each) >= codePoint);
  const [startAt, deltaAt, offsetAt] = [1, 2, 3].map((list) => 16 + 2 * (list * count + segment));
  const [start, delta, offset] = [startAt, deltaAt, offsetAt].map((at) => uint16(table, at));
  if (segment === count || codePoint < start) return 0;
  const glyph = offset ? uint16(table, offsetAt + offset + 2 * (codePoint - start)) : codePoint;
  return glyph && (glyph + delta) & 0xffff;
}

function glyphInFormat12(table: Uint8Array, codePoint: number): number {
  const count = Math.min(uint32(table, 12), table.length);
  const group = firstIndex(count, (each) => uint32(table, 20 + 12 * each) >= codePoint);
  const start = uint32(table, 16 + 12 * group);
  if (group === count || codePoint < start) return 0;
  return uint32(table, 24 + 12 * group) + codePoint - start;
}

/** Whether its character map has a code point: https://learn.microsoft.com/typography/opentype/spec/cmap */
export function maps({ cmap }: InstalledFont, codePoint: number): boolean {
  for (let record = 4; record < 4 + 8 * uint16(cmap, 2); record += 8) {
    const platform = uint16(cmap, record);
    if (platform !== UNICODE && platform !== WINDOWS) continue;
    const table = cmap.subarray(uint32(cmap, record + 4));
    const format = uint16(table, 0);
    if (format === 4 && glyphInFormat4(table, codePoint)) return true;
    if (format === 12 && glyphInFormat12(table, codePoint)) return true;
  }
  return false;
}

/** Orders two lists of numbers as a dictionary would. */
export const compareRanks = (one: number[], other: number[]): number =>
  one.map((value, index) => value - other[index]).find(Boolean) ?? 0;

function regularRank({ description: { width, italic, weight } }: InstalledFont): number[] {
  const distance = (value: number, { min, max }: typeof width): number =>
    Math.max(min - value, value - max, 0);
  return [distance(100, width), Number(italic), distance(400, weight)];
}

/** A list with no `weight` is tried in order, so a family's regular file must lead it. */
export const regularFirst = (fonts: readonly InstalledFont[]): InstalledFont[] =>
  fonts.toSorted((one, other) => compareRanks(regularRank(one), regularRank(other)));
