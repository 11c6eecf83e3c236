// Words whose breaks the caller has spelled out.
import { LayoutError } from '@layout/core';
import { splitLetters, WORD } from './letters.js';

/** The same for a word in any case, composed or not. */
export function exceptionKey(word: string, language: string): string {
  // Turkish pairs I with ı, and İ with i.
  return (language === 'tr' ? word.toLocaleLowerCase('tr') : word.toLowerCase()).normalize('NFC');
}

/** For each word's key, the number of letters before each of its breaks. */
export function parseExceptions(
  entries: readonly string[],
  language: string,
): Map<string, number[]> {
  if (!Array.isArray(entries)) {
    throw new LayoutError('INVALID_ARGUMENT', "exceptions must be an array such as ['ta-ble']");
  }
  const exceptions = new Map<string, number[]>();
  for (const [index, entry] of entries.entries()) {
    const pieces = typeof entry === 'string' ? entry.split(/[-\u00ad]/) : [''];
    if (pieces.some((piece) => piece.match(WORD)?.[0] !== piece)) {
      throw new LayoutError(
        'INVALID_ARGUMENT',
        `exceptions[${index}] must be letters with a hyphen at each break, such as 'ta-ble'`,
      );
    }
    let letters = 0;
    const breaks = pieces.slice(0, -1).map((piece) => (letters += splitLetters(piece).length));
    exceptions.set(exceptionKey(pieces.join(''), language), breaks);
  }
  return exceptions;
}
