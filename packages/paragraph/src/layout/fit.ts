// Breaks one paragraph into lines, and stacks them.
import { breakLines, type TextPart } from '@layout/linebreak';
import type { FittedLine } from '../prepare/edges.js';
import type { Paragraph } from '../prepare/paragraphs.js';
import type { Column, Place, Slot } from './column.js';
import { type Extent, lineExtent, lineExtents } from './heights.js';
import type { LayoutOptions } from './types.js';

/** A paragraph's lines. It does not know where it is, so it serves again when text above it changes. */
export interface FittedParagraph<Style = unknown> {
  paragraph: Paragraph<Style>;
  lines: readonly FittedLine[];
  extents: readonly Extent[];
  /** The top of each line, from that of the paragraph. */
  tops: readonly number[];
  lineCount: number;
  height: number;
  /** The room of each of the first lines, as far down as something is excluded. */
  slots: readonly Slot[];
  /** The place that it was fitted for, unless any place among uniform lines would do. */
  place: Place | undefined;
}

/** The lines of a part of a paragraph, at these widths. */
function fitPart(
  { content }: Paragraph,
  options: LayoutOptions,
  width: LayoutOptions['width'],
  part: TextPart,
): FittedLine[] {
  const own = width === options.width ? options : Object.assign({}, options, { width });
  return content.edges.settle(breakLines(content.breakable, own, part));
}

/** The room that a line needs for its indent and the first piece of its text. */
function firstWordWidth(paragraph: Paragraph, options: LayoutOptions, start: number): number {
  const narrowest = Object.assign({}, options, { fit: 'greedy', overflow: 'keep' } as const);
  const [line] = fitPart(paragraph, narrowest, 0, { start, end: paragraph.end, maxLines: 1 });
  return line.indent + line.width;
}

/** Beside exclusions, this many lines are fitted together, and up to half of them are kept. */
const LOOK_AHEAD = 64;

/** The widths that the coming lines get if each has this height. The first gets `first`. */
function guessWidths(
  column: Column,
  { direction }: Paragraph,
  line: number,
  first: Slot,
  height: number,
): number[] {
  const widths = [first.width];
  for (let slot = first; widths.length < LOOK_AHEAD; widths.push(slot.width)) {
    const place = { line: line + widths.length, top: slot.top + height };
    slot = column.slotFor(place, height, direction, () => 0);
  }
  // The last width repeats, and lines of one width are quicker to fit.
  while (widths.at(-1) === widths.at(-2)) widths.pop();
  return widths;
}

/**
 * Fits the lines that may have an exclusion beside them, and says where the `rest` starts.
 *
 * A line's width depends on its height, and its height on what fits in it. So the heights of the
 * coming lines are guessed, and the lines are kept as far as the guess gave them the right width.
 */
function fitBesideExclusions(
  paragraph: Paragraph,
  options: LayoutOptions,
  column: Column,
  place: Place,
): { lines: FittedLine[]; slots: Slot[]; rest: number | undefined } {
  const { content, direction, end } = paragraph;
  const lines: FittedLine[] = [];
  const slots: Slot[] = [];
  let { start } = paragraph;
  let { top } = place;
  const slotFor = (from: number, height: number): Slot =>
    column.slotFor({ line: place.line + lines.length, top }, height, direction, () =>
      firstWordWidth(paragraph, options, from),
    );

  let guess = lineExtent(content, { start, end: start }, options.lineHeight).height;
  while (top < column.clearFrom) {
    const first = slotFor(start, guess);
    const widths = guessWidths(column, paragraph, place.line + lines.length, first, guess);
    const fitted = fitPart(paragraph, options, widths, { start, end, maxLines: LOOK_AHEAD });
    const reachesEnd = fitted.length < LOOK_AHEAD;
    for (let index = 0; ; index++) {
      if (index === fitted.length) return { lines, slots, rest: undefined };
      const line = fitted[index];
      const { height } = lineExtent(content, line, options.lineHeight);
      if (index > 0) start = line.start;
      // A first line that is lower than was guessed stays, or two guesses could take turns for ever.
      const slot = index === 0 && height <= guess ? first : slotFor(start, height);
      const isRight = slot.width === widths[Math.min(index, widths.length - 1)];
      if (!isRight || (!reachesEnd && index === LOOK_AHEAD / 2)) {
        guess = height;
        break;
      }
      lines.push(line);
      slots.push(slot);
      top = slot.top + height;
    }
  }
  return { lines, slots, rest: start };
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
      ? fitBesideExclusions(paragraph, options, column, place)
      : undefined;
  const slots = beside?.slots ?? [];
  const start = beside ? beside.rest : paragraph.start;
  let lines = beside?.lines ?? [];
  if (start !== undefined) {
    // No line but the last is empty, so a paragraph cannot use more widths than this.
    const widths = column.widthsFrom(place.line + lines.length, end - start + 2);
    const rest = fitPart(paragraph, options, widths, { start, end });
    lines = beside ? lines.concat(rest) : rest;
  }

  const extents = lineExtents(content, lines, options.lineHeight);
  let bottom = 0;
  const tops = extents.map(({ height }, index) => {
    const top = index < slots.length ? slots[index].top - place.top : bottom;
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
    slots,
    place: column.isUniformFrom(place) ? undefined : { ...place },
  };
}
