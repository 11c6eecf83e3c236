import {
  checkOptions,
  checkText,
  type Discretionary,
  type Hyphenator,
  invalid,
} from '@layout/core';
import { loadEngine } from './engine.js';
import { Exceptions } from './exceptions.js';
import { matchLanguage } from './languages.js';
import { SOFT_HYPHEN, splitLetters, wordLength, wordPattern } from './letters.js';
import { compoundBreaks, syllableBreak, takesPlainHyphen } from './orthography.js';
import { authorsBreaks, catalanBreaks, patternBreaks } from './syllables.js';
import { cacheByWord } from './word-cache.js';

/** Options of `loadHyphenator`. They count letters, and a letter includes its marks. */
export interface HyphenateOptions {
  /** The shortest word that is hyphenated, 6 by default. Here an Indic vowel sign counts too. */
  minWordLength?: number;
  /** The fewest letters before a hyphen. It can raise the language's own minimum, not lower it. */
  leftMin?: number;
  /** The fewest letters after a hyphen. It can raise the language's own minimum, not lower it. */
  rightMin?: number;
  /**
   * Words with a hyphen at each place where they may break, such as `'data-base'`, or with none if
   * they must stay whole. They match in any case, and override the patterns and the minimums.
   */
  exceptions?: readonly string[];
}

const NONE: readonly Discretionary[] = Object.freeze([]);
/** The commonest kind of word, which takes two shortcuts. The engine matches it in one piece. */
const ASCII_WORD = /^[A-Za-z]{1,48}$/;

function checkCount(count: number, name: string): number {
  if (Number.isInteger(count) && count >= 0) return count;
  throw invalid(`${name} must be an integer of at least 0`);
}

/**
 * Loads the patterns of a language, and gives a function that finds where a word may be hyphenated.
 *
 * `language` is a tag such as `en`, `en_US` or `de-DE`. An unknown one is rejected with a
 * `LayoutError` whose code is `UNKNOWN_LANGUAGE`. A word with soft hyphens breaks only after those.
 * The function's `discretionaries` also says what the language writes at each break.
 */
export async function loadHyphenator(
  language: string,
  options: HyphenateOptions = {},
): Promise<Hyphenator> {
  checkText(language, 'language');
  checkOptions(options);
  const minWordLength = checkCount(options.minWordLength ?? 6, 'minWordLength');
  const leftMin = checkCount(options.leftMin ?? 0, 'leftMin');
  const rightMin = checkCount(options.rightMin ?? 0, 'rightMin');
  const name = matchLanguage(language);
  const engine = await loadEngine(name);
  const words = wordPattern(name, engine.alphabet);
  const exceptions = new Exceptions(options.exceptions ?? [], name, words);
  const left = Math.max(leftMin, engine.leftMin);
  const right = Math.max(rightMin, engine.rightMin);
  const findBreaks = name === 'ca' ? catalanBreaks : patternBreaks;

  /** Applies the minimums and the exceptions to the breaks of a word with `length` letters. */
  function limit(word: string, length: number, counts: number[]): number[] {
    const isLongEnough = length >= minWordLength || wordLength(word) >= minWordLength;
    const allowed = counts.filter(
      (count) => isLongEnough && count >= left && length - count >= right,
    );
    return exceptions.correct(word, allowed);
  }

  /** Given more than a word, as in "well-known,", it looks at each word in it. */
  function breakOffsets(text: string): number[] {
    // A shortcut: each unit is a letter, so counts are offsets.
    if (ASCII_WORD.test(text)) {
      return limit(text, text.length, engine.findBreaks(text.toLowerCase()));
    }
    const offsets: number[] = [];
    for (const { 0: word, index } of text.matchAll(words)) {
      const letters = splitLetters(word);
      const counts = word.includes(SOFT_HYPHEN)
        ? authorsBreaks(letters)
        : limit(word, letters.length, findBreaks(engine, letters));
      let passed = 0;
      let offset = index;
      for (const count of counts) {
        while (passed < count) offset += letters[passed++].length;
        offsets.push(offset);
      }
    }
    return offsets;
  }

  const allBreaks = cacheByWord((text) => {
    let breaks = breakOffsets(text).map((offset) => syllableBreak(name, text, offset));
    const joints = compoundBreaks(name, text);
    if (joints.length > 0) breaks = breaks.concat(joints).sort((a, b) => a.start - b.start);
    // Every caller gets this same answer, so none may change it.
    for (const each of breaks) Object.freeze(each);
    return Object.freeze(breaks);
  });

  // Most words of a text are too short to break, and need not be looked up.
  const shortest = Math.min(minWordLength, exceptions.shortest);
  function discretionaries(word: string): readonly Discretionary[] {
    checkText(word, 'word');
    return word.length < shortest && ASCII_WORD.test(word) ? NONE : allBreaks(word);
  }

  const hyphenator = (word: string): number[] =>
    discretionaries(word)
      .filter(takesPlainHyphen)
      .map(({ start }) => start);
  return Object.assign(hyphenator, { discretionaries });
}
