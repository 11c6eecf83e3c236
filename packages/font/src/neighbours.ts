// Spaces, punctuation and digits have no script, so what stands round them decides how they are
// set: https://www.unicode.org/reports/tr24/#Common. It may be outside the span that is being shaped.
import { type Clusters, isHardBreak, type Span } from '@layout/core';
import type { OpenTypeFace } from './face.js';
import { HIDDEN_CONTROL, type Script } from './script.js';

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
export const OF_SOME_SCRIPTS = new RegExp(
  `(?=\\p{Script=Common})\\P{Script_Extensions=Common}|${HIDDEN_CONTROL.source}`,
  'u',
);
const OPENERS = '([{«‹“‘';
const CLOSERS = ')]}»›”’';
const STRAIGHT_QUOTES = '"\'';

export class Neighbours {
  /** The last run of neutrals that was looked at, with the font round it. */
  #run: (Span & { face: OpenTypeFace | undefined }) | undefined;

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
      const before = this.#nearestLetter(offset, -1)?.face;
      const face = has(before) ? before : this.#nearestLetter(offset, 1)?.face;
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
    return (this.#nearestLetter(from, -1) ?? this.#nearestLetter(from, 1))?.script;
  }

  /** The font of the letters on both sides of a run of neutrals, or on its only side. */
  #faceAround(offset: number): OpenTypeFace | undefined {
    if (this.#run && offset >= this.#run.start && offset < this.#run.end) return this.#run.face;
    let [start, end] = [offset, offset + 1];
    while (end < this.text.length && end - start <= REACH && this.mayBorrow(end)) end++;
    while (start > 0 && end - start <= REACH && this.mayBorrow(start - 1)) start--;
    const [before, after] = [this.#kindAt(start - 1), this.#kindAt(end)];
    const [one, other] = [before ?? after, after ?? before];
    const areAlike =
      end - start <= REACH && one?.script && other?.script && one.face === other.face;
    this.#run = { start, end, face: areAlike ? one.face : undefined };
    return this.#run.face;
  }

  /** The kind of the cluster that a unit is in. The edges of a paragraph have none. */
  #kindAt(offset: number): Kind | undefined {
    const { text, clusters } = this;
    if (offset < 0 || offset >= text.length || isHardBreak(text.charCodeAt(offset)))
      return undefined;
    return this.kindOf(clusters.floor(offset), clusters.ceil(offset + 1));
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

  #nearestLetter(offset: number, step: 1 | -1): Kind | undefined {
    const { clusters } = this;
    for (let at = offset; Math.abs(at - offset) < REACH;) {
      at = step > 0 ? clusters.ceil(at + 1) : clusters.floor(at) - 1;
      const kind = this.#kindAt(at);
      if (!kind || kind.script) return kind;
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
