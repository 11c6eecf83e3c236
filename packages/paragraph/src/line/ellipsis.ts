// Fills the last line that is shown, and cuts it between clusters to make room for an ellipsis, as
// `text-overflow` does: https://www.w3.org/TR/css-overflow-4/#ellipsing-details
import { firstIndex, type Span, withTolerance } from '@layout/core';
import { paragraphFontAt } from '../prepare/analyze.js';
import type { Content } from '../prepare/content.js';
import type { Ellipsis, FittedLine } from '../prepare/edges.js';
import { padsIn } from '../prepare/padding.js';
import { LineText } from './line-text.js';

/** Whether the unit at `offset` is white space, and a cluster by itself. */
function isBlank({ masked, clusters: { inside } }: Content, offset: number): boolean {
  return ' \t\xad\u3000'.includes(masked[offset]) && !inside?.[offset] && !inside?.[offset + 1];
}

function withoutBlanks(content: Content, start: number, end: number): number {
  while (end > start && isBlank(content, end - 1)) end--;
  return end;
}

/** The greatest count up to `most` that passes a test. It tries small counts first, as the text may be huge. */
function greatestPassing(most: number, passes: (count: number) => boolean): number {
  let [good, bad] = [0, 1];
  while (bad <= most && passes(bad)) [good, bad] = [bad, 2 * bad];
  const between = Math.min(bad, most + 1) - good - 1;
  return good + firstIndex(between, (index) => !passes(good + index + 1));
}

/** A span of a line, set by itself after `indent`. Its cut ends are shaped again. */
function textOf<Style>(
  content: Content<Style>,
  line: FittedLine,
  { start, end }: Span,
  indent: number,
): LineText<Style> {
  const respelled = line.respelled && start === line.start && start < end;
  return new LineText(content, { ...line, start, end, indent, respelled, width: Infinity });
}

function widthOf(text: LineText): number {
  const { start, end } = text.line;
  const pads = padsIn(text.content.pads, text.line);
  return pads.reduce((sum, { width }) => sum + width, text.width(start, end));
}

/** The text of a line: all of it, or that before its ellipsis and that after. */
export function textsOf<Style>(content: Content<Style>, line: FittedLine): LineText<Style>[] {
  const { ellipsis, start, end, indent } = line;
  if (!ellipsis?.hidden) return [new LineText(content, line)];
  const head = textOf(content, line, { start, end: ellipsis.hidden.start }, indent);
  const tailIndent = indent + widthOf(head) + ellipsis.width;
  return [head, textOf(content, line, { start: ellipsis.hidden.end, end }, tailIndent)];
}

/** Finds how much of a line that is too long can stay. No white space is left beside the ellipsis. */
class Shortener {
  constructor(
    private readonly content: Content,
    private readonly line: FittedLine,
    private readonly markWidth: number,
  ) {}

  /** The width of the line with an ellipsis in place of the text from `headEnd` to `tailStart`. */
  width(headEnd: number, tailStart: number): number {
    const { content, line } = this;
    const { start, end, indent } = line;
    const head = widthOf(textOf(content, line, { start, end: headEnd }, indent)) + this.markWidth;
    if (tailStart === end) return head;
    return head + widthOf(textOf(content, line, { start: tailStart, end }, indent + head));
  }

  /** Where the longest head ends that fits in `room` with a tail. */
  headEnd(tailStart: number, room = this.line.room): number {
    const { content } = this;
    const { start } = this.line;
    const endAfter = (units: number): number =>
      withoutBlanks(content, start, content.clusters.floor(start + units));
    const fits = (units: number): boolean =>
      this.width(endAfter(units), tailStart) <= withTolerance(room);
    return endAfter(greatestPassing(tailStart - start, fits));
  }

  /** Where the longest tail starts that fits after a head. */
  tailStart(headEnd: number): number {
    const { end, room } = this.line;
    const startBefore = (units: number): number => {
      let start = this.content.clusters.ceil(end - units);
      while (start < end && isBlank(this.content, start)) start++;
      return start;
    };
    const fits = (units: number): boolean =>
      this.width(headEnd, startBefore(units)) <= withTolerance(room);
    return startBefore(greatestPassing(end - headEnd, fits));
  }

  /** What to hide. In the middle, the head gets half of the room, and then whatever the tail leaves. */
  hidden(place: Ellipsis['place']): Span {
    const { start, end, room } = this.line;
    if (place === 'end') return { start: this.headEnd(end), end };
    if (place === 'start') return { start, end: this.tailStart(start) };
    const tailStart = this.tailStart(this.headEnd(end, (room + this.markWidth) / 2));
    return { start: this.headEnd(tailStart), end: tailStart };
  }

  /** Whether the whole line fits with no ellipsis. It is never measured far past its room. */
  get isNeedless(): boolean {
    const { end, room } = this.line;
    return this.headEnd(end, room + this.markWidth) === end;
  }
}

/**
 * Takes a `line` on to `end`, where its hard break is, and shortens that to fit. If `losesLater`, the text
 * after the break is left out too.
 */
export function withEllipsis(
  content: Content,
  line: FittedLine,
  end: number,
  {
    mark,
    place,
    losesLater,
  }: { mark: string; place: Ellipsis['place']; losesLater: () => boolean },
): FittedLine {
  const { typeface } = paragraphFontAt(content, line.start);
  const { start, indent, room, first, respelled } = line;
  const whole: FittedLine = {
    start,
    end: withoutBlanks(content, start, end),
    width: 0,
    indent,
    room,
    first,
    respelled,
    hyphenated: false,
    justified: false,
    last: true,
  };
  const ellipsis: Ellipsis = {
    text: typeface.available(mark),
    width: typeface.widthOf(mark),
    place,
  };
  const shortener = new Shortener(content, whole, ellipsis.width);
  if (shortener.isNeedless) {
    if (!losesLater())
      return { ...whole, width: shortener.width(whole.end, whole.end) - ellipsis.width };
    ellipsis.place = 'end';
  }
  const hidden = shortener.hidden(ellipsis.place);
  const width = shortener.width(hidden.start, hidden.end);
  if (ellipsis.place !== 'end') return { ...whole, width, ellipsis: { ...ellipsis, hidden } };
  return {
    ...whole,
    end: hidden.start,
    respelled: respelled && start < hidden.start,
    last: line.last,
    width,
    ellipsis,
  };
}
