// Finds the parts of a text that a rule other than plain pair kerning may match.
import type { Span } from '@layout/core';
import type { Character, Characters } from './characters.js';
import { ANY_GLYPH, type GlyphSet } from './contexts.js';
import { hasSeveralMarks } from './normalization.js';

const NO_MATCH = -1;

const mayLigate = (first: Character, second: Character): boolean =>
  first.nextComponents.some((glyph) => second.sets.has(glyph));

/** Whether `reachAt` could find anything between these two characters, in any text. */
export function mayBind(first: Character, second: Character): boolean {
  if (mayLigate(first, second)) return true;
  return first.rules.some(({ after }) => second.sets.has(after[0]));
}

/** Whether one known glyph surely ends at an offset inside the text, and another starts. */
function partsGlyphs(characters: Characters, text: string, offset: number): boolean {
  const first = characters.at(text, offset - 1);
  const second = characters.at(text, offset);
  // With a mark after it, the second may be composed into any other glyph.
  const isBase = offset + 1 < text.length && !characters.at(text, offset + 1);
  return first !== null && second !== null && !isBase && !mayLigate(first, second);
}

/**
 * Follows half a rule from the character that matches its first set, and gives the furthest one
 * that its last set may match. Past a possible ligature or mark, characters and glyphs are out of
 * step, so the rest is taken to match.
 */
function follow(
  characters: Characters,
  text: string,
  from: number,
  step: 1 | -1,
  sets: readonly GlyphSet[],
): number {
  const last = step > 0 ? text.length - 1 : 0;
  let offset = from;
  let isInStep = true;
  for (let place = 1; place < sets.length; place++) {
    while (offset !== last && !partsGlyphs(characters, text, Math.max(offset, offset + step))) {
      offset += step;
      isInStep = false;
    }
    if (offset === last) return isInStep ? NO_MATCH : last;
    offset += step;
    if (isInStep && !characters.at(text, offset)?.sets.has(sets[place])) return NO_MATCH;
  }
  return offset;
}

/** The characters that rules may match together with the two around `offset`. It may be empty. */
export function reachAt(characters: Characters, text: string, offset: number): Span {
  const first = characters.at(text, offset - 1);
  const second = characters.at(text, offset);
  const reach = { start: offset, end: offset };
  const include = (from: number, to: number): void => {
    reach.start = Math.min(reach.start, from);
    reach.end = Math.max(reach.end, to + 1);
  };

  if (!first || !second) {
    if (hasSeveralMarks(text[offset - 1]) || hasSeveralMarks(text[offset])) {
      return { start: 0, end: text.length };
    }
    // An irregular character may stand at any place of any rule.
    const anything = new Array<GlyphSet>(characters.longestRule).fill(ANY_GLYPH);
    include(follow(characters, text, offset, -1, anything), offset);
    include(offset, follow(characters, text, offset - 1, 1, anything));
    return reach;
  }
  if (mayLigate(first, second)) include(offset - 1, offset);
  for (const { before, after } of first.rules) {
    if (!second.sets.has(after[0])) continue;
    const from = follow(characters, text, offset - 1, -1, before);
    const to = from === NO_MATCH ? NO_MATCH : follow(characters, text, offset, 1, after);
    if (to !== NO_MATCH) include(from, to);
  }
  return reach;
}
