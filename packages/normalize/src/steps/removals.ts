import { replaceMatches, type Rewrite, Rewriter } from '../rewrite.js';
import { isWhitespace } from '../rule.js';

/**
 * The soft hyphen, the zero-width space and its two no-break forms, and Bidi_Control. U+200C, U+200D,
 * variation selectors and tags are invisible too, but words and emoji are spelled with them.
 */
const INVISIBLE = /[\xad\u200b\u2060\ufeff\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]+/g;

/**
 * The hyphen comes before the look-behind, since a search for it is much the faster. The spaces are
 * bounded, or millions of them would overflow the engine's stack.
 */
const SPLIT_WORD =
  /[-\xad\u2010](?<=[\p{L}\p{M}].)[ \t]{0,999}(?:\r\n?|\n)[ \t]{0,999}(?=\p{Ll})/gu;

/**
 * Before one of these a hyphen stands for the rest of a compound, as in "pre- and post-war". Those
 * that also end words are not here: "or" would spoil "col-or", and "et" "mark-et".
 */
const CONJUNCTION =
  /(?:and|und|oder|sowie|bzw|beziehungsweise|og|oraz|nebo|alebo|vagy)(?![\p{L}\p{M}])/uy;

export function removeInvisible(text: string): Rewrite {
  return replaceMatches(text, INVISIBLE, () => '');
}

export function dehyphenate(text: string): Rewrite {
  return replaceMatches(text, SPLIT_WORD, ({ 0: split, index }) => {
    CONJUNCTION.lastIndex = index + split.length;
    // A soft hyphen is only ever inside a word.
    return split[0] !== '\xad' && CONJUNCTION.test(text) ? split : '';
  });
}

export function trim(text: string): Rewrite {
  let start = 0;
  let end = text.length;
  while (start < end && isWhitespace(text[start])) start++;
  while (start < end && isWhitespace(text[end - 1])) end--;
  const rewriter = new Rewriter(text);
  rewriter.replace(0, start, '');
  rewriter.replace(end, text.length, '');
  return rewriter.finish();
}
