// Breaks one paragraph into lines, and stacks them.
import { withOptions } from '@layout/core';
import { lineSegments } from '@layout/linebreak';
import type { Content } from '../prepare/content.js';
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
  /** With the room before it and after it. */
  height: number;
  /** The room of each of the first lines, as far down as something is excluded. */
  rooms: readonly Room[];
  /** The place that it was fitted for, unless any place among uniform lines would do. */
  place: Place | undefined;
}

/** The options of the layout, with those that a paragraph has of its own. */
export function optionsFor({ style }: Paragraph, options: LayoutOptions): LayoutOptions {
  if (!style) return options;
  const { inset = 0, align } = style;
  return withOptions(options, {
    indent: inset + (style.indent ?? options.indent ?? 0),
    hangingIndent: inset + (style.hangingIndent ?? options.hangingIndent ?? 0),
    justify: align ? align === 'justify' : options.justify,
    lineHeight: style.lineHeight ?? options.lineHeight,
    lineSpacing:
      style.lineSpacing ?? (style.lineHeight === undefined ? options.lineSpacing : undefined),
  });
}

/** Under `alignLast: 'justify'`, a line before a hard break fills its room too. */
function justifyIfLast({ breakable }: Content, line: FittedLine): FittedLine {
  if (!line.last || line.justified || line.width >= line.room || line.room === Infinity)
    return line;
  const widthOf = (each: FittedLine): number =>
    lineSegments(breakable, each).reduce((sum, { width }) => sum + width, 0);
  const justified = { ...line, justified: true };
  return widthOf(justified) > widthOf(line) ? justified : line;
}

/** Whether a place is like any other for a paragraph. Ruby at the very top has no line above to take room from. */
export function isAnyPlace(place: Place, { content }: Paragraph, column: Column): boolean {
  return column.isUniformFrom(place) && (place.line > 0 || content.rubies.length === 0);
}

export function fitParagraph<Style>(
  paragraph: Paragraph<Style>,
  common: LayoutOptions,
  column: Column,
  place: Place,
): FittedParagraph<Style> {
  const { content, end, style } = paragraph;
  const options = optionsFor(paragraph, common);
  let bottom = style?.spaceBefore ?? 0;
  const top = place.top + bottom;
  const beside =
    top < column.clearFrom
      ? new LinesBesideExclusions(paragraph, options, column, { ...place, top })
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

  if (options.alignLast === 'justify') lines = lines.map((line) => justifyIfLast(content, line));

  const extents = lineExtents(content, lines, options, place.line === 0);
  const tops = extents.map(({ height }, index) => {
    const lineTop = index < rooms.length ? rooms[index].top - place.top : bottom;
    bottom = lineTop + height;
    return lineTop;
  });
  return {
    paragraph,
    lines,
    extents,
    tops,
    lineCount: lines.length,
    height: bottom + (style?.spaceAfter ?? 0),
    rooms,
    place: isAnyPlace(place, paragraph, column) ? undefined : { ...place },
  };
}

/** The widest line of some paragraphs at a `width`, with their own indents, if no word is cut. */
export function widestLine(paragraphs: readonly Paragraph[], width: number): number {
  let widest = 0;
  for (const paragraph of paragraphs) {
    const options = optionsFor(paragraph, { width, overflow: 'keep' });
    for (const line of fitPart(paragraph.content, paragraph, options, width)) {
      widest = Math.max(widest, line.indent + line.width);
    }
  }
  return widest;
}
