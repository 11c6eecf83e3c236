import { firstIndex, type Span } from '@layout/core';
import type { Content } from '../prepare/content.js';
import type { Paragraph } from '../prepare/paragraphs.js';

/**
 * The user's text, as a list of paragraphs. Those of a layout share one content. Those of a document
 * each have their own, whose offsets count from that paragraph's start.
 */
export class Source<Style = unknown> {
  readonly length: number;
  /** The user's offset of each paragraph. */
  readonly starts: readonly number[];

  constructor(readonly paragraphs: readonly Paragraph<Style>[]) {
    let length = 0;
    this.starts = paragraphs.map(({ start, next }) => {
      const offset = length;
      length += next - start;
      return offset;
    });
    this.length = length;
  }

  /** The index of the paragraph that holds `offset`. */
  indexAt(offset: number): number {
    const { starts } = this;
    return firstIndex(starts.length - 1, (index) => starts[index + 1] > offset);
  }

  /** The whole paragraphs that a range is in, with their terminators. */
  paragraphsAround({ start, end }: Span): Span {
    const last = this.indexAt(Math.max(start, end - 1));
    return { start: this.starts[this.indexAt(start)], end: this.starts[last + 1] ?? this.length };
  }

  /** What turns an offset in a paragraph's content into the user's. */
  shiftOf(index: number): number {
    return this.starts[index] - this.paragraphs[index].start;
  }

  contentAt(offset: number): { content: Content<Style>; shift: number } {
    const index = this.indexAt(offset);
    return { content: this.paragraphs[index].content, shift: this.shiftOf(index) };
  }

  /** The start of the cluster that holds `offset`. */
  clusterStart(offset: number): number {
    const { content, shift } = this.contentAt(offset);
    return shift + content.clusters.floor(offset - shift);
  }

  slice(start: number, end: number): string {
    let text = '';
    for (start = Math.max(start, 0), end = Math.min(end, this.length); start < end;) {
      const { content, shift } = this.contentAt(start);
      const part = content.text.slice(start - shift, end - shift);
      text += part;
      start += part.length;
    }
    return text;
  }
}
