// Which font of a list draws a cluster, whatever stands round it.
import type { OpenTypeFace } from './face.js';
import { hasGlyphs, spellingOf } from './spelling.js';

/** What is drawn as an emoji unless U+FE0E follows: https://www.unicode.org/reports/tr51/#Presentation_Style */
const EMOJI_STYLE = /\p{Emoji_Presentation}|\ufe0f/u;
const TEXT_SELECTOR = '\ufe0e';
const SELECTOR = /\p{Variation_Selector}/u;

const codePointOf = (character: string): number => character.codePointAt(0) as number;

export const isEmojiStyle = (cluster: string): boolean =>
  EMOJI_STYLE.test(cluster) && !cluster.includes(TEXT_SELECTOR);

function canDrawAll(face: OpenTypeFace, characters: string): boolean {
  for (const character of characters) if (!face.canDraw(codePointOf(character))) return false;
  return true;
}

/** Whether a font has a cluster, as it is or in a canonically equal form. */
export function covers(face: OpenTypeFace, cluster: string): boolean {
  if (canDrawAll(face, cluster) || canDrawAll(face, cluster.normalize('NFC'))) return true;
  const parts = [...cluster].map(codePointOf);
  const hasEmptyGlyph = parts.some((each) => face.nominalGlyph(each) && !face.canDraw(each));
  return parts.length > 1 && !hasEmptyGlyph && spellingOf(face, cluster) !== undefined;
}

/** The first font that has all of a cluster, in the style that it asks for. */
export function chooseFace(
  faces: readonly OpenTypeFace[],
  cluster: string,
): OpenTypeFace | undefined {
  const first = (test: (face: OpenTypeFace) => boolean): OpenTypeFace | undefined =>
    faces.find((face) => test(face) && covers(face, cluster));
  const isEmoji = isEmojiStyle(cluster);
  const selector = SELECTOR.exec(cluster)?.[0].codePointAt(0);
  const hasStyle = (face: OpenTypeFace): boolean => (isEmoji ? face.hasColor : !face.isEmojiFont);
  const hasVariant = (face: OpenTypeFace): boolean =>
    selector !== undefined && face.hasVariant(codePointOf(cluster), selector);

  const isStyled = isEmoji || cluster.includes(TEXT_SELECTOR);
  const chosen = isStyled
    ? (first(hasStyle) ?? first(hasVariant))
    : (first(hasVariant) ?? first(hasStyle));
  if (!chosen) return first(() => true);

  // A letter that one subset could build from parts, another may have as it was designed.
  const composed = cluster.normalize('NFC');
  if (isStyled || hasGlyphs(chosen, composed)) return chosen;
  return first((face) => face.isSubsetWith(chosen) && hasGlyphs(face, composed)) ?? chosen;
}
