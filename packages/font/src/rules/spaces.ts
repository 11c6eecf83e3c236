// Finds the texts in which a rule may reach across a space, or act on the space after a word.
//
// The shapers of most scripts reorder glyphs, so characters cannot be matched to a rule one by one.
// But a rule cannot match unless the text has, somewhere, a source for each of its places.
import type { OpenTypeFace } from '../face.js';
import { mayBeSkipped } from './characters.js';
import { ANY_GLYPH, type GlyphSet } from './contexts.js';
import { append, type LookupSummary } from './lookups.js';

/** With more, the test would cost what it saves. */
const MAX_RULES = 256;
const DOTTED_CIRCLE = 0x25cc;
/** What HarfBuzz may put in a text that has no part of it: a mirror image, a dotted circle, a Khmer E. */
const UNPROMPTED = /[\p{Bidi_Mirrored}\p{Private_Use} \u25cc\u17c1]/u;

export interface SpaceRules {
  /** Whether a rule may reach across a space of this text. */
  mayCross(text: string): boolean;
  /** The glyphs that may stand in for the base of a broken syllable. */
  dottedCircles: ReadonlySet<number>;
}

const glyphsOf = (set: GlyphSet): readonly number[] => (typeof set === 'number' ? [set] : set);
const escaped = (character: string): string => `\\u{${character.codePointAt(0)?.toString(16)}}`;

/** Gives a function that makes a pattern which every decomposed text matches that may show a set. */
function sourceFinder(face: OpenTypeFace, summary: LookupSummary): (set: GlyphSet) => RegExp {
  const originals = new Map<number, number[]>();
  for (const [glyph, substitutes] of summary.substitutes) {
    for (const substitute of substitutes) append(originals, substitute, glyph);
  }
  return (set) => {
    const glyphs = new Set(glyphsOf(set));
    let sources = '';
    for (const glyph of glyphs) {
      originals.get(glyph)?.forEach((each) => glyphs.add(each));
      sources += face.charactersOf(glyph);
    }
    if (glyphs.has(0) || glyphs.has(ANY_GLYPH) || UNPROMPTED.test(sources)) return /^/;
    // HarfBuzz composes and decomposes, so any part counts. A selector may pick any glyph,
    // and `-` may stand in for a hyphen.
    const parts = [...new Set(sources.normalize('NFKD'))].map(escaped).join('');
    return new RegExp(`[${parts}\\u2010\\p{Variation_Selector}]`, 'u');
  };
}

/** Gives a test of whether such a rule may match in a text, or nothing if one may in every text. */
function crossingTest(
  face: OpenTypeFace,
  summary: LookupSummary,
): SpaceRules['mayCross'] | undefined {
  const space = face.nominalGlyph(0x20);
  if (!space || mayBeSkipped(face, summary, space) || summary.replaced.has(space)) return undefined;
  const known = new Map<GlyphSet, boolean>();
  const hasSpace = (set: GlyphSet): boolean => {
    if (typeof set !== 'object') return set === space || set === ANY_GLYPH;
    if (!known.has(set)) known.set(set, set.includes(space));
    return known.get(set) as boolean;
  };
  if ([...summary.irregular].some(hasSpace)) return undefined;

  // A space that starts a rule goes with the word after it. One that ends a rule is harmless, unless
  // the rule changes it, or takes it from a rule of the same lookup that would start there.
  const { sequences } = summary;
  const startingAtSpace = new Set(
    sequences.filter(({ sets, input }) => hasSpace(sets[input.start])).map(({ lookup }) => lookup),
  );
  const crossing = sequences
    .filter(({ sets, input, changesOnlyFirst, lookup }) => {
      const passesLast = changesOnlyFirst && !startingAtSpace.has(lookup);
      const onlySeesLast = input.end < sets.length || passesLast;
      return sets.slice(1, onlySeesLast ? -1 : undefined).some(hasSpace);
    })
    .map(({ sets }) => sets)
    .concat(summary.ligatures.filter((components) => components.includes(space)));
  if (crossing.length === 0) return () => false;
  if (crossing.length > MAX_RULES) return undefined;

  const sourcesOf = sourceFinder(face, summary);
  const sets = new Set(crossing.flat().filter((set) => !hasSpace(set)));
  const patterns = new Map([...sets].map((set) => [set, sourcesOf(set)]));
  const rules = crossing.map((rule) => rule.flatMap((set) => patterns.get(set) ?? []));
  return (text) => {
    const decomposed = text.normalize('NFKD');
    return rules.some((places) => places.every((sources) => sources.test(decomposed)));
  };
}

/** Gives nothing if no text can be cut at its spaces. */
export function findSpaceRules(face: OpenTypeFace, summary: LookupSummary): SpaceRules | undefined {
  const mayCross = crossingTest(face, summary);
  const circle = face.nominalGlyph(DOTTED_CIRCLE);
  return mayCross && { mayCross, dottedCircles: circle ? summary.formsOf(circle) : new Set() };
}
