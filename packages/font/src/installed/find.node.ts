import { readFile } from 'node:fs/promises';
import { checkOptions, checkText, invalid } from '@layout/core';
import { readTables } from '../sfnt.js';
import { unpackFont } from '../woff.js';
import { readCatalog } from './catalog.node.js';
import { addFallbacks } from './fallback.js';
import { fontFilesIn, systemFolders } from './folders.node.js';
import { type InstalledFont, regularFirst } from './installed-font.js';
import { filesOf, genericOf, notFound, parseFamilies } from './names.js';

/** Options of {@link findFonts}. */
export interface FindOptions {
  /** Adds installed families for the characters of this text that the named ones lack. */
  text?: string;
  /** Where to look, in place of the system's folders. */
  folders?: readonly string[];
  /** A BCP 47 tag, which chooses among Chinese, Japanese and Korean fonts. The default is a guess from `text`. */
  language?: string;
}

/** A source for `loadFont`, and where it came from. */
export interface FoundFont {
  /** The file's bytes. */
  bytes: Uint8Array;
  /** Its place in a collection, or 0. */
  index: number;
  /** The name of its family. */
  family: string;
  /** Where the file is. */
  path: string;
}

/**
 * Finds installed fonts for `loadFont`. `families` is as in CSS, such as `'"Noto Serif", serif'`, or
 * empty. Gives all their files, each family's regular first, and then fonts for what `text` lacks.
 *
 * Rejects with `FONT_NOT_FOUND` if none of the names is installed.
 */
export async function findFonts(families: string, options: FindOptions = {}): Promise<FoundFont[]> {
  checkText(families, 'families');
  checkOptions(options);
  const { text = '', folders = systemFolders(), language = '' } = options;
  checkText(text);
  checkText(language, 'language');
  if (!Array.isArray(folders) || folders.some((folder) => typeof folder !== 'string')) {
    throw invalid('folders must be a list of paths');
  }
  const names = parseFamilies(families);
  if (names.length === 0 && options.text === undefined)
    throw invalid('name a family, or give text');
  const catalog = await readCatalog(await fontFilesIn(folders));

  const files = new Map<string, Uint8Array>();
  /** Reads the files whole, and leaves out those that `loadFont` would refuse. */
  async function take(family: InstalledFont[]): Promise<InstalledFont[]> {
    const sound: InstalledFont[] = [];
    for (const font of regularFirst(family)) {
      try {
        const bytes = files.get(font.path) ?? (await readFile(font.path));
        readTables(await unpackFont(bytes), font.index);
        files.set(font.path, bytes);
        sound.push(font);
      } catch {
        // One broken file must not cost the rest.
      }
    }
    return sound;
  }

  const named = new Set<InstalledFont>();
  for (const name of names) for (const font of await take(filesOf(catalog, name))) named.add(font);
  if (names.length > 0 && named.size === 0) throw notFound(catalog, names);
  const generic = genericOf((names.find((each) => each.isGeneric) ?? names[0])?.name ?? '');
  const added = await addFallbacks(catalog, [...named], text, { generic, language }, take);
  return [...named, ...added].map(({ path, index, description: { family } }) => ({
    bytes: files.get(path) as Uint8Array,
    index,
    family,
    path,
  }));
}
