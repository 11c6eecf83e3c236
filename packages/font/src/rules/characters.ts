// Rules speak of glyphs, and texts of characters. A character's *forms* are all the glyphs that any
// chain of substitutions could make of it, so a rule can match it only by one of those.
import type { OpenTypeFace } from '../face.js';
import { MARK_CLASS } from '../glyphs.js';
import { ANY_GLYPH, type GlyphSet } from './contexts.js';
import { append, type LookupSummary } from './lookups.js';
import { SetIndex } from './set-index.js';

/**
 * What HarfBuzz may compose, reorder, hide or add to a cluster before any lookup runs. A code point
 * that is unassigned here may be a mark there.
 */
const COMBINING = /[\p{Mark}\p{Grapheme_Extend}\p{Default_Ignorable_Code_Point}\p{Cs}\p{Cn}]/u;

const IGNORE_BASES = 2;
const IGNORE_LIGATURES = 4;
/** By GDEF class, the lookup flags that skip a glyph. Where there is none, HarfBuzz may guess one. */
const SKIPPED_BY = [IGNORE_BASES | IGNORE_LIGATURES, IGNORE_BASES, IGNORE_LIGATURES];

export function mayBeSkipped(face: OpenTypeFace, { flags }: LookupSummary, glyph: number): boolean {
  const glyphClass = face.glyphClass(glyph);
  return glyphClass === MARK_CLASS || (flags & SKIPPED_BY[glyphClass]) > 0;
}

/** A rule, parted at the pair of neighbours by which it is looked for. Both halves lead away from it. */
export interface Rule {
  before: readonly GlyphSet[];
  after: readonly GlyphSet[];
}

/** A regular character: it always shows as one of its forms, which no lookup skips, splits or attaches. */
export interface Character {
  /** Its forms, and the lists that hold one of them. */
  sets: ReadonlySet<GlyphSet>;
  /** The glyphs that may come right after it in a ligature. */
  nextComponents: readonly number[];
  /** The rules whose pair it may be the first of. */
  rules: readonly Rule[];
  /** Whether it may be the first of a kerned pair. */
  isKerned: boolean;
  /** Whether any lookup lists its glyph. */
  isNamed: boolean;
}

/** Says what the lookups of one face may do with each character. */
export class Characters {
  readonly #face: OpenTypeFace;
  readonly #summary: LookupSummary;
  readonly #sets = new SetIndex();
  /** By glyph, the components that come right after it in a ligature. */
  readonly #nextComponents = new Map<number, number[]>();
  /** By the first set of their pair. */
  readonly #rules = new Map<GlyphSet, Rule[]>();
  /** By UTF-16 unit, which bounds it. */
  readonly #known = new Map<number, Character | null>();

  /** All the characters that no lookup names are alike. Most Chinese ones are such. */
  #unnamed: Character | null | undefined;

  constructor(face: OpenTypeFace, summary: LookupSummary) {
    this.#face = face;
    this.#summary = summary;
    const { ligatures, kerned, moved, irregular } = summary;
    for (const components of ligatures) {
      components
        .slice(1)
        .forEach((next, place) => append(this.#nextComponents, components[place], next));
    }
    const sequences = summary.sequences.map(({ sets }) => sets).filter((sets) => sets.length > 1);
    const sizes = new Map<GlyphSet, number>();
    for (const set of new Set([...sequences.flat(), ...kerned, ...moved, ...irregular])) {
      const glyphs = typeof set === 'number' ? [set] : set;
      const areMarks = glyphs.every((glyph) => face.glyphClass(glyph) === MARK_CLASS);
      sizes.set(set, set === ANY_GLYPH ? 0x10000 : areMarks ? 0 : glyphs.length);
      if (!areMarks) this.#sets.add(set);
    }
    for (const sequence of sequences) {
      // Any pair would do. The one with the fewest glyphs is met least often.
      const counts = sequence.map((set) => sizes.get(set) as number);
      const pairs = counts.slice(1).map((count, place) => counts[place] * count);
      const cut = pairs.indexOf(pairs.reduce((one, other) => Math.min(one, other))) + 1;
      const rule = { before: sequence.slice(0, cut).reverse(), after: sequence.slice(cut) };
      append(this.#rules, rule.before[0], rule);
    }
  }

  /** The most glyphs that one rule matches. */
  get longestRule(): number {
    return this.#summary.longest;
  }

  /** The character at an offset, or null if it is not regular. */
  at(text: string, offset: number): Character | null {
    const unit = text.charCodeAt(offset);
    let character = this.#known.get(unit);
    if (character === undefined) this.#known.set(unit, (character = this.#find(unit)));
    return character;
  }

  #find(unit: number): Character | null {
    // Without a glyph, HarfBuzz decomposes a character or finds a stand-in.
    const glyph = !COMBINING.test(String.fromCharCode(unit)) && this.#face.nominalGlyph(unit);
    if (!glyph || mayBeSkipped(this.#face, this.#summary, glyph)) return null;
    const isNamed = this.#sets.setsWith(glyph).length > 0 || this.#summary.substitutes.has(glyph);
    return isNamed ? this.#describe(glyph, true) : (this.#unnamed ??= this.#describe(glyph, false));
  }

  #describe(glyph: number, isNamed: boolean): Character | null {
    const { kerned, irregular } = this.#summary;
    const sets = new Set<GlyphSet>([ANY_GLYPH]);
    const components = new Set<number>();
    for (const form of this.#summary.formsOf(glyph)) {
      if (mayBeSkipped(this.#face, this.#summary, form)) return null;
      sets.add(form);
      this.#nextComponents.get(form)?.forEach((each) => components.add(each));
      this.#sets.setsWith(form).forEach((set) => sets.add(set));
    }
    const rules: Rule[] = [];
    let isKerned = false;
    for (const set of sets) {
      if (irregular.has(set)) return null;
      isKerned ||= kerned.has(set);
      this.#rules.get(set)?.forEach((rule) => rules.push(rule));
    }
    return { sets, nextComponents: [...components], rules, isKerned, isNamed };
  }
}
