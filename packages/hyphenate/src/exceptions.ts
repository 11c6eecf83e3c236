// Words whose breaks the caller has spelled out.
import { invalid } from '@layout/core';
import { APOSTROPHES, splitLetters } from './letters.js';

export class Exceptions {
  /** The length of the shortest entry. */
  readonly shortest: number = Infinity;
  /** For each word's key, the number of letters before each of its breaks. */
  readonly #breaks = new Map<string, number[]>();
  readonly #language: string;

  /** `words` matches the words of the language. */
  constructor(entries: readonly string[], language: string, words: RegExp) {
    if (!Array.isArray(entries)) {
      throw invalid("exceptions must be an array such as ['ta-ble']");
    }
    this.#language = language;
    for (const [index, entry] of entries.entries()) {
      const pieces = typeof entry === 'string' ? entry.split(/[-\u00ad]/) : [''];
      const word = pieces.join('');
      if (pieces.includes('') || word.match(words)?.join('') !== word) {
        throw invalid(
          `exceptions[${index}] must be letters with a hyphen at each break, such as 'ta-ble'`,
        );
      }
      let letters = 0;
      const breaks = pieces.slice(0, -1).map((piece) => (letters += splitLetters(piece).length));
      this.#breaks.set(this.#keyOf(word), breaks);
      this.shortest = Math.min(this.shortest, word.length);
    }
  }

  /** The same for a word in any case, composed or not, and with any apostrophe. */
  #keyOf(word: string): string {
    // Turkish pairs I with ı, and İ with i.
    const lower = this.#language === 'tr' ? word.toLocaleLowerCase('tr') : word.toLowerCase();
    return lower.normalize('NFC').replace(APOSTROPHES, "'");
  }

  /**
   * Corrects the patterns' `breaks`, given as numbers of letters. An entry also serves where it is
   * only a part of the word, as `Alembert` is of `d'Alembert`.
   */
  correct(word: string, breaks: number[]): number[] {
    if (this.#breaks.size === 0) return breaks;
    const key = this.#keyOf(word);
    const whole = this.#breaks.get(key);
    if (whole) return whole;
    let start = 0;
    for (const part of key.split("'")) {
      const end = start + splitLetters(part).length;
      const listed = this.#breaks.get(part)?.map((count) => start + count);
      if (listed) breaks = [...breaks.filter((count) => count < start || count > end), ...listed];
      start = end + 1;
    }
    return breaks.toSorted((a, b) => a - b);
  }
}
