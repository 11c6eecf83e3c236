// Where letters join or are reordered, pairs cannot serve. But most words of a text have come
// before, so it pays to shape each once.
//
// A word is taken with the space before it, and shaped with the space after it. This is exact in any
// text where no rule can reach across a space or change the one after a word, which the font's lookups
// tell (`rules/spaces.ts`). HarfBuzz's unsafe-to-concat flags would not: they miss a chained rule
// whose input fails to match.
import type { Plan, ShapingEngine } from './engine.js';
import { type GlyphStore, writeRun } from './glyph-store.js';
import { Glyph } from './glyphs.js';
import { dependsOnOtherMarks } from './rules/normalization.js';
import type { SpaceRules } from './rules/spaces.js';
import { TextMap } from './text-map.js';

/** A longer one would hardly come again. */
const MAX_WORD_LENGTH = 48;

export class WordCache {
  /** The first entry of each word, by the word with the spaces on both sides that it has. */
  readonly #entries = new TextMap();

  constructor(
    private readonly engine: ShapingEngine,
    private readonly plan: Plan,
    private readonly store: GlyphStore,
    private readonly rules: SpaceRules,
  ) {}

  get byteLength(): number {
    return this.#entries.byteLength;
  }

  /** Writes the entry of each unit of a text, and says whether it could. */
  write(text: string, entries: Uint32Array): boolean {
    if (this.rules.mayCross(text)) return false;
    const misses: { start: number; end: number; key: string }[] = [];
    for (let start = 0, end; start < text.length; start = end) {
      end = text.indexOf(' ', start + 1);
      if (end < 0) end = text.length;
      if (end - start > MAX_WORD_LENGTH) return false;
      const key = text.slice(start, end + 1);
      const first = this.#entries.get(key);
      if (first === undefined) misses.push({ start, end, key });
      else writeRun(entries, start, end, first);
    }
    if (misses.length === 0) return true;

    this.#add([...new Set(misses.map(({ key }) => key))]);
    return misses.every(({ start, end, key }) => {
      const first = this.#entries.get(key);
      if (first !== undefined) writeRun(entries, start, end, first);
      return first !== undefined;
    });
  }

  /** A call of HarfBuzz costs as much as a dozen letters, so the new words of a text go in one. */
  #add(keys: string[]): void {
    const words = keys.map((key) => (key.length > 1 && key.endsWith(' ') ? key.slice(0, -1) : key));
    const text = words.slice(0, -1).join('') + keys[keys.length - 1];
    const { rows } = this.engine.shape(text, { start: 0, end: text.length }, this.plan);
    for (let index = 0, start = 0, from = 0; index < words.length; index++) {
      const end = start + words[index].length;
      let to = from;
      for (; to < rows.length && rows[to + Glyph.Cluster] < end; to += Glyph.Size) {
        // HarfBuzz counts syllables in fifteens, and gives a broken one no dotted circle if the last
        // broken one had the same number. So from here on, words depend on what came before.
        if (this.rules.dottedCircles.has(rows[to + Glyph.Id])) return;
      }
      // A shaper may have made one cluster of a word's end and the space after it.
      if (end < text.length && rows[to + Glyph.Cluster] !== end) return;
      if (dependsOnOtherMarks(words[index], this.plan.script)) return;
      this.#entries.set(keys[index], this.store.add({ text, start, end, rows, from, to }));
      start = end;
      from = to;
    }
  }
}
