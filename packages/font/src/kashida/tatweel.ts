// A font's tatweel, and whether a join has its shape. HarfBuzz says only that the font's rules allow one.
import type { GlyphBox } from '@layout/core';
import type { Plan, ShapingEngine } from '../engine.js';
import type { OpenTypeFace } from '../face.js';
import { Glyph } from '../glyphs.js';
import { sectionOf } from './section.js';

/** A tatweel between two behs. */
const AT_A_JOIN = '\u0628\u0640\u0628';
/** A step of less than this much of an em does not show. */
const MAX_STEP = 0.01;
/** How far inside its edge a glyph is looked at, in font units. */
const INSET = 0.5;
/** How many places in an em are looked at, along the tatweel. */
const SAMPLES_PER_EM = 500;
const MAX_REMEMBERED = 4096;

export class Tatweel {
  readonly #fits = new Map<string, boolean>();
  /** How far the level stroke reaches past each edge. Where it ends in a notch, that is negative. */
  readonly #overhang: { left: number; right: number };

  private constructor(
    readonly face: OpenTypeFace,
    readonly id: number,
    readonly advance: number,
    private readonly ink: GlyphBox,
  ) {
    this.#overhang = { left: -this.#endOfStroke(-1), right: this.#endOfStroke(1) - advance };
  }

  /** Gives nothing unless it is one level stroke, as long as its advance, whose copies can overlap unseen. */
  static of(engine: ShapingEngine, plan: Plan): Tatweel | undefined {
    const { face } = plan;
    const { rows } = engine.shape(AT_A_JOIN, { start: 1, end: 2 }, plan);
    const [id, advance] = [rows[Glyph.Id], rows[Glyph.Advance]];
    const isMoved = rows[Glyph.XOffset] !== 0 || rows[Glyph.YOffset] !== 0;
    if (rows.length !== Glyph.Size || id === 0 || advance <= 0 || isMoved) return undefined;
    const tatweel = new Tatweel(face, id, advance, face.uprightBounds(id));
    return tatweel.#overhang.left + tatweel.#overhang.right >= 0 ? tatweel : undefined;
  }

  /** Follows the stroke from the tatweel's middle, for as long as it is level. */
  #endOfStroke(direction: 1 | -1): number {
    const step = direction * Math.ceil(this.face.unitsPerEm / SAMPLES_PER_EM);
    // The steps are counted from the edge, so that one of them ends exactly there.
    const edge = direction > 0 ? this.advance : 0;
    let x = edge - step * Math.ceil(this.advance / 2 / Math.abs(step));
    while (this.#continues(this.id, x + step - direction * INSET, 0)) x += step;
    return x;
  }

  /** Whether the clusters on both sides of the join before a row end in this stroke. */
  fitsBefore(rows: Int32Array, row: number): boolean {
    // A letter's stroke may start anywhere under the tatweel's overhang, and must fill its notch.
    const takesOver = (first: number, step: 1 | -1, overhang: number): boolean =>
      [Math.min(overhang, 0), overhang / 2, overhang].some(
        (depth) => depth <= overhang && this.#meets(rows, first, step, depth),
      );
    const { left, right } = this.#overhang;
    return takesOver(row - Glyph.Size, -1, right) && takesOver(row, 1, left);
  }

  /** Whether a cluster has the stroke at `depth` inside its edge. A step forwards in the rows is to the left. */
  #meets(rows: Int32Array, first: number, step: 1 | -1, depth: number): boolean {
    const cluster = rows[first + Glyph.Cluster];
    let distance = -depth - INSET;
    for (let row = first; rows[row + Glyph.Cluster] === cluster; row += step * Glyph.Size) {
      const advance = rows[row + Glyph.Advance];
      const fromPen = step > 0 ? distance + advance : -distance;
      const x = fromPen - rows[row + Glyph.XOffset];
      if (this.#continues(rows[row + Glyph.Id], x, rows[row + Glyph.YOffset])) return true;
      distance += advance;
    }
    return false;
  }

  /** Whether a glyph that is raised by `rise` has this stroke at `x`. */
  #continues(glyph: number, x: number, rise: number): boolean {
    const key = `${glyph} ${x} ${rise}`;
    let fits = this.#fits.get(key);
    if (fits === undefined) {
      const { face, ink } = this;
      const isLevel = (own: number, other: number): boolean =>
        Math.abs(other + rise - own) <= MAX_STEP * face.unitsPerEm;
      fits = sectionOf(face, glyph, x).some(
        ({ bottom, top }) => isLevel(ink.bottom, bottom) && isLevel(ink.top, top),
      );
      if (this.#fits.size >= MAX_REMEMBERED) this.#fits.clear();
      this.#fits.set(key, fits);
    }
    return fits;
  }
}
