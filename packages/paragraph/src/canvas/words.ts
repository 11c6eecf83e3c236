// A canvas measures and draws whole strings, and sees no context. These are the strings that we
// give it, the same for both, so that what is drawn is what was measured.
import type { Span } from '@layout/core';
import { graphemeBoundaries, nextGraphemeBoundary } from '@layout/grapheme';
import { JOINING, matchesAt } from '../patterns.js';

/** Chromium's canvas squeezes two of these where they meet, and others don't. So they never meet. */
export const PUNCTUATION_PAIR =
  /[\u3000-\u3002\u3008-\u3011\u3014-\u301f\u30fb\uff08\uff09\uff0c\uff0e\uff1a\uff1b\uff3b\uff3d\uff5b\uff5d\uff5f\uff60](?=[\p{Ps}\p{Pe}‘’“”·\u3000-\u3002\u30fb\uff0c\uff0e\uff1a\uff1b])|[\p{Ps}\p{Pe}‘’“”·](?=[\u3008-\u3011\u3014-\u301f\uff08\uff3b\uff5b\uff5f])/u;

/** A space, a soft hyphen, an ideograph or a full-width mark; or a run of anything else. */
const WORD =
  /[ \t\xad\u3000-\u3020\u30fb\u3400-\u9fff\uff01-\uff0f\uff1a-\uff20\uff3b-\uff40\uff5b-\uff60]|[^ \t\xad\u3000-\u3020\u30fb\u3400-\u9fff\uff01-\uff0f\uff1a-\uff20\uff3b-\uff40\uff5b-\uff60]{1,64}/y;
const JOINS = /* @__PURE__ */ new RegExp(JOINING, 'u');

/** Calls `visit` with each word of a span. Under letter spacing, only joined letters stay together. */
export function forEachWord(
  text: string,
  { start, end }: Span,
  isSpaced: boolean,
  visit: (start: number, end: number) => void,
): void {
  for (let next; start < end; start = next) {
    const isSpace = text[start] === ' ';
    if (!isSpace) matchesAt(WORD, text, start);
    next = isSpace ? start + 1 : Math.min(WORD.lastIndex, end);
    // Below the combining marks, every unit starts a cluster.
    if (next < end && text.charCodeAt(next) >= 0x300) {
      next = Math.min(nextGraphemeBoundary(text, next - 1, start), end);
    }
    if (!isSpaced || JOINS.test(text.slice(start, next))) visit(start, next);
    else {
      const ends = graphemeBoundaries(text.slice(start, next));
      ends.forEach((cluster, index) => visit(start + (ends[index - 1] ?? 0), start + cluster));
    }
  }
}

/** Matches at an offset that has a letter of a joining script on each side. */
const INSIDE_JOINED_WORD = /* @__PURE__ */ new RegExp(
  String.raw`(?<=${JOINING}(?<=\p{Letter})[\p{Mark}\xad]{0,4})\xad?${JOINING}(?<=\p{Letter})`,
  'uy',
);
const JOINS_FROM_LEFT = /[\p{sc=Mong}\p{sc=Phag}]/u;

export function joinsAt(text: string, offset: number): boolean {
  const unit = text.charCodeAt(offset);
  return (unit >= 0x600 || unit === 0xad) && matchesAt(INSIDE_JOINED_WORD, text, offset);
}

/**
 * A part of a text, with a joiner in place of the rest of a joined word. A right-to-left mark keeps
 * the joiner in the word's own bidi run, and so in its shaping.
 */
export function joinedSlice(text: string, start: number, end: number): string {
  const part = text.slice(start, end);
  const [before, after] = [joinsAt(text, start), joinsAt(text, end)];
  if (!before && !after) return part;
  const mark = JOINS_FROM_LEFT.test(part) ? '' : '\u200f';
  return (before ? `${mark}\u200d` : '') + part + (after ? `\u200d${mark}` : '');
}
