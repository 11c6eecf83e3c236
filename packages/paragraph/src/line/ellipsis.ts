// Shortens a line for its ellipsis, as in https://www.w3.org/TR/css-overflow-4/#block-ellipsis
import { withTolerance } from '@layout/core';
import type { Content } from '../prepare/content.js';
import type { FittedLine } from '../prepare/edges.js';
import { padsIn } from '../prepare/padding.js';
import { LineText } from './line-text.js';

function paddedWidth(text: LineText, start: number, end: number): number {
  const pads = padsIn(text.content.pads, { start, end });
  return pads.reduce((sum, { width }) => sum + width, text.width(start, end));
}

/** Where the most of a line's clusters end that fit in `room`, with no space or hyphen last. */
function lastThatFits(text: LineText, room: number): number {
  const { text: source, clusters } = text.content;
  let cut = text.line.start;
  let used = 0;
  for (const part of text.parts) {
    if (part.start === part.end) used += part.width ?? 0;
    for (let { start } = part, end; start < part.end; start = end) {
      end = Math.min(clusters.ceil(start + 1), part.end);
      used += paddedWidth(text, start, end);
      const isSpace = part.kind !== 'text' || (end === start + 1 && ' \t'.includes(source[start]));
      if (used <= withTolerance(room) && !isSpace) cut = end;
    }
  }
  return cut;
}

export function withEllipsis(content: Content, line: FittedLine, mark: string): FittedLine {
  const { typeface } = content.base;
  const ellipsis = { text: typeface.available(mark), width: typeface.widthOf(mark) };
  const room = line.room - ellipsis.width;
  let text = new LineText(content, { ...line, justified: false, isEndTrimmed: false });
  for (;;) {
    const end = lastThatFits(text, room);
    const respelled = line.respelled && end > line.start;
    text = new LineText(content, { ...text.line, end, hyphenated: false, respelled });
    // The cut end is shaped again, and may come out wider.
    const width = paddedWidth(text, line.start, end);
    if (end === line.start || width <= withTolerance(room)) {
      return { ...text.line, width: width + ellipsis.width, ellipsis };
    }
  }
}
