import { LayoutError } from '@layout/core';
import type { Measurer } from '@layout/core';
import type { Fragments } from '../fragments.js';

/** A text whose breaks are found and whose parts are measured. It serves any number of widths. */
export interface PreparedText {
  /** The least width at which nothing is cut or sticks out: that of the widest unbreakable piece. */
  readonly minContentWidth: number;
  /** The least width at which no line breaks but at a hard break. */
  readonly maxContentWidth: number;
}

/** What is inside a prepared text. */
export interface Measured {
  text: string;
  fragments: Fragments;
  /**
   * The first and last fragment of each paragraph, in pairs. Preserved trailing spaces lead to one
   * more, empty fragment after the last.
   */
  paragraphs: number[];
  widestPiece: number;
  widestParagraph: number;
  inCells: boolean;
  /** Measures whole clusters inside a fragment. It is never the caller's own measurer. */
  clusterMeasurer: Measurer;
}

/** Keeps the inside of a prepared text out of its users' reach. */
export class Prepared implements PreparedText {
  readonly #measured: Measured;
  readonly minContentWidth: number;
  readonly maxContentWidth: number;

  constructor(measured: Measured) {
    this.#measured = measured;
    this.minContentWidth = measured.widestPiece;
    this.maxContentWidth = measured.widestParagraph;
  }

  static open(prepared: PreparedText): Measured {
    if (prepared instanceof Prepared) return prepared.#measured;
    throw new LayoutError('INVALID_ARGUMENT', 'prepared must be a result of prepareText');
  }
}
