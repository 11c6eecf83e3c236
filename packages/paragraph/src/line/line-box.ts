// A line box (https://www.w3.org/TR/css-inline-3/#line-boxes) is the one owner of what is on a line.
// Runs, glyph runs, carets, selections and the display list only read it.
import type { Direction } from '@layout/core';
import type { Content } from '../prepare/content.js';
import type { FittedLine } from '../prepare/edges.js';
import { clustersOf, type LineClusters } from './clusters.js';
import { glyphsOf, type LineGlyphs } from './glyphs.js';
import { type Item, itemsOf } from './items.js';
import { LineText } from './line-text.js';
import { withMarker } from './marker.js';

/** What a line box must know of what is round it. */
export interface LineFrame {
  /** That of its paragraph. */
  direction: Direction;
  /** The end of the spaces that hang after it. */
  hangingEnd: number;
  /** A list's marker, and the edge that it hangs before, from the line's left. */
  marker: { text: string; edge: number } | undefined;
}

/**
 * Its places count from the line's own left edge and baseline, and its offsets are those of its
 * content. So it serves wherever the line moves to. Clusters and glyphs are found on first need.
 */
export class LineBox<Style = unknown> {
  readonly text: LineText<Style>;
  /** From left to right. */
  readonly items: readonly Item<Style>[];
  #clusters: LineClusters | undefined;
  #glyphs: LineGlyphs | undefined;

  constructor(
    content: Content<Style>,
    line: FittedLine,
    readonly frame: LineFrame,
  ) {
    this.text = new LineText(content, line);
    this.items = withMarker(itemsOf(this.text, frame.direction), this.text, frame);
  }

  get clusters(): LineClusters {
    const { direction, hangingEnd } = this.frame;
    return (this.#clusters ??= clustersOf(this.text, this.items, direction, hangingEnd));
  }

  get glyphs(): LineGlyphs {
    return (this.#glyphs ??= glyphsOf(this.text, this.items));
  }
}

/** At up to 100 bytes for each unit, this is about 13 MB, or some dozens of screens. */
const MAX_KEPT_UNITS = 2 ** 17;
/** What a box takes before it has any text, in the same measure. */
const UNITS_PER_BOX = 16;

/** The boxes of one layout or document. When they grow too many, all are dropped. */
export class LineBoxes<Style = unknown> {
  /** Weak, so that a document's boxes go with the paragraphs that it has replaced. */
  #boxes: WeakMap<FittedLine, LineBox<Style>> | undefined;
  #units = 0;

  of(content: Content<Style>, line: FittedLine, frame: LineFrame): LineBox<Style> {
    let box = this.#boxes?.get(line);
    // With no width to fill, an edit elsewhere can move an aligned line away from its marker.
    if (box && box.frame.marker?.edge === frame.marker?.edge) return box;
    if (!this.#boxes || this.#units > MAX_KEPT_UNITS)
      [this.#boxes, this.#units] = [new WeakMap(), 0];
    this.#boxes.set(line, (box = new LineBox(content, line, frame)));
    this.#units += line.end - line.start + UNITS_PER_BOX;
    return box;
  }
}
