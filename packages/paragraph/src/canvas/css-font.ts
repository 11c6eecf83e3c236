// The `font` shorthand of CSS: https://www.w3.org/TR/css-fonts-4/#font-prop
import { type FontChange, invalid } from '@layout/core';

/** Keywords, a size with any line height, and the families. Only the size has a unit of length. */
const SHORTHAND =
  /^\s*(.*?)((?<!\S)[\d.]+(?:e[+-]?\d+)?(?:px|pt|pc|in|cm|mm|q|r?em|%))(?:\s*\/\s*\S+)?\s+(.+)$/is;
const WEIGHT = /(?<!\S)(?:bold(?:er)?|lighter|[\d.]+)(?!\S)/gi;
const SLANT = /(?<!\S)(?:italic|oblique(?:\s+-?[\d.]+deg)?)(?!\S)/gi;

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
