// The joins at which justified Arabic grows: https://www.w3.org/TR/alreq/#h_justification_kashida
import type { ShapedGlyph } from '@layout/core';
import type { Shaping } from './shape.js';

/** A join grows by up to this many ems before any space does. A longer one would stand out. */
const MOST_EMS = 1;
const BETWEEN_WORDS = /[^\p{L}\p{M}\p{Cf}]/u;

export interface Kashida {
  tatweel: ShapedGlyph;
  most: number;
}

/** By offset. The font has chosen them, at most one in a word. */
export function findKashidas(text: string, { runs }: Shaping): Map<number, Kashida> {
  const kashidas = new Map<number, Kashida>();
  let last: number | undefined;
  for (const { shaped, size, start } of runs) {
    for (const tatweel of shaped.kashidas?.() ?? []) {
      // A word in two fonts is shaped in two parts, and each offers a join.
      if (
        last !== undefined &&
        last < start &&
        !BETWEEN_WORDS.test(text.slice(last, tatweel.cluster))
      )
        continue;
      kashidas.set((last = tatweel.cluster), { tatweel, most: MOST_EMS * size });
    }
  }
  return kashidas;
}
