// The two sources of widths: a measurer that is asked word by word, and text that is measured already.
import { checkMeasurement as checked, type Clusters, type Measurer, type Span } from '@layout/core';
import type { Glue } from '../fit/glue.js';
import { type Expansions, GrowingGlue } from '../fit/growth.js';
import { type Marks, Trait } from '../tailor/marks.js';
import type { MeasuredText } from './measured-text.js';
import type { TabStops } from './own-tabs.js';

/** The widths of a text that the caller has shaped. */
export interface Measurements {
  /** The width of each UTF-16 unit. Kerning may make one negative. */
  advances: ArrayLike<number>;
  /** The width of what is not in the text at `offset`: a hyphen, a respelling, or a tab's space. */
  measureAdded(added: string, offset: number): number;
  /** How much wider than its advances a span is when it is shaped as a line by itself. */
  reshape?(start: number, end: number): number;
  /** Where a justified line may grow besides its spaces. It is asked often, and only then. */
  expansions?(): Expansions | undefined;
  /** The tabs that have stops of their own. */
  tabStops?: TabStops;
  /** The text's clusters, if you have found them already. */
  clusters?: Clusters;
}

export interface Ruler extends Omit<Measurements, 'advances' | 'clusters' | 'tabStops'> {
  /** Whether widths are terminal cells, which cannot shrink or be divided. */
  readonly inCells?: boolean;
  /** The glue of a span, if more than its spaces may grow. */
  glueOf?(text: MeasuredText, span: Span): Glue | undefined;
  /**
   * Sets the positions after `start`, up to the next break or unmeasured unit, and returns where
   * that is. The units inside a cluster all get the position of its start.
   */
  placePiece(positions: number[], start: number): number;
}

export function rulerOfMeasurements(
  measurements: Measurements,
  { breaks, traits }: Marks,
  inCells: boolean,
): Ruler {
  const { advances } = measurements;
  return {
    measureAdded: (added, offset) => checked(measurements.measureAdded(added, offset)),
    inCells,
    reshape: measurements.reshape?.bind(measurements),
    expansions: measurements.expansions?.bind(measurements),
    glueOf(text, span) {
      const expansions = measurements.expansions?.();
      return expansions && new GrowingGlue(text, span, expansions);
    },
    placePiece(positions, offset) {
      let position = positions[offset];
      do {
        position += checked(advances[offset++], -Number.MAX_VALUE);
        positions[offset] = traits[offset] & Trait.InCluster ? positions[offset - 1] : position;
      } while (!breaks[offset] && !(traits[offset] & Trait.Unmeasured));
      return offset;
    },
  };
}

/**
 * The latest letters that each measurer has measured alone, in the slot that their low bits name. A
 * letter alone has one width wherever it came from, so what is known here never changes a result.
 */
const knownLetters = /* @__PURE__ */ new WeakMap<Measurer, WordRuler['letters']>();
const LETTER_SLOTS = 512;

/**
 * Any word may have to be cut later, so each cluster needs a position. Measuring them all would
 * take most of the time, so a word's clusters are measured only if its letters don't add up to it.
 */
export class WordRuler implements Ruler {
  readonly letters: { units: Int32Array; widths: Float64Array };
  #hyphenWidth: number | undefined;

  constructor(
    readonly marks: Marks,
    readonly measurer: Measurer,
    /** In cells a word is always the sum of its clusters, and need not be measured. */
    readonly inCells: boolean,
  ) {
    const known = knownLetters.get(measurer);
    this.letters = known ?? {
      units: new Int32Array(LETTER_SLOTS).fill(-1),
      widths: new Float64Array(LETTER_SLOTS),
    };
    if (!known) knownLetters.set(measurer, this.letters);
  }

  measureAdded(added: string, offset: number): number {
    const { measurer } = this;
    if (added !== '-') return checked(measurer.measure(added, 0, added.length));
    if (measurer.measureHyphen) return checked(measurer.measureHyphen(this.marks.text, offset));
    return (this.#hyphenWidth ??= checked(measurer.measure('-', 0, 1)));
  }

  placePiece(positions: number[], start: number): number {
    const { text, breaks, traits } = this.marks;
    const { units, widths } = this.letters;
    const { charCodeAt } = String.prototype;
    let end = start;
    let position = positions[start];
    let isLetters = !this.measurer.contextual;
    do {
      const unit = charCodeAt.call(text, end++);
      const slot = unit & (LETTER_SLOTS - 1);
      if (traits[end] & Trait.InCluster) isLetters = false;
      if (units[slot] !== unit && isLetters) {
        widths[slot] = checked(this.measurer.measure(String.fromCharCode(unit), 0, 1));
        units[slot] = unit;
      }
      positions[end] = position += widths[slot];
    } while (!(breaks[end] | (traits[end] & Trait.Unmeasured)));
    const isSum =
      isLetters && (this.inCells || addsUp(positions, start, end, this.#widthOf(start, end)));
    if (!isSum) this.#placeWords(positions, start, end);
    return end;
  }

  #placeWords(positions: number[], start: number, end: number): void {
    const { traits } = this.marks;
    // A space may vanish at a break, so it is measured apart from its word.
    const isSpace = (offset: number): number => traits[offset] & (Trait.Gap | Trait.Blank);
    for (let word = start, next = start + 1; word < end; word = next++) {
      while (next < end && !isSpace(word) && !isSpace(next)) next++;
      this.#placeClusters(positions, word, next);
    }
  }

  #widthOf(start: number, end: number): number {
    return checked(this.measurer.measure(this.marks.text, start, end));
  }

  #placeClusters(positions: number[], start: number, end: number): void {
    const left = positions[start];
    for (let cluster = start, next = start + 1; cluster < end; cluster = next++) {
      while (this.marks.traits[next] & Trait.InCluster) positions[next++] = positions[cluster];
      positions[next] = positions[cluster] + this.#widthOf(cluster, next);
    }
    if (this.inCells || end === start + 1) return;
    const width = this.#widthOf(start, end);
    if (addsUp(positions, start, end, width)) return;
    // Kerning and ligatures make a word differ from the sum of its clusters. All share that.
    const scale = width / (positions[end] - left || 1);
    for (let offset = start + 1; offset < end; offset++) {
      positions[offset] = left + (positions[offset] - left) * scale;
    }
    positions[end] = left + width;
  }
}

/** Whether the positions of `start` and `end` are `width` apart, but for rounding. */
function addsUp(positions: number[], start: number, end: number, width: number): boolean {
  return Math.abs(positions[end] - positions[start] - width) <= positions[end] * 1e-13;
}
