// A book has a million letters, but only two thousand different pairs of them. So HarfBuzz shapes
// each pair once, and a letter gets the glyph that it had before the same neighbour.
//
// This is exact because of where the text is cut. The font's lookups say what each rule could match
// (`rules/`). Whatever a ligature, a contextual rule or a mark may bind together stays one *segment*,
// and every other letter is a segment by itself. So only plain pair kerning reaches across a cut. That
// moves the glyph before the cut alone, and looks no further than the glyph after it. A segment's
// glyphs thus depend on nothing but itself and the next segment, and those two are what HarfBuzz shapes.
import type { Span } from '@layout/core';
import { writeRun } from './glyph-store.js';
import { ABSENT, PairMap } from './pair-map.js';
import type { PhraseCache } from './phrase-cache.js';
import type { Characters } from './rules/characters.js';
import { mayBind, reachAt } from './rules/reach.js';

/** A longer one would hardly come again. */
const MAX_SEGMENT_LENGTH = 48;
/** HarfBuzz turns on more features for the digits around it, however many they are. */
const FRACTION_SLASH = '\u2044';

export class PairTable {
  readonly characters: Characters;
  readonly #phrases: PhraseCache;
  /** Twice the entry of a pair's first letter, plus 1 if a rule may bind the two. */
  readonly #pairs = new PairMap();

  constructor(characters: Characters, phrases: PhraseCache) {
    this.characters = characters;
    this.#phrases = phrases;
  }

  get byteLength(): number {
    return this.#pairs.byteLength;
  }

  /** Writes the entry of each unit of a text, and says whether it could. */
  write(text: string, entries: Uint32Array): boolean {
    if (text.includes(FRACTION_SLASH)) return false;
    const segments = this.#findSegments(text, this.#writePairs(text, entries));
    if (!segments) return false;

    const writeSegment = (start: number, end: number, nextEnd: number): void =>
      writeRun(entries, start, end, this.#phrases.entryOf(text.slice(start, nextEnd)));
    const { length } = text;
    if (length > (segments.at(-1)?.end ?? 0)) writeSegment(length - 1, length, length);
    segments.forEach(({ start, end }, index) => {
      const next = segments[index + 1];
      if (start > (segments[index - 1]?.end ?? 0)) writeSegment(start - 1, start, end);
      writeSegment(start, end, next?.start === end ? next.end : end + 1);
    });
    return true;
  }

  /** Takes each letter but the last for a segment. Gives the offsets where that may be wrong. */
  #writePairs(text: string, entries: Uint32Array): number[] {
    const pairs = this.#pairs;
    const doubtful: number[] = [];
    const { charCodeAt } = String.prototype;
    let first = charCodeAt.call(text, 0);
    for (let offset = 1, { length } = text; offset < length; offset++) {
      const second = charCodeAt.call(text, offset);
      let pair = pairs.get(first, second);
      if (pair === ABSENT) pairs.add(first, second, (pair = this.#shapePair(text, offset)));
      if (pair & 1) doubtful.push(offset);
      entries[offset - 1] = pair >> 1;
      first = second;
    }
    return doubtful;
  }

  #shapePair(text: string, offset: number): number {
    const first = this.characters.at(text, offset - 1);
    const second = this.characters.at(text, offset);
    if (!first || !second) return 1;
    // A Chinese text has few pairs twice, but its letters are not kerned.
    const entry = first.isKerned
      ? this.#phrases.entryOf(text.slice(offset - 1, offset + 1))
      : this.#phrases.entryOfLetter(text.charCodeAt(offset - 1), first.isNamed);
    return 2 * entry + Number(mayBind(first, second));
  }

  /** The segments of more than one unit, in order, unless one is too long. */
  #findSegments(text: string, doubtful: number[]): Span[] | undefined {
    const segments: Span[] = [];
    for (const offset of doubtful) {
      const segment = reachAt(this.characters, text, offset);
      if (segment.start === segment.end) continue;
      while (segments.length > 0 && segments[segments.length - 1].end > segment.start) {
        const { start, end } = segments.pop() as Span;
        segment.start = Math.min(segment.start, start);
        segment.end = Math.max(segment.end, end);
      }
      if (segment.end - segment.start > MAX_SEGMENT_LENGTH) return undefined;
      segments.push(segment);
    }
    return segments;
  }
}
