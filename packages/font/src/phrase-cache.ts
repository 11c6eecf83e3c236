import type { Plan, ShapingEngine } from './engine.js';
import type { GlyphStore } from './glyph-store.js';
import { Glyph } from './glyphs.js';
import { TextMap } from './text-map.js';

/** Short texts, each shaped with nothing around it. That needs no proof, and serves in any font. */
export class PhraseCache {
  readonly #entries = new TextMap();
  /** By UTF-16 unit, which bounds it. */
  readonly #letters = new Map<number, number>();

  constructor(
    private readonly engine: ShapingEngine,
    private readonly plan: Plan,
    private readonly store: GlyphStore,
  ) {}

  get byteLength(): number {
    return this.#entries.byteLength;
  }

  /** The first of a text's entries. The others follow it. */
  entryOf(text: string): number {
    const known = this.#entries.get(text);
    if (known !== undefined) return known;
    const shaped = this.engine.shape(text, { start: 0, end: text.length }, this.plan);
    return this.#entries.set(text, this.store.add(shaped));
  }

  /** The entry of one letter. If no lookup names it, and it is not upright, it needs no shaping. */
  entryOfLetter(unit: number, isNamed: boolean): number {
    let entry = this.#letters.get(unit);
    if (entry !== undefined) return entry;
    const text = String.fromCharCode(unit);
    if (isNamed || this.plan.isUpright) entry = this.entryOf(text);
    else {
      const { face } = this.plan;
      const rows = new Int32Array(Glyph.Size);
      rows[Glyph.Id] = face.nominalGlyph(unit) as number;
      rows[Glyph.Advance] = face.advance(rows[Glyph.Id]);
      entry = this.store.add({ text, start: 0, end: 1, rows, from: 0, to: rows.length });
    }
    this.#letters.set(unit, entry);
    return entry;
  }
}
