// The files that `--font` stands for, and the installed ones that make up for what they lack.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Font } from '@layout/font';
import type { FoundFont } from '@layout/font/node';
import { graphemeBoundaries } from '@layout/grapheme';
import { fileError, UsageError, warn } from '../../errors.js';
import type { RenderFlags } from './define.js';

export type FontFile = Omit<FoundFont, 'family'>;

const FILE_LIKE = /[/\\]|\.(ttf|otf|ttc|otc|woff2?)$|#\d+$/i;
const EMOJI_STYLE = /\p{Emoji_Presentation}|\ufe0f/u;

export const isFamilyName = (font: string): boolean => !FILE_LIKE.test(font) && !isFile(font);

/** A folder that is named for a family must not hide it. */
const isFile = (path: string): boolean => existsSync(path) && !existsSync(`${path}/`);

async function readFontFile(name: string): Promise<FontFile> {
  const numbered = existsSync(name) ? null : /^(.+)#(\d+)$/s.exec(name);
  const [path, index] = numbered ? [numbered[1], Number(numbered[2])] : [name, 0];
  const bytes = await readFile(path).catch((error) => Promise.reject(fileError(path, error)));
  return { path, index, bytes };
}

function defaultFont({ weight = 400, italic }: RenderFlags): string {
  const style = `${weight > 500 ? 'Bold' : ''}${italic ? 'Oblique' : ''}`;
  const name = style ? `DejaVuSans-${style}` : 'DejaVuSans';
  return createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`);
}

export async function givenFonts(flags: RenderFlags): Promise<FontFile[]> {
  if (flags.font?.some((font) => font.trim() === '')) throw new UsageError('--font is empty');
  const files: FontFile[] = [];
  for (const font of flags.font ?? [defaultFont(flags)]) {
    if (isFamilyName(font))
      files.push(...(await (await import('@layout/font/node')).findFonts(font)));
    else files.push(await readFontFile(font));
  }
  // The regular has letters that the other styles lack.
  if (!flags.font && (flags.weight || flags.italic)) {
    files.push(await readFontFile(defaultFont({ ...flags, weight: 400, italic: false })));
  }
  return files;
}

function clustersWhere(text: string, test: (cluster: string) => boolean): string {
  const ends = graphemeBoundaries(text);
  const clusters = new Set<string>();
  ends.forEach((end, index) => clusters.add(text.slice(ends[index - 1] ?? 0, end)));
  return [...clusters].filter(test).join('\n');
}

/** Installed fonts for what `font` lacks of a text. It names them on standard error. */
export async function fallbackFonts(
  font: Font,
  given: readonly FontFile[],
  text: string,
  { font: names, language }: RenderFlags,
): Promise<FontFile[]> {
  const missing = new Set(font.missing(text));
  // The default font has some emoji, but in black.
  const wantsColor = (part: string): boolean => !names && EMOJI_STYLE.test(part);
  if (missing.size === 0 && !wantsColor(text)) return [];
  const lacking = clustersWhere(
    text,
    (cluster) => wantsColor(cluster) || [...cluster].some((each) => missing.has(each)),
  );
  const { findFonts } = await import('@layout/font/node');
  // With the names, a serif font gets serif fallbacks.
  const families = (names ?? []).filter(isFamilyName).join();
  const added = (await findFonts(families, { text: lacking, language })).filter(
    ({ path, index, family }) =>
      !given.some((file) => file.path === path && file.index === index) &&
      (missing.size > 0 || /emoji/i.test(family)),
  );
  const used = new Set(added.map(({ family }) => family));
  if (used.size > 0) warn(`also using the installed ${[...used].join(', ')}`);
  return added;
}
