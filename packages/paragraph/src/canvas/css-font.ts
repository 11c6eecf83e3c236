// The `font` shorthand of CSS: https://www.w3.org/TR/css-fonts-4/#font-prop
import { type FontChange, invalid } from '@layout/core';

/** Keywords, a size with any line height, and the families. Only the size has a unit of length. */
const SHORTHAND =
  /^\s*(.*?)((?<!\S)[\d.]+(?:e[+-]?\d+)?(?:px|pt|pc|in|cm|mm|q|r?em|%))(?:\s*\/\s*\S+)?\s+(.+)$/is;
const WEIGHT = /(?<!\S)(?:bold(?:er)?|lighter|[\d.]+)(?!\S)/gi;
const SLANT = /(?<!\S)(?:italic|oblique(?:\s+-?[\d.]+deg)?)(?!\S)/gi;

const PIXELS_PER_UNIT: Record<string, number> = {
  px: 1,
  pt: 96 / 72,
  pc: 16,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  q: 96 / 101.6,
};

/** What a CSS font says. Its size is in pixels, and unknown if it is relative. */
export interface CssFont {
  size: number | undefined;
  families: string;
  weight: string | undefined;
  slant: string | undefined;
}

export function readCssFont(font: string): CssFont | undefined {
  const [, keywords, size, families] = SHORTHAND.exec(font) ?? [];
  if (!size) return undefined;
  const unit = size.replace(/^.*[\d.]/, '').toLowerCase();
  return {
    size: parseFloat(size) * PIXELS_PER_UNIT[unit] || undefined,
    families,
    weight: keywords.match(WEIGHT)?.[0],
    slant: keywords.match(SLANT)?.[0],
  };
}

/** A CSS font with another size in pixels, weight or slant. */
export function changeCssFont(font: string, { size, weight, italic }: FontChange): string {
  const parts = SHORTHAND.exec(font);
  if (!parts)
    throw invalid(`a span cannot change the font ${JSON.stringify(font)}: give it a size in px`);
  const [, given, ownSize, families] = parts;
  // `normal` may stand for any keyword, and is what a missing one means.
  const keywords = given.replace(/(?<!\S)normal(?!\S)/gi, '');
  const slant = italic === undefined ? keywords.match(SLANT)?.[0] : italic ? 'italic' : undefined;
  const others = keywords.replace(SLANT, '').replace(WEIGHT, '').trim();
  const ownWeight = keywords.match(WEIGHT)?.[0];
  return [slant, others, weight ?? ownWeight, size === undefined ? ownSize : `${size}px`, families]
    .filter(Boolean)
    .join(' ');
}
