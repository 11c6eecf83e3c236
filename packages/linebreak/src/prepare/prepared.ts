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
  /** Whether every line shows its span of the source as it is, hyphens and justification aside. */
  verbatim: boolean;
  /** Cells are counted again when a fragment must be cut. */
  cells: Measurer | undefined;
  /**
   * A caller's measurer is not called again. By offset, this has the position of each cluster
   * inside a fragment, and the width of each space between fragments.
   */
  clusterPositions: Float64Array | undefined;
}

/** The width of the clusters from `start` to `end` within one fragment. */
export function partWidth(measured: Measured, index: number, start: number, end: number): number {
  const { starts, ends, lefts, rights } = measured.fragments;
  const isWhole = start === starts[index] && end === ends[index];
  if (measured.cells && !isWhole) return measured.cells.measure(measured.text, start, end);
  const positions = measured.clusterPositions as Float64Array;
  return (
    (end === ends[index] ? rights[index] : positions[end]) -
    (start === starts[index] ? lefts[index] : positions[start])
  );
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
