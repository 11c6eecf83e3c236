// Contextual rules, which GSUB and GPOS write in the same three formats:
// https://learn.microsoft.com/typography/opentype/spec/chapter2#common-structures-for-contextual-lookup-subtables
import type { Span } from '@layout/core';
import type { LayoutTable } from './layout-table.js';

export const ANY_GLYPH = -1;

/** What one place of a rule matches: one glyph, `ANY_GLYPH`, or any of a list. */
export type GlyphSet = number | readonly number[];

/** What a rule matches. */
export interface Sequence {
  /** Its backtrack, input and lookahead, in the order of the text. */
  sets: GlyphSet[];
  /** The places of its input. Its lookup goes on after them. */
  input: Span;
  /** Whether it leaves all of its input as it is, but for the first. */
  changesOnlyFirst: boolean;
}

export interface ContextRule extends Sequence {
  /** The lookups that it applies. */
  lookups: number[];
}

/** Turns a number in a rule into the glyphs that it stands for. */
type Decoder = (value: number) => GlyphSet;
type Decoders = [backtrack: Decoder, input: Decoder, lookahead: Decoder];

const LOOKUP_RECORD_SIZE = 4;

/** Reads one rule. In formats 1 and 2 it leaves out its `first` input, which is given. */
function readRule(
  table: LayoutTable,
  at: number,
  isChained: boolean,
  [backtrack, input, lookahead]: Decoders,
  first: GlyphSet[],
): ContextRule {
  const count = (): number => table.uint16((at += 2) - 2);
  const sets = (length: number, decode: Decoder): GlyphSet[] => {
    const values = table.numbers(at, length);
    at += 2 * values.length;
    return values.map(decode);
  };
  const before = isChained ? sets(count(), backtrack).reverse() : [];
  const inputCount = count();
  let lookupCount = isChained ? 0 : count();
  const sequence = before.concat(first, sets(inputCount - first.length, input));
  const after = isChained ? sets(count(), lookahead) : [];
  if (isChained) lookupCount = count();
  const lookups = table.numbers(at + 2, lookupCount, LOOKUP_RECORD_SIZE);
  return {
    sets: sequence.concat(after),
    input: { start: before.length, end: sequence.length },
    changesOnlyFirst: lookupCount === 0 || (lookupCount === 1 && table.uint16(at) === 0),
    lookups,
  };
}

/** The rules of a sequence context or a chained sequence context subtable. */
export function readContextRules(
  table: LayoutTable,
  subtable: number,
  isChained: boolean,
): ContextRule[] {
  const format = table.format(subtable, 3);
  if (format === 3) {
    const covered: Decoder = (offset) => table.coverage(offset && subtable + offset);
    return [readRule(table, subtable + 2, isChained, [covered, covered, covered], [])];
  }

  const coverage = table.coverage(table.follow(subtable, 2));
  const rulesAt = (field: number, decoders: Decoders, firstOf: Decoder): ContextRule[] =>
    table.followAll(subtable, field).flatMap((set, index) => {
      const rules = set ? table.followAll(set, 0).filter(Boolean) : [];
      return rules.map((at) => readRule(table, at, isChained, decoders, [firstOf(index)]));
    });
  if (format === 1) return rulesAt(4, [Number, Number, Number], (index) => coverage[index] ?? []);

  const classAt = (field: number): Decoder => {
    const classes = table.classes(table.follow(subtable, field));
    // Class 0 has every glyph that is not listed.
    return (value) => (value === 0 ? ANY_GLYPH : (classes[value] ?? []));
  };
  const input = classAt(isChained ? 6 : 4);
  const decoders: Decoders = isChained ? [classAt(4), input, classAt(8)] : [input, input, input];
  return rulesAt(isChained ? 10 : 6, decoders, (index) => (index === 0 ? coverage : input(index)));
}
