import { LayoutError } from '@layout/core';
import type { Hyphenator } from '@layout/core';
import { Break } from '../marks.js';

/** The bound keeps the matcher's stack small. Anything longer is taken as several words. */
const WORD = '[\\p{L}\\p{M}\\u00ad\\u200c\\u200d]{2,1000}';

/** Made on first use: as a literal, its character classes would slow down every import. */
let words: RegExp | undefined;

/** Asks the hyphenator about each word, unless its author has put in a soft hyphen. */
export function markHyphens(text: string, hyphenator: Hyphenator, marks: Uint8Array): void {
  for (const { index, 0: word } of text.matchAll((words ??= new RegExp(WORD, 'gu')))) {
    if (word.includes('\u00ad')) continue;
    const offsets: unknown = hyphenator(word);
    if (!Array.isArray(offsets) || !offsets.every(Number.isInteger)) {
      throw new LayoutError('INVALID_ARGUMENT', 'hyphenator must return an array of offsets');
    }
    for (const offset of offsets as number[]) {
      const isInside = offset > 0 && offset < word.length;
      if (isInside && marks[index + offset] === Break.None) marks[index + offset] = Break.Hyphen;
    }
  }
}
