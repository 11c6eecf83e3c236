import { checkOptions, checkText, type Hyphenator, LayoutError } from '@layout/core';
import { type Engine, loadEngine } from './engine.js';
import { exceptionKey, parseExceptions } from './exceptions.js';
import { matchLanguage } from './languages.js';
import { spell, splitLetters, WORD } from './letters.js';

/** Options of `loadHyphenator`. They count letters, and a letter includes its marks. */
export interface HyphenateOptions {
  /** The shortest word that is hyphenated. The default is 6. */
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

const SOFT_HYPHEN = '\u00ad';

function checkCount(count: number, name: string): number {
  if (Number.isInteger(count) && count >= 0) return count;
  throw new LayoutError('INVALID_ARGUMENT', `${name} must be an integer of at least 0`);
}

/** The number of letters before each break that the patterns allow. */
function matchPatterns(engine: Engine, letters: string[]): number[] {
  const spelled = letters.map((letter) => spell(letter, engine.alphabet));
  if (spelled.includes('')) return [];
  const counts: number[] = [];
  let count = 0;
  let offset = 0;
  for (const found of engine.findBreaks(spelled.join(''))) {
    while (offset < found) offset += spelled[count++].length;
    if (offset === found) counts.push(count);
  }
  return counts;
}

/** The number of letters before each break that follows a soft hyphen. */
function authorsBreaks(letters: string[]): number[] {
  const isBreak = (count: number): boolean =>
    letters[count - 1][0] === SOFT_HYPHEN && letters[count][0] !== SOFT_HYPHEN;
  return [...letters.keys()].filter((count) => count > 1 && isBreak(count));
}

/**
 * Loads the patterns of a language, and gives a function that finds where a word may be hyphenated.
 *
 * `language` is a tag such as `en`, `en_US` or `de-DE`. An unknown one is rejected with a
 * `LayoutError` whose code is `UNKNOWN_LANGUAGE`. A word with soft hyphens breaks only after those.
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
  const exceptions = parseExceptions(options.exceptions ?? [], name);
  const engine = await loadEngine(name);
  const left = Math.max(leftMin, engine.leftMin);
  const right = Math.max(rightMin, engine.rightMin);

  function lettersBeforeBreaks(word: string, letters: string[]): number[] {
    if (word.includes(SOFT_HYPHEN)) return authorsBreaks(letters);
    const exception = exceptions.size > 0 && exceptions.get(exceptionKey(word, name));
    if (exception) return exception;
    if (letters.length < minWordLength) return [];
    return matchPatterns(engine, letters).filter(
      (count) => count >= left && letters.length - count >= right,
    );
  }

  // Given more than letters, as in "well-known,", it takes each run of letters as a word.
  return (text) => {
    checkText(text, 'word');
    const offsets: number[] = [];
    for (const { 0: word, index } of text.matchAll(WORD)) {
      const letters = splitLetters(word);
      let passed = 0;
      let offset = index;
      for (const count of lettersBeforeBreaks(word, letters)) {
        while (passed < count) offset += letters[passed++].length;
        offsets.push(offset);
      }
    }
    return offsets;
  };
}
