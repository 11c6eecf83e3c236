import { LayoutError } from '@layout/core';
import type { Measurer } from '@layout/core';
import { Trait } from '../marks.js';
import type { Track } from '../track.js';
import type { Workspace } from '../workspace.js';
import type { Settings } from './options.js';

/** What we know of one measurer. */
interface Letters {
  /** The width of each code unit that it has measured alone, and NaN for the rest. */
  widths: Float64Array;
  /** How much text it has been given. Its table grows only once that pays. */
  unitsSeen: number;
}

/** A letter's width counts only for a word whose own width confirms it. */
const knownLetters = /* @__PURE__ */ new WeakMap<Measurer, Letters>();

function letterWidthsOf(measurer: Measurer, length: number, unitBits: number): Float64Array {
  let letters = knownLetters.get(measurer);
  if (!letters)
    knownLetters.set(measurer, (letters = { widths: Float64Array.of(NaN), unitsSeen: 0 }));
  if (
    !measurer.contextual &&
    unitBits >= letters.widths.length &&
    (letters.unitsSeen += length) > unitBits / 8
  ) {
    letters.widths = new Float64Array(2 ** (32 - Math.clz32(unitBits))).fill(NaN);
  }
  return letters.widths;
}

function checked(width: number): number {
  if (typeof width === 'number' && width >= 0 && width < Infinity) return width;
  throw new LayoutError(
    'INVALID_MEASUREMENT',
    `the measurer must return a finite number of at least 0, got ${String(width)}`,
  );
}

/**
 * Measures the parts of one text, and checks what a caller's measurer says.
 *
 * Any word may have to be cut later, so each cluster needs a position. Measuring them all would take
 * most of the time: a word's clusters are measured only if its letters don't add up to it.
 */
export class Ruler {
  readonly letterWidths: Float64Array;
  readonly text: string;
  readonly #settings: Settings;
  readonly #units: Uint16Array;
  readonly #track: Track;

  constructor(text: string, settings: Settings, { units, unitBits }: Workspace, track: Track) {
    this.letterWidths = letterWidthsOf(settings.measurer, text.length, unitBits);
    this.text = text;
    this.#settings = settings;
    this.#units = units;
    this.#track = track;
  }

  width(start: number, end: number, text = this.text): number {
    return checked(this.#settings.measurer.measure(text, start, end));
  }

  /** Whether the positions of `start` and `end` are `width` apart. */
  agrees(start: number, end: number, width = this.width(start, end)): boolean {
    const { positions } = this.#track;
    return Math.abs(positions[end] - positions[start] - width) <= positions[end] * 1e-13;
  }

  /** Measures the hyphen that is added at `offset` when a line starts at `next`. */
  measureHyphen(offset: number, next: number): void {
    const track = this.#track;
    const { measurer } = this.#settings;
    if (measurer.measureHyphen === undefined) {
      track.hyphenWidth ||= this.width(0, 1, '-');
    } else {
      const width = checked(measurer.measureHyphen(this.text, offset));
      (track.hyphenWidths ??= new Float64Array(this.text.length))[next] = width;
      track.hyphenWidth = Math.max(track.hyphenWidth, width);
    }
  }

  /** Sets the positions after `start` up to `end`: of a word, or of one space. */
  place(start: number, end: number): void {
    const { marks, positions } = this.#track;
    const { letterWidths } = this;
    const units = this.#units;
    for (let offset = start; offset < end; offset++) {
      const isKnown = units[offset] < letterWidths.length && !(marks[offset] & Trait.InCluster);
      positions[offset + 1] = positions[offset] + (isKnown ? letterWidths[units[offset]] : NaN);
    }
    // In cells, a word is always the sum of its clusters.
    const { inCells } = this.#settings;
    if (inCells && positions[end] >= 0) return;
    const width = inCells ? 0 : this.width(start, end);
    if (this.agrees(start, end, width)) return;

    for (let cluster = start, next = start + 1; cluster < end; cluster = next++) {
      while (marks[next] & Trait.InCluster) positions[next++] = positions[cluster];
      const isWhole = !inCells && next - cluster === end - start;
      const clusterWidth = isWhole ? width : this.width(cluster, next);
      if (next - cluster === 1) letterWidths[units[cluster]] = clusterWidth;
      positions[next] = positions[cluster] + clusterWidth;
    }
    if (inCells || this.agrees(start, end, width)) return;
    // Kerning and ligatures make a word differ from the sum of its clusters. All share that.
    const left = positions[start];
    const scale = width / (positions[end] - left || 1);
    for (let offset = start + 1; offset < end; offset++) {
      positions[offset] = left + (positions[offset] - left) * scale;
    }
    positions[end] = left + width;
  }
}
