// Which characters stand upright in a line that runs down: https://www.unicode.org/reports/tr50/
import type { Clusters } from '@layout/core';
import type { ShapingEngine } from '../engine.js';
import type { OpenTypeFace } from '../face.js';
import { Glyph } from '../glyphs.js';
import type { Item } from '../items.js';
import { Orientation, unpackOrientations } from './orientations.generated.js';

const ENCLOSING_MARK = /\p{Enclosing_Mark}/u;

let orientations: Uint8Array | undefined;

/** Cuts items into parts that stand upright and parts that lie sideways. */
export class Orienter {
  readonly #orientations = (orientations ??= unpackOrientations());
  readonly #engine: ShapingEngine;
  /** Whether a face has a vertical form, by the code points that are Tr, which are few. */
  readonly #verticalForms = new Map<OpenTypeFace, Map<number, boolean>>();

  constructor(engine: ShapingEngine) {
    this.#engine = engine;
  }

  cut(text: string, items: Item[], clusters: Clusters): Item[] {
    const parts: Item[] = [];
    for (const { start, end, face, script } of items) {
      let part: Item | undefined;
      for (let offset = start, next; offset < end; offset = next) {
        next = clusters.inside ? Math.min(clusters.ceil(offset + 1), end) : offset + 1;
        const isUpright = this.#isUpright(text, offset, next, face);
        if (part?.isUpright === isUpright) part.end = next;
        else parts.push((part = { start: offset, end: next, face, script, isUpright }));
      }
    }
    return parts;
  }

  /** A cluster has the orientation of its first character, but is upright with an enclosing mark (3.2.1). */
  #isUpright(text: string, start: number, end: number, face: OpenTypeFace): boolean {
    const { charCodeAt } = String.prototype;
    let first = charCodeAt.call(text, start);
    if (end - start > 1) {
      if (ENCLOSING_MARK.test(text.slice(start, end))) return true;
      first = text.codePointAt(start) as number;
    }
    const orientation = this.#orientations[first];
    // Without a vertical form, Tu falls back to upright, and Tr to sideways.
    if (orientation === Orientation.Tr) return this.#hasVerticalForm(face, first);
    return orientation !== Orientation.R;
  }

  #hasVerticalForm(face: OpenTypeFace, codePoint: number): boolean {
    let known = this.#verticalForms.get(face);
    if (!known) this.#verticalForms.set(face, (known = new Map<number, boolean>()));
    let hasForm = known.get(codePoint);
    if (hasForm === undefined) {
      hasForm = this.#glyphOf(face, codePoint, true) !== this.#glyphOf(face, codePoint, false);
      known.set(codePoint, hasForm);
    }
    return hasForm;
  }

  #glyphOf(face: OpenTypeFace, codePoint: number, isUpright: boolean): number {
    const text = String.fromCodePoint(codePoint);
    const plan = { face, script: undefined, direction: 'ltr', isSpaced: false, isUpright } as const;
    return this.#engine.shape(text, { start: 0, end: text.length }, plan).rows[Glyph.Id];
  }
}
