import { LayoutError } from '@layout/core';
import { Break } from '../break-kind.js';
import type { Settings } from './options.js';

function checked(width: number): number {
  if (typeof width === 'number' && width >= 0 && width < Infinity) return width;
  throw new LayoutError(
    'INVALID_MEASUREMENT',
    `the measurer must return a finite number of at least 0, got ${String(width)}`,
  );
}

/** Measures the parts of one text, and checks what a caller's measurer says. */
export class Ruler {
  /** See `Measured`. */
  readonly clusterPositions: Float64Array | undefined;
  readonly #text: string;
  readonly #settings: Settings;
  readonly #marks: Uint8Array;
  #hyphenWidth: number | undefined;

  constructor(text: string, settings: Settings, marks: Uint8Array) {
    this.#text = text;
    this.#settings = settings;
    this.#marks = marks;
    this.clusterPositions = settings.inCells ? undefined : new Float64Array(text.length);
  }

  width(start: number, end: number): number {
    return checked(this.#settings.measurer.measure(this.#text, start, end));
  }

  /** Measures a fragment that starts at `left`, and its clusters in case it has to be cut. */
  fragmentWidth(start: number, end: number, left: number): number {
    if (start === end) return 0;
    const width = this.width(start, end);
    const positions = this.clusterPositions;
    if (positions === undefined) return width;

    let sum = 0;
    let cluster = start;
    for (let offset = start + 1; offset < end; offset++) {
      if (this.#marks[offset] === Break.InCluster) continue;
      positions[offset] = sum += this.width(cluster, offset);
      cluster = offset;
    }
    if (cluster === start) return width;
    // Kerning and ligatures make a word differ from the sum of its clusters. All share that.
    sum += this.width(cluster, end);
    const scale = sum > 0 ? width / sum : 0;
    for (let offset = start + 1; offset < end; offset++) {
      positions[offset] = left + positions[offset] * scale;
    }
    return width;
  }

  hyphenWidth(offset: number): number {
    const { measurer } = this.#settings;
    if (measurer.measureHyphen) return checked(measurer.measureHyphen(this.#text, offset));
    return (this.#hyphenWidth ??= checked(measurer.measure('-', 0, 1)));
  }

  /** Measures the space at `offset`, with a caller's measurer. */
  spaceWidth(offset: number): number {
    return ((this.clusterPositions as Float64Array)[offset] = this.width(offset, offset + 1));
  }

  /** The width of a space that is not in the text. */
  plainSpaceWidth(): number {
    return checked(this.#settings.measurer.measure(' ', 0, 1));
  }
}
