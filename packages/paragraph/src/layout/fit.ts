// Breaks one paragraph into lines, and stacks them.
import type { FittedLine } from '../prepare/edges.js';
import type { Paragraph } from '../prepare/paragraphs.js';
import { LinesBesideExclusions } from './beside-exclusions.js';
import type { Column, Place, Room } from './column.js';
import { fitPart } from './fit-part.js';
import { type Extent, lineExtents } from './heights.js';
import type { LayoutOptions } from './types.js';

/** A paragraph's lines. Where all lines are alike, it serves again when text above it changes. */
export interface FittedParagraph<Style = unknown> {
  paragraph: Paragraph<Style>;
  lines: readonly FittedLine[];
  extents: readonly Extent[];
  /** The top of each line, from that of the paragraph. */
  tops: readonly number[];
  lineCount: number;
  height: number;
  /** The room of each of the first lines, as far down as something is excluded. */
  rooms: readonly Room[];
  /** The place that it was fitted for, unless any place among uniform lines would do. */
  place: Place | undefined;
}

export function fitParagraph<Style>(
  paragraph: Paragraph<Style>,
  options: LayoutOptions,
  column: Column,
  place: Place,
): FittedParagraph<Style> {
  const { content, end } = paragraph;
  const beside =
    place.top < column.clearFrom
      ? new LinesBesideExclusions(paragraph, options, column, place)
      : undefined;
  const rooms = beside?.rooms ?? [];
  const start = beside ? beside.rest : paragraph.start;
  let lines = beside?.lines ?? [];
  if (start !== undefined) {
    // No line but the last is empty, so a paragraph cannot use more widths than this.
    const widths = column.widthsFrom(place.line + lines.length, end - start + 2);
    const rest = fitPart(content, { start, end }, options, widths);
    lines = beside ? lines.concat(rest) : rest;
  }

  const extents = lineExtents(content, lines, options.lineHeight);
  let bottom = 0;
  const tops = extents.map(({ height }, index) => {
    const top = index < rooms.length ? rooms[index].top - place.top : bottom;
    bottom = top + height;
    return top;
  });
  return {
    paragraph,
    lines,
    extents,
    tops,
    lineCount: lines.length,
    height: bottom,
    rooms,
    place: column.isUniformFrom(place) ? undefined : { ...place },
  };
}
