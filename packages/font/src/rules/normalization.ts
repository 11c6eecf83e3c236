// HarfBuzz takes letters apart, but sorts and composes the parts again only if the text has a mark
// somewhere (hb-ot-shape-normalize.cc). So such a letter depends on text that may be far away.
import type { Script } from '../script.js';

const MARK = /\p{Mark}/u;
/** Like the default one, their shapers take a letter apart only if the font lacks it. */
const KEEPING_LETTERS = ['Arab', 'Hebr'];

/** Whether the parts of a letter that the font lacks might be composed in another way. */
export function hasSeveralMarks(letter: string): boolean {
  const parts = letter.normalize('NFD');
  return parts.length > 2 && MARK.test(parts);
}

export function dependsOnOtherMarks(word: string, script: Script | undefined): boolean {
  // A mark that starts the text does not count.
  if (MARK.test(word.slice(1))) return false;
  const parts = word.normalize('NFD');
  if (parts === word || !MARK.test(parts)) return false;
  return !KEEPING_LETTERS.includes(script?.code ?? '') || [...word].some(hasSeveralMarks);
}
