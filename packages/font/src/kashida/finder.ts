import type { ShapedGlyph } from '@layout/core';
import type { Plan, ShapingEngine } from '../engine.js';
import type { OpenTypeFace } from '../face.js';
import { Glyph } from '../glyphs.js';
import type { Item } from '../items.js';
import { rankOfJoin } from './priority.js';
import { Tatweel } from './tatweel.js';

const SPACE = /\s/;

/** Finds the join of each word at which it is best stretched. */
export class KashidaFinder {
  readonly #engine: ShapingEngine;
  readonly #tatweels = new Map<OpenTypeFace, Tatweel | undefined>();

  constructor(engine: ShapingEngine) {
    this.#engine = engine;
  }

  /** The items are of a text that runs from right to left. */
  find(text: string, items: readonly Item[]): ShapedGlyph[] {
    const kashidas: ShapedGlyph[] = [];
    let last: { offset: number; bestRank: number } | undefined;
    for (const item of items) {
      for (const kashida of this.#placesIn(text, item)) {
        const offset = kashida.cluster;
        const rank = rankOfJoin(text, offset);
        if (rank === Infinity) continue;
        if (!last || SPACE.test(text.slice(last.offset, offset))) {
          kashidas.push(kashida);
          last = { offset, bestRank: rank };
        } else {
          // Of two joins that are equally good, the one nearer to the word's end is taken.
          if (rank <= last.bestRank) kashidas[kashidas.length - 1] = kashida;
          last = { offset, bestRank: Math.min(rank, last.bestRank) };
        }
      }
    }
    return kashidas;
  }

  /** A tatweel for each join that can take one. */
  #placesIn(text: string, item: Item): ShapedGlyph[] {
    const { face, script, isUpright } = item;
    if (script?.code !== 'Arab' || isUpright) return [];
    const plan: Plan = { face, script, direction: 'rtl', isSpaced: false, isUpright };
    if (!this.#tatweels.has(face)) this.#tatweels.set(face, Tatweel.of(this.#engine, plan));
    const tatweel = this.#tatweels.get(face);
    if (!tatweel) return [];

    const { id, advance } = tatweel;
    const { rows } = this.#engine.shape(text, item, plan);
    const places: ShapedGlyph[] = [];
    for (let row = Glyph.Size; row < rows.length; row += Glyph.Size) {
      const cluster = rows[row + Glyph.Cluster];
      const startsCluster = cluster !== rows[row - Glyph.Size + Glyph.Cluster];
      if (startsCluster && rows[row + Glyph.TakesTatweel] && tatweel.fitsBefore(rows, row)) {
        places.push({ face, id, cluster, advance, xOffset: 0, yOffset: 0 });
      }
    }
    return places;
  }
}
