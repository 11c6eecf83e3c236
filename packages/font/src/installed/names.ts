// Finds families by the names in a CSS `font-family`: https://www.w3.org/TR/css-fonts-4/#font-family-prop
import { invalid, LayoutError } from '@layout/core';
import { type InstalledFont, maps, regularFirst } from './installed-font.js';

export interface FamilyName {
  name: string;
  /** A keyword such as `serif`, with no quotes round it. */
  isGeneric: boolean;
}

const SANS = 'Noto Sans,DejaVu Sans,Helvetica,Arial,Liberation Sans,Roboto';
/** The first of these that is installed stands for the keyword. */
const GENERICS = new Map([
  ['serif', 'Noto Serif,DejaVu Serif,Times,Times New Roman,Liberation Serif'],
  ['sans-serif', SANS],
  ['system-ui', `Segoe UI,Helvetica Neue,${SANS}`],
  ['monospace', 'Noto Sans Mono,DejaVu Sans Mono,Menlo,Consolas,Liberation Mono,Courier New'],
]);
const SMALL_E = 0x65;
const MAX_SUGGESTIONS = 3;
const MIN_LIKENESS = 0.4;

export function parseFamilies(list: string): FamilyName[] {
  if (list.trim() === '') return [];
  const entry = /\s*(?:"([^"]+)"\s*|'([^']+)'\s*|([^\s"',][^",]*))(?:,|$)/y;
  const names: FamilyName[] = [];
  while (entry.lastIndex < list.length) {
    const match = entry.exec(list);
    if (!match) throw invalid(`families must be names with commas between them, got ${list}`);
    const bare = match[3]?.trim().replace(/\s+/g, ' ');
    names.push({
      name: bare ?? match[1] ?? match[2],
      isGeneric: GENERICS.has(bare?.toLowerCase()),
    });
  }
  return names;
}

/** The keyword that a family's name suggests. */
export function genericOf(name: string): string {
  if (/mono\b|monospace|(?<!uni|en)code|courier/i.test(name)) return 'monospace';
  const isSerif = /serif|times|georgia|garamond|naskh|mincho|song/i.test(name);
  return isSerif && !/sans/i.test(name) ? 'serif' : 'sans-serif';
}

export function filesNamed(catalog: readonly InstalledFont[], name: string): InstalledFont[] {
  const isIt = (each: string): boolean => each.toLowerCase() === name.toLowerCase();
  return regularFirst(catalog.filter(({ description }) => description.names.some(isIt)));
}

/** The files of one entry of the list. A keyword finds some family if any has Latin letters. */
export function filesOf(catalog: readonly InstalledFont[], family: FamilyName): InstalledFont[] {
  if (!family.isGeneric) return filesNamed(catalog, family.name);
  const keyword = family.name.toLowerCase();
  const latin = catalog
    .filter((font) => maps(font, SMALL_E))
    .map((font) => font.description.family);
  const usual = GENERICS.get(keyword)
    ?.split(',')
    .find((name) => latin.includes(name));
  const name = usual ?? latin.find((each) => genericOf(each) === keyword) ?? latin[0];
  return name ? filesNamed(catalog, name) : [];
}

function letterPairs(name: string): Set<string> {
  const letters = ` ${name.toLowerCase().replace(/[\s_-]/g, '')} `;
  return new Set(Array.from(letters.slice(1), (_, index) => letters.slice(index, index + 2)));
}

/** Dice's coefficient, from 0 to 1. */
function likeness(one: Set<string>, other: Set<string>): number {
  return (2 * [...other].filter((pair) => one.has(pair)).length) / (one.size + other.size);
}

export function notFound(catalog: readonly InstalledFont[], wanted: FamilyName[]): LayoutError {
  const pairs = wanted.map(({ name }) => letterPairs(name));
  const near = [...new Set(catalog.map(({ description }) => description.family))]
    .map((name) => ({
      name,
      score: Math.max(...pairs.map((each) => likeness(each, letterPairs(name)))),
    }))
    .filter(({ score }) => score >= MIN_LIKENESS)
    .sort((one, other) => other.score - one.score)
    .slice(0, MAX_SUGGESTIONS);
  const listed = (all: { name: string }[]): string =>
    all.map(({ name }) => `"${name}"`).join(' or ');
  const hint = near.length > 0 ? `; did you mean ${listed(near)}?` : '';
  return new LayoutError('FONT_NOT_FOUND', `no installed font is named ${listed(wanted)}${hint}`);
}
