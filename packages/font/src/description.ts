// What a font says about itself, from three small tables:
// https://learn.microsoft.com/typography/opentype/spec/name, /os2 and /fvar
import { tagAt, uint16, viewOf } from './sfnt.js';

/** All that `describeFont` reads. A font may lack any of them. */
export const DESCRIBING_TABLES = ['name', 'OS/2', 'fvar'];

export interface Range {
  min: number;
  max: number;
}

export interface FontDescription {
  /** The name that all its weights and slants share. It is empty if the font has none. */
  family: string;
  /** Each name that its family goes by, in any language. The first is `family`. */
  names: string[];
  /** As in CSS. Only a variable font has more than one. */
  weight: Range;
  /** As a percentage of the normal width, like CSS's `font-stretch`. */
  width: Range;
  /** Whether it is italic or oblique, with its axes left as they are. */
  italic: boolean;
  /** The axes of a variable font, by tag. */
  axes: Record<string, Range>;
}

const enum Name {
  Family = 1,
  Style = 2,
  TypographicFamily = 16,
}
const MACINTOSH = 1;
const US_ENGLISH = 0x409;
const NAME_RECORD_SIZE = 12;
/** Records may overlap, so a small table could hold names without end. */
const MAX_NAME_BYTES = 256;
const MAX_NAMES = 64;

/** Fields of the OS/2 table. */
const WEIGHT_CLASS = 4;
const WIDTH_CLASS = 6;
const SELECTION = 62;
const ITALIC_OR_OBLIQUE = 0x201;
const WIDTHS = [100, 50, 62.5, 75, 87.5, 100, 112.5, 125, 150, 200];
const AXIS_RECORD_SIZE = 20;

const LIGHT_ENDING = / (?:(?:extra|ultra|semi|demi)[ -]?)?(?:thin|light|regular)$/i;
const HEAVY_ENDING = / (?:(?:extra|ultra|semi|demi)[ -]?)?(?:medium|bold|black|heavy)$/i;

/** The texts of one name, with the English ones first. */
function readNames(table: Uint8Array, wanted: Name): string[] {
  const names: string[] = [];
  const end = Math.min(6 + uint16(table, 2) * NAME_RECORD_SIZE, table.length);
  for (let record = 6; record < end && names.length < MAX_NAMES; record += NAME_RECORD_SIZE) {
    if (uint16(table, record + 6) !== wanted) continue;
    const start = uint16(table, 4) + uint16(table, record + 10);
    const length = Math.min(uint16(table, record + 8), MAX_NAME_BYTES);
    const bytes = table.subarray(start, start + length);
    const isMac = uint16(table, record) === MACINTOSH;
    // The Macintosh's many encodings agree only on ASCII.
    if (isMac && bytes.some((byte) => byte > 0x7f)) continue;
    const name = new TextDecoder(isMac ? 'utf-8' : 'utf-16be').decode(bytes).trim();
    if (name && uint16(table, record + 4) === US_ENGLISH) names.unshift(name);
    else if (name) names.push(name);
  }
  return names;
}

function readAxes(table: Uint8Array): Record<string, Range> {
  const axes: Record<string, Range> = {};
  const fixed = (at: number): number => viewOf(table).getInt32(at) / 0x10000;
  for (let axis = 0; axis < uint16(table, 8); axis++) {
    const record = uint16(table, 4) + axis * AXIS_RECORD_SIZE;
    if (record + AXIS_RECORD_SIZE > table.length) break;
    axes[tagAt(table, record)] = { min: fixed(record + 4), max: fixed(record + 12) };
  }
  return axes;
}

function readWeight(os2: Uint8Array, fullName: string): number {
  const weight = uint16(os2, WEIGHT_CLASS);
  if (weight === 0) return /bold/i.test(fullName) ? 700 : 400;
  // Some old fonts count from 1 to 9.
  if (weight < 10) return 100 * weight;
  // Windows emboldens what is below 250, so lighter fonts claim that much.
  if (weight >= 250 && weight < 300) {
    if (/(extra|ultra)[ -]?light/i.test(fullName)) return 200;
    if (/thin|hairline/i.test(fullName)) return 100;
  }
  return Math.min(weight, 1000);
}

/**
 * An old-style family holds only a regular and a bold, so other weights add a word to its name, and
 * web fonts often have no other name. A regular "Archivo Black" is a family of its own.
 */
function withoutWeight(name: string, weight: number): string {
  const shorter = name.replace(weight > 400 ? HEAVY_ENDING : '', '').replace(LIGHT_ENDING, '');
  return shorter === name ? name : withoutWeight(shorter, weight);
}

const only = (value: number): Range => ({ min: value, max: value });

/** Never throws: what a damaged table does not tell is taken to be regular. */
export function describeFont(tables: ReadonlyMap<string, Uint8Array>): FontDescription {
  const [name, os2, fvar] = DESCRIBING_TABLES.map((tag) => tables.get(tag) ?? new Uint8Array());
  const axes = readAxes(fvar);
  const [style = ''] = readNames(name, Name.Style);
  const typographic = readNames(name, Name.TypographicFamily);
  const plain = readNames(name, Name.Family);
  const weight = readWeight(os2, `${plain[0]} ${style}`);
  const family = withoutWeight(typographic[0] ?? plain[0] ?? '', weight);
  return {
    family,
    names: [...new Set([family, ...typographic, ...plain])].filter(Boolean),
    weight: axes.wght ?? only(weight),
    width: axes.wdth ?? only(WIDTHS[uint16(os2, WIDTH_CLASS)] ?? 100),
    italic: (uint16(os2, SELECTION) & ITALIC_OR_OBLIQUE) > 0 || /italic|oblique/i.test(style),
    axes,
  };
}
