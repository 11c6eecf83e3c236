// Breaks are counted in letters, which stay the same when case or normalization changes a word.

/** The bound keeps the matcher's stack small. Anything longer is taken as several words. */
export const WORD = /[\p{L}\p{M}\u00ad\u200c\u200d]{1,1000}/gu;

/** The letters of a word, each with its marks and joiners. */
export function splitLetters(word: string): string[] {
  return word.match(/.[\p{M}\u200c\u200d]*/gu) ?? [];
}

/**
 * A letter as the patterns spell it: in lower case, composed, and without the marks that they do
 * not know, such as Russian stress marks or the accent of `università`. Empty if it is foreign.
 */
export function spell(letter: string, alphabet: ReadonlySet<string>): string {
  if (alphabet.has(letter)) return letter;
  const parts = [...letter.toLowerCase().normalize('NFC')].flatMap((part) =>
    alphabet.has(part) ? [part] : [...part.normalize('NFD')],
  );
  return alphabet.has(parts[0]) ? parts.filter((part) => alphabet.has(part)).join('') : '';
}
