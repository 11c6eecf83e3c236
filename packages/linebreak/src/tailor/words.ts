// UAX #14 allows breaks in `C++` and `km/h`, and on both sides of any dash
// (https://www.unicode.org/reports/tr14/#PR, #SY and #B2). No reader expects those, so they become
// last resorts.
import { Break, type Marks } from './marks.js';

/** What a word is made of, in the scripts that put spaces between words. */
const WORD_UNIT = /[^\s\xad\u0e00-\u109f\u1780-\u17ff\u2000-\u206f\u2e80-\uffff]/;

/** Whether an opportunity comes after a sign, such as `/` or `+`, and inside a word. */
export function followsSign(text: string, offset: number): boolean {
  const before = String.prototype.charCodeAt.call(text, offset - 1);
  return before > 0x20 && before < 0x7f && before !== 0x2d && WORD_UNIT.test(text.charAt(offset));
}

const DASHES = /[\u2012-\u2014\u2e3a\u2e3b]+/g;
/** These look past quotation marks and brackets, and after a dash also past a stop or a comma. */
const SPACE_BEFORE = /(?<=(?:^|\s)["'()[\]{}«»\u2018-\u201f‹›¿¡]{0,4})/y;
const SPACE_AFTER = /["'()[\]{}«»\u2018-\u201f‹›,.;:!?]{0,4}(?:\s|$)/y;

/** A dash with a space on one side only stays with the word on its other side. */
export function protectDashes(text: string, { breaks }: Marks): void {
  DASHES.lastIndex = 0;
  for (let dash; (dash = DASHES.exec(text));) {
    const start = (SPACE_BEFORE.lastIndex = dash.index);
    const end = (SPACE_AFTER.lastIndex = DASHES.lastIndex);
    const opens = SPACE_BEFORE.test(text);
    const offset = opens ? end : start;
    // A zero-width space is the author's own break.
    const isUnwanted = opens !== SPACE_AFTER.test(text) && text[offset - 1] !== '\u200b';
    if (isUnwanted && breaks[offset] === Break.Free) breaks[offset] = Break.LastResort;
  }
}
