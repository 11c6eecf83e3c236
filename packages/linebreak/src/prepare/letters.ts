// What we know of each measurer: the width of each code unit that it has measured alone, and NaN for
// the rest. These count only for a word whose own width confirms them.
import type { Measurer } from '@layout/core';

const knownLetters = /* @__PURE__ */ new WeakMap<Measurer, Float64Array>();
const NO_LETTERS = /* @__PURE__ */ Float64Array.of(NaN);

/** The units that have been past the end of a table. One grows only once that pays. */
let misses = 0;

/** The table's length is a power of two. */
export const lettersOf = (measurer: Measurer): Float64Array =>
  knownLetters.get(measurer) ?? NO_LETTERS;

/** Notes the width of a unit that has none yet in `letters`, and returns the table to use now. */
export function learn(
  measurer: Measurer,
  letters: Float64Array,
  unit: number,
  width: number,
): Float64Array {
  if (unit >= letters.length && !measurer.contextual && ++misses > unit >> 7) {
    const larger = new Float64Array(2 ** (32 - Math.clz32(unit | 0x7f))).fill(NaN);
    larger.set(letters);
    knownLetters.set(measurer, (letters = larger));
    misses = 0;
  }
  // A width never changes, since a track may have to be built from it again. All share NO_LETTERS.
  if (unit > 0 && Number.isNaN(letters[unit])) letters[unit] = width;
  return letters;
}
