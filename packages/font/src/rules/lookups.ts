// Sums up what lookups could do, whatever their order and context. It may say too much, never too little.
// https://learn.microsoft.com/typography/opentype/spec/gsub and /gpos
import { ANY_GLYPH, type GlyphSet, readContextRules, type Sequence } from './contexts.js';
import type { LayoutTable, Subtable } from './layout-table.js';

export const enum Substitution {
  Single = 1,
  Multiple,
  Alternate,
  Ligature,
  Context,
  ChainedContext,
  Extension,
  ReverseChained,
}

export const enum Positioning {
  Single = 1,
  Pair,
  Cursive,
  MarkToBase,
  MarkToLigature,
  MarkToMark,
  Context,
  ChainedContext,
  Extension,
}

export function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** A rule that may change both of two glyphs. */
function pairOf(first: GlyphSet, second: GlyphSet): Sequence {
  return { sets: [first, second], input: { start: 0, end: 2 }, changesOnlyFirst: false };
}

/** Gives the lookups that a subtable's rules apply, which are nested. */
type SubtableReader = (table: LayoutTable, subtable: Subtable, isNested: boolean) => number[];

export class LookupSummary {
  /** By glyph, the glyphs that may replace it. A ligature replaces each of its components. */
  readonly substitutes = new Map<number, number[]>();
  /** The glyphs that may be replaced other than by a ligature. */
  readonly replaced = new Set<number>();
  /** The components of each ligature. */
  readonly ligatures: number[][] = [];
  /** What each rule with a context matches, but for ligatures and plain pair kerning. */
  readonly sequences: (Sequence & Pick<Subtable, 'lookup'>)[] = [];
  /** The glyphs that may be the first of a kerned pair. */
  readonly kerned = new Set<GlyphSet>();
  /** The glyphs that may be moved by themselves. */
  readonly moved = new Set<GlyphSet>();
  /** The glyphs that may be deleted, split, or attached to an earlier one. */
  readonly irregular = new Set<GlyphSet>();
  /** The most glyphs that one rule or ligature matches. */
  longest = 2;
  /** The flags of all lookups that match several glyphs, which say what they skip. */
  flags = 0;

  /** A glyph, and all that any chain of substitutions could make of it. */
  formsOf(glyph: number): Set<number> {
    const forms = new Set([glyph]);
    for (const form of forms) this.substitutes.get(form)?.forEach((each) => forms.add(each));
    return forms;
  }

  addSubstitutions(table: LayoutTable, lookups: number[]): void {
    this.#add(table, lookups, this.#readSubstitution);
  }

  addPositionings(table: LayoutTable, lookups: number[]): void {
    this.#add(table, lookups, this.#readPositioning);
  }

  #add(table: LayoutTable, lookups: number[], read: SubtableReader): void {
    // A set's iterator also visits what is added on the way.
    const nested = new Set<number>();
    for (const indices of [new Set(lookups), nested]) {
      for (const index of indices) {
        for (const subtable of table.subtables(index)) {
          for (const each of read(table, subtable, indices === nested)) nested.add(each);
        }
      }
    }
  }

  #addSubstitute(glyph: number, substitute: number): void {
    append(this.substitutes, glyph, substitute);
    this.replaced.add(glyph);
  }

  #addSequence({ sets, input, changesOnlyFirst }: Sequence, { lookup, flags }: Subtable): void {
    this.sequences.push({ sets, input, changesOnlyFirst, lookup });
    if (sets.length < 2) return;
    this.longest = Math.max(this.longest, sets.length);
    this.flags |= flags;
  }

  #addLigature(glyph: number, components: number[], flags: number): void {
    for (const component of components) append(this.substitutes, component, glyph);
    this.ligatures.push(components);
    this.longest = Math.max(this.longest, components.length);
    this.flags |= flags;
  }

  #addContexts(table: LayoutTable, subtable: Subtable, isChained: boolean): number[] {
    return readContextRules(table, subtable.at, isChained).flatMap((rule) => {
      this.#addSequence(rule, subtable);
      return rule.lookups;
    });
  }

  readonly #readSubstitution: SubtableReader = (table, subtable) => {
    const { type, at, flags } = subtable;
    if (type === Substitution.Context || type === Substitution.ChainedContext) {
      return this.#addContexts(table, subtable, type === Substitution.ChainedContext);
    }
    const format = table.format(at, type === Substitution.Single ? 2 : 1);
    const coverage = table.coverage(table.follow(at, 2));
    const replaceBy = (glyphs: number[]): void => {
      table.spend(coverage.length);
      coverage.forEach((glyph, index) => this.#addSubstitute(glyph, glyphs[index] ?? glyph));
    };

    if (type === Substitution.Single && format === 1) {
      const delta = table.uint16(at + 4);
      replaceBy(coverage.map((glyph) => (glyph + delta) & 0xffff));
    } else if (type === Substitution.Single) {
      replaceBy(table.list(at + 4));
    } else if (type === Substitution.Multiple || type === Substitution.Alternate) {
      const lists = table.followAll(at, 4);
      table.spend(coverage.length);
      coverage.forEach((glyph, index) => {
        const glyphs = lists[index] ? table.list(lists[index]) : [];
        if (type === Substitution.Multiple && glyphs.length !== 1) this.irregular.add(glyph);
        for (const each of glyphs) this.#addSubstitute(glyph, each);
      });
    } else if (type === Substitution.Ligature) {
      table.followAll(at, 4).forEach((set, index) => {
        for (const ligature of set && index < coverage.length ? table.followAll(set, 0) : []) {
          const [glyph, count] = ligature ? table.numbers(ligature, 2) : [0, 0];
          const rest = table.numbers(ligature + 4, count - 1);
          this.#addLigature(glyph, [coverage[index], ...rest], flags);
        }
      });
    } else if (type === Substitution.ReverseChained) {
      const backtrack = table.followAll(at, 4).map((each) => table.coverage(each));
      const field = 6 + 2 * backtrack.length;
      const lookahead = table.followAll(at, field).map((each) => table.coverage(each));
      const sets = [...backtrack.reverse(), coverage, ...lookahead];
      const input = { start: backtrack.length, end: backtrack.length + 1 };
      this.#addSequence({ sets, input, changesOnlyFirst: true }, subtable);
      replaceBy(table.list(at + field + 2 + 2 * lookahead.length));
    } else throw new RangeError('unknown lookup type');
    return [];
  };

  readonly #readPositioning: SubtableReader = (table, subtable, isNested) => {
    const { type, at, flags } = subtable;
    if (type === Positioning.Context || type === Positioning.ChainedContext) {
      return this.#addContexts(table, subtable, type === Positioning.ChainedContext);
    }
    table.format(at, type <= Positioning.Pair ? 2 : 1);
    const coverage = table.coverage(table.follow(at, 2));

    if (type === Positioning.Single) {
      this.moved.add(coverage);
    } else if (type === Positioning.Pair) {
      // A second value record moves the second glyph, and keeps it from starting the next pair.
      const isPlain = !isNested && table.uint16(at + 6) === 0;
      if (!isPlain) this.#addSequence(pairOf(coverage, ANY_GLYPH), subtable);
      this.kerned.add(coverage);
      this.flags |= flags;
    } else if (type === Positioning.Cursive) {
      this.#addSequence(pairOf(coverage, coverage), subtable);
    } else if (type >= Positioning.MarkToBase && type <= Positioning.MarkToMark) {
      // Whatever its flags say, HarfBuzz looks back no further than to the nearest base.
      this.irregular.add(coverage);
    } else throw new RangeError('unknown lookup type');
    return [];
  };
}
