// Where a hyphenator may break words: https://www.w3.org/TR/css-text-3/#hyphenation
import { type Discretionary, type Hyphenator, invalid } from '@layout/core';
import { Break, type Marks, Trait } from './marks.js';

export type HyphenatorAt = (offset: number) => Hyphenator | undefined;
type Visit = (found: string, index: number) => void;

const LETTER = '\\p{L}\\p{M}\\u00ad\\u200c\\u200d';
const CAMEL_CASE = '(?<!M)\\p{Ll}\\p{Lu}|\\p{Lu}{3}\\p{Ll}{2}'; // But not McDonald.
const PATH = '^[~.]*/|/.*/|/$|(?<!\\.)\\.\\p{L}';

/** Made on first use: as literals, their character classes would slow down every import. */
let patterns: Record<'tokens' | 'code' | 'words' | 'compounds', RegExp> | undefined;

const compilePatterns = (): NonNullable<typeof patterns> => ({
  // Letters, with what would make them code. The bound keeps the matcher's stack small.
  tokens: new RegExp(`[${LETTER}\\d_/\\\\$@#=:.~'’·\u2010-]{2,1000}`, 'gu'),
  // Prose has no underscores, digits among its letters, capitals inside its words, or paths.
  code: new RegExp(`[_\\\\$@#=]|::|\\d\\p{L}|\\p{L}\\d|${CAMEL_CASE}|${PATH}`, 'u'),
  words: new RegExp(`[${LETTER}]{2,}`, 'gu'),
  compounds: new RegExp(`[${LETTER}\\d]+(?:['’·\u2010-][${LETTER}]+)*`, 'gu'),
});

function isDiscretionary({ start, end, before, after }: Discretionary): boolean {
  const hasSpan = Number.isInteger(start) && Number.isInteger(end) && start <= end;
  return hasSpan && typeof before === 'string' && typeof after === 'string';
}

/** A hyphenator's answer, checked. Plain offsets become discretionary hyphens. */
function ask(hyphenator: Hyphenator, word: string): readonly Discretionary[] {
  if (hyphenator.discretionaries) {
    const found = hyphenator.discretionaries(word);
    if (Array.isArray(found) && found.every((each) => each && isDiscretionary(each))) return found;
    throw invalid('discretionaries must return spans with two texts');
  }
  // A word with a soft hyphen is left to its author.
  const offsets = word.includes('\u00ad') ? [] : hyphenator(word);
  if (Array.isArray(offsets) && offsets.every(Number.isInteger)) {
    return offsets.map((offset) => ({ start: offset, end: offset, before: '-', after: '' }));
  }
  throw invalid('hyphenator must return an array of offsets');
}

/** Marks the breaks of one word. A replaced span goes on the line that shows its new text. */
function markWord(marks: Marks, word: string, index: number, hyphenator: Hyphenator): void {
  const { breaks, traits } = marks;
  for (const found of ask(hyphenator, word)) {
    const { before, after } = found;
    const start = index + found.start;
    const end = index + found.end;
    const isInside = found.start > 0 && found.end < word.length + (after && start < end ? 1 : 0);
    if (!isInside || (traits[start] | traits[end]) & Trait.InCluster) continue;
    if (start < end || before !== '-' || after) {
      const offset = after === '' ? end : start;
      breaks.fill(Break.None, start, end + 1);
      traits.fill(Trait.InCluster, start + 1, end);
      breaks[offset] = Break.Discretionary;
      (marks.respellings ??= new Map()).set(offset, { start, end, before, after });
    } else if (breaks[start] === Break.None) breaks[start] = Break.Discretionary;
  }
}

/** Visits each match in a `text` that starts at `index`. This is quicker than `matchAll`. */
function eachMatch(pattern: RegExp, text: string, index: number, visit: Visit): void {
  let end = 0;
  for (const found of text.match(pattern) ?? []) {
    end = text.indexOf(found, end) + found.length;
    visit(found, index + end - found.length);
  }
}

/** Asks about each word of prose. Identifiers, keys and paths never gain a hyphen. */
export function markHyphens(text: string, marks: Marks, hyphenatorAt: HyphenatorAt): void {
  const { tokens, code, words, compounds } = (patterns ??= compilePatterns());
  const markCompound: Visit = (compound, index) => {
    const hyphenator = hyphenatorAt(index);
    if (!hyphenator) return;
    if (hyphenator.discretionaries) markWord(marks, compound, index, hyphenator);
    else eachMatch(words, compound, index, (word, at) => markWord(marks, word, at, hyphenator));
  };
  eachMatch(tokens, text, 0, (token, index) => {
    if (/^[A-Za-z][a-z]+$/.test(token)) markCompound(token, index);
    else if (!code.test(token)) eachMatch(compounds, token, index, markCompound);
  });
}
