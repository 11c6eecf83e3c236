// Chooses installed families for the clusters of a text that some fonts lack.
import { isEmojiStyle } from '../choice.js';
import { distinctClusters } from '../missing.js';
import { OF_A_SCRIPT } from '../script.js';
import { compareRanks, type InstalledFont, maps } from './installed-font.js';
import { genericOf } from './names.js';

/** These need no glyph. A private character means something else in each font, so none is sought. */
const NOT_SOUGHT = /[\p{White_Space}\p{Cc}\p{Default_Ignorable_Code_Point}\p{Private_Use}]/gu;
const EAST_ASIAN = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}\p{scx=Bopo}\uff00-\uffef]/u;
/** Han characters differ by region: a language, and the families that are made for it. */
const REGIONS: [language: RegExp, family: RegExp][] = [
  [/^ja\b/i, /\bJP\b|Hiragino (?!Sans GB)|Yu Gothic|Meiryo/],
  [/^ko\b/i, /\bKR\b|Gothic Neo|Malgun/],
  [/^zh\b(?!-Hans).*-(HK|MO)\b|^yue\b/i, /\bHK\b/],
  [/^zh\b(?!-Hans).*-(Hant|TW)\b/i, /\bTC\b|JhengHei/],
  [/(?:)/, /\bSC\b|YaHei/],
];
/** Families that are made for plain text in many scripts. */
const PLAIN = /^(Noto (Sans|Serif|Naskh)|Segoe UI|Nirmala|Geeza|Kohinoor|DejaVu|Liberation)/;

export interface Taste {
  /** `serif`, `sans-serif` or `monospace` */
  generic: string;
  language?: string;
}

function has(font: InstalledFont, cluster: string): boolean {
  const letters = cluster.replace(NOT_SOUGHT, '');
  const hasAll = (form: string): boolean =>
    [...form].every((each) => maps(font, each.codePointAt(0) as number));
  return [...new Set([letters, letters.normalize('NFC'), letters.normalize('NFD')])].some(hasAll);
}

function guessLanguage(text: string): string {
  if (/[\p{Script=Hira}\p{Script=Kana}]/u.test(text)) return 'ja';
  if (/\p{Script=Hang}/u.test(text)) return 'ko';
  return /\p{Script=Bopo}/u.test(text) ? 'zh-Hant' : 'zh';
}

/** Whether a family is named for a cluster's script, as Noto Sans Arabic is and Noto Sans Math is not. */
function isNamedFor(family: string, cluster: string): boolean {
  return (family.match(/[A-Z][a-z]+/g) ?? []).some((word) => {
    try {
      return new RegExp(`\\p{Script=${word}}`, 'u').test(cluster);
    } catch {
      return false;
    }
  });
}

/** Less is better. */
function rankOf(font: InstalledFont, cluster: string, generic: string, region?: RegExp): number[] {
  const { family } = font.description;
  const merits = [
    font.hasColor === isEmojiStyle(cluster),
    EAST_ASIAN.test(cluster) ? region?.test(family) : isNamedFor(family, cluster),
    PLAIN.test(family),
    genericOf(family) === generic,
    genericOf(family) === 'sans-serif',
  ];
  // A longer name is a variant, such as Noto Sans Arabic UI.
  return [...merits.map((merit) => (merit ? 0 : 1)), family.length];
}

/** The families to add to `given`. `take` gives the usable files of one, and may give none. */
export async function addFallbacks(
  catalog: readonly InstalledFont[],
  given: readonly InstalledFont[],
  text: string,
  { generic, language = '' }: Taste,
  take: (family: InstalledFont[]) => Promise<InstalledFont[]>,
): Promise<InstalledFont[]> {
  const fonts = [...given];
  const tag = /^(ja|ko|zh|yue)/i.test(language)
    ? language.replaceAll('_', '-')
    : guessLanguage(text);
  const region = REGIONS.find(([pattern]) => pattern.test(tag))?.[1];
  // macOS hides the families whose names start with a dot.
  let unused = catalog.filter(
    (font) => !given.includes(font) && font.description.family[0] !== '.',
  );

  async function supply(cluster: string): Promise<boolean> {
    const isEmoji = isEmojiStyle(cluster);
    const having = fonts.filter((font) => has(font, cluster));
    const suits = (font: InstalledFont): boolean =>
      isEmoji === (font.hasColor || /emoji/i.test(font.description.family));
    if (cluster.replace(NOT_SOUGHT, '') === '' || having.some(suits)) return true;
    const [best] = unused
      .filter((font) => has(font, cluster) && (having.length === 0 || suits(font)))
      .map((font) => ({ font, rank: rankOf(font, cluster, generic, region) }))
      .sort((one, other) => compareRanks(one.rank, other.rank));
    if (!best) return having.length > 0;
    const family = unused.filter(
      (font) => font.description.family === best.font.description.family,
    );
    unused = unused.filter((font) => !family.includes(font));
    fonts.push(...(await take(family)));
    return supply(cluster);
  }

  // Letters choose first, since their fonts mostly have the punctuation too.
  const clusters = [...distinctClusters(text)];
  const letters = clusters.filter((each) => OF_A_SCRIPT.test(each));
  const tried = new Set<string>();
  for (const cluster of new Set([...letters, ...clusters])) {
    if (await supply(cluster)) continue;
    for (const part of cluster) {
      if (!tried.has(part) && part !== cluster) await supply(part);
      tried.add(part);
    }
  }
  return fonts.slice(given.length);
}
