// Spaces, punctuation and digits have no script, so what stands round them decides how they are
// set: https://www.unicode.org/reports/tr24/#Common. It may be outside the span that is being shaped.
import { type Clusters, isHardBreak } from '@layout/core';
import type { OpenTypeFace } from './face.js';
import type { Script } from './script.js';

/** A cluster's script, and the font that it has by itself. */
export interface Kind {
  face: OpenTypeFace;
  script: Script | undefined;
}

/** How many units to each side are looked at, which keeps the time linear. */
export const REACH = 128;

/** Digits and symbols are not among these. As in browsers, they come from the first font. */
const NEUTRAL = /(?=\p{Script_Extensions=Common})[\p{Space_Separator}\p{Punctuation}\p{Format}]/uy;
/** What only a few scripts share, such as the danda, the tatweel or the ideographic full stop. */
export const OF_SOME_SCRIPTS = /(?=\p{Script=Common})\P{Script_Extensions=Common}/u;
const OPENERS = '([{«‹“‘';
const CLOSERS = ')]}»›”’';
const STRAIGHT_QUOTES = '"\'';

export class Neighbours {
  constructor(
    private readonly text: string,
    private readonly clusters: Clusters,
    private readonly kindOf: (start: number, end: number) => Kind,
  ) {}

  /** Whether the cluster of one unit at an offset may take another's font. */
  mayBorrow(offset: number): boolean {
    NEUTRAL.lastIndex = offset;
    return NEUTRAL.test(this.text) || OF_SOME_SCRIPTS.test(this.text[offset]);
  }

  /** The font that such a cluster takes from the letters beside it, if any. */
  faceAt(offset: number): OpenTypeFace | undefined {
    const character = this.text[offset];
    const has = (face?: OpenTypeFace): boolean => face?.canDraw(character.charCodeAt(0)) ?? false;
    if (OF_SOME_SCRIPTS.test(character)) {
      const before = this.#nearest(offset, -1, true)?.face;
      const face = has(before) ? before : this.#nearest(offset, 1, true)?.face;
      return has(face) ? face : undefined;
    }
    // Both of a pair must look alike, and there is no telling which straight quotes are one.
    if (STRAIGHT_QUOTES.includes(character) && !this.#isInWord(offset)) return undefined;
    const face = this.#faceAround(offset);
    if (!face || !has(face) || this.#staysInSubset(offset, face)) return undefined;
    const mate = this.#mateOf(offset);
    return mate === undefined || this.#faceAround(mate) === face ? face : undefined;
  }

  /** The script of the letter before an offset, or else after it. A bracket has that of its opener. */
  scriptAt(offset: number): Script | undefined {
    const from = Math.min(offset, this.#mateOf(offset) ?? offset);
    return (this.#nearest(from, -1, true) ?? this.#nearest(from, 1, true))?.script;
  }

  /** The font of the letters on both sides of a run of neutrals, or on its only side. */
  #faceAround(offset: number): OpenTypeFace | undefined {
    const before = this.#nearest(offset, -1, false);
    const after = this.#nearest(offset, 1, false);
    const [one, other] = [before ?? after, after ?? before];
    return one?.script && other?.script && one.face === other.face ? one.face : undefined;
  }

  /** A space is kerned with a comma beside it only if both come from one file of their face. */
  #staysInSubset(offset: number, lender: OpenTypeFace): boolean {
    if (!lender.isSubsetWith(this.kindOf(offset, offset + 1).face)) return false;
    return [offset - 1, offset + 1].some(
      (at) => this.text[at] && this.mayBorrow(at) && !lender.canDraw(this.text.charCodeAt(at)),
    );
  }

  #isInWord(offset: number): boolean {
    const isInside = offset > 0 && offset + 1 < this.text.length;
    return isInside && !this.mayBorrow(offset - 1) && !this.mayBorrow(offset + 1);
  }

  /** The nearest letter on one side, in the same paragraph. Without `onlyLetters`, digits and symbols count too. */
  #nearest(offset: number, step: 1 | -1, onlyLetters: boolean): Kind | undefined {
    const { text, clusters } = this;
    let start = offset;
    let end = clusters.ceil(offset + 1);
    while (
      step > 0 ? end < Math.min(text.length, offset + REACH) : start > Math.max(0, offset - REACH)
    ) {
      start = step > 0 ? end : clusters.floor(start - 1);
      end = clusters.ceil(start + 1);
      if (isHardBreak(text.charCodeAt(start))) break;
      const kind = this.kindOf(start, end);
      if (kind.script || !(onlyLetters || this.mayBorrow(start))) return kind;
    }
    return undefined;
  }

  /** Where the other one is of a pair of brackets or quotation marks. */
  #mateOf(offset: number): number | undefined {
    const { text } = this;
    const own = text[offset];
    const step = OPENERS.includes(own) ? 1 : -1;
    const mate = step > 0 ? CLOSERS[OPENERS.indexOf(own)] : OPENERS[CLOSERS.indexOf(own)];
    if (!mate) return undefined;
    for (let at = offset, depth = 0; Math.abs(at - offset) < REACH; at += step) {
      if (text[at] === undefined || isHardBreak(text.charCodeAt(at))) break;
      if (text[at] === own) depth++;
      else if (text[at] === mate && --depth === 0) return at;
    }
    return undefined;
  }
}
