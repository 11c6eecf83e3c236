import type { GlyphSet } from './contexts.js';
import { append } from './lookups.js';

/** A font for Korean lists all its syllables, and a table of those is much quicker to fill than a map. */
const LONG_SET = 4096;

/** Finds the sets that hold a glyph. */
export class SetIndex {
  readonly #short = new Map<number, GlyphSet[]>();
  readonly #long: { set: GlyphSet; members: Uint8Array }[] = [];

  add(set: GlyphSet): void {
    if (typeof set === 'number') append(this.#short, set, set);
    else if (set.length < LONG_SET) for (const glyph of set) append(this.#short, glyph, set);
    else {
      const members = new Uint8Array(0x10000);
      for (let index = 0; index < set.length; index++) members[set[index]] = 1;
      this.#long.push({ set, members });
    }
  }

  setsWith(glyph: number): GlyphSet[] {
    const sets = this.#short.get(glyph)?.slice() ?? [];
    for (const { set, members } of this.#long) if (members[glyph]) sets.push(set);
    return sets;
  }
}
