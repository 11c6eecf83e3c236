import emoji from '@fontsource/noto-color-emoji/files/noto-color-emoji-emoji-400-normal.woff2?url';
import dejaVuBold from 'dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf?url';
import dejaVu from 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf?url';

export interface CatalogFile {
  url: string;
  bold: boolean;
  italic: boolean;
}

export interface CatalogFont {
  /** What it is for, as messages say it. */
  purpose: string;
  /** The regular one comes first. */
  files: CatalogFile[];
  /** It is fetched if this matches a character that the fonts before it lack. */
  wantedFor: RegExp;
  /** The characters that the browser may take from it, as CSS's `unicode-range`. */
  unicodeRange?: string;
}

const NOTO_URLS = import.meta.glob<string>(
  [
    '../node_modules/@fontsource/noto-sans/files/noto-sans-{latin,latin-ext,vietnamese,cyrillic,greek}-{400,700}-*.woff2',
    '../node_modules/@fontsource/noto-sans-*/files/*-{devanagari-devanagari,thai-thai,japanese,korean,simplified,traditional}-{400,700}-normal.woff2',
  ],
  { query: '?url', import: 'default', eager: true, exhaustive: true },
);

const regular = (url: string): CatalogFile => ({ url, bold: false, italic: false });

function noto(subset: string): CatalogFile[] {
  return ['400-normal', '700-normal', '400-italic', '700-italic'].flatMap((style) =>
    Object.entries(NOTO_URLS)
      .filter(([path]) => path.endsWith(`/noto-sans-${subset}-${style}.woff2`))
      .map(([, url]) => ({ url, bold: style.startsWith('700'), italic: style.endsWith('italic') })),
  );
}

/** What asks for a colour font, even if a font before that has it in black. */
export const EMOJI_STYLE = /[\p{EPres}\ufe0f\u20e3]/u;

const HAN = String.raw`[\p{sc=Han}\u3000-\u303f\uff00-\uffef]`;
const KANA = String.raw`[\p{sc=Hiragana}\p{sc=Katakana}\u3099-\u30ff]`;
/** A symbol of no one script is looked for in each font in turn, so other text never changes its font. */
const SYMBOL = String.raw`(?!${HAN}|${KANA}|${EMOJI_STYLE.source})\p{scx=Common}`;
const any = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'u');
const script = (name: string): string => String.raw`\p{sc=${name}}`;

const HINDI = String.raw`[\u0900-\u097f]`;
const LATER_FONTS = any(EMOJI_STYLE.source, HINDI, script('Thai'), KANA, script('Hangul'), HAN);

/** In order of fallback. The first is always loaded. */
export const CATALOG: CatalogFont[] = [
  { purpose: 'Latin letters', files: noto('latin'), wantedFor: /^/ },
  {
    purpose: 'accented letters',
    files: noto('latin-ext'),
    wantedFor: any(script('Latin'), SYMBOL),
  },
  { purpose: 'Vietnamese', files: noto('vietnamese'), wantedFor: any(script('Latin'), SYMBOL) },
  { purpose: 'Cyrillic', files: noto('cyrillic'), wantedFor: any(script('Cyrillic'), SYMBOL) },
  { purpose: 'Greek', files: noto('greek'), wantedFor: any(script('Greek'), SYMBOL) },
  {
    purpose: 'Hebrew, Arabic and symbols',
    files: [regular(dejaVu), { ...regular(dejaVuBold), bold: true }],
    wantedFor: any(`(?!${LATER_FONTS.source}).`),
    // Chromium would take its black smileys for emoji.
    unicodeRange: 'U+0-1F2FF',
  },
  {
    purpose: 'emoji',
    files: [regular(emoji)],
    wantedFor: any(EMOJI_STYLE.source, String.raw`\p{Emoji}`),
  },
  { purpose: 'Hindi', files: noto('devanagari-devanagari'), wantedFor: any(HINDI) },
  { purpose: 'Thai', files: noto('thai-thai'), wantedFor: any(script('Thai')) },
  { purpose: 'Japanese', files: noto('jp-japanese'), wantedFor: any(KANA, SYMBOL) },
  { purpose: 'Korean', files: noto('kr-korean'), wantedFor: any(script('Hangul')) },
  { purpose: 'Chinese', files: noto('sc-chinese-simplified'), wantedFor: any(HAN) },
  { purpose: 'traditional Chinese', files: noto('tc-chinese-traditional'), wantedFor: any(HAN) },
];
