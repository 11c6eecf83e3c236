// A line box (https://www.w3.org/TR/css-inline-3/#line-boxes) is the one owner of what is on a line.
// Runs, glyph runs, carets, selections and the display list only read it.
import type { Direction } from '@layout/core';
import type { Content } from '../prepare/content.js';
import type { FittedLine } from '../prepare/edges.js';
import { clustersOf, type LineClusters } from './clusters.js';
import { textsOf } from './ellipsis.js';
import { glyphsOf, type LineGlyphs } from './glyphs.js';
import { type Item, itemsOf } from './items.js';
import { leadersOf } from './leaders.js';
import { withMarker } from './marker.js';
import { readingsOf } from './readings.js';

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
  /** From left to right, and then the overlays. */
  readonly items: readonly Item<Style>[];
  #clusters: LineClusters | undefined;
  #glyphs: LineGlyphs | undefined;

  constructor(
    private readonly content: Content<Style>,
    private readonly line: FittedLine,
    readonly frame: LineFrame,
  ) {
    const texts = textsOf(content, line);
    const items = itemsOf(texts, line, frame.direction);
    this.items = withMarker(items, texts[0], frame);
    if (content.tabs)
      this.items = this.items.concat(leadersOf(items, line.indent, frame.direction));
    if (content.rubies.length > 0)
      this.items = this.items.concat(readingsOf(items, content.rubies));
  }

  get clusters(): LineClusters {
    return (this.#clusters ??= clustersOf(this.content, this.line, this.items, this.frame));
  }

  get glyphs(): LineGlyphs {
    return (this.#glyphs ??= glyphsOf(this.items));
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
