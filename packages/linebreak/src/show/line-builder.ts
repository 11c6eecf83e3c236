// Step 5: turns the breaks that a fitter chose into lines, with what each break adds to them.
import { type Span, withTolerance } from '@layout/core';
import { canStretch, Glue, stretchableSpan } from '../fit/glue.js';
import { fitGreedily } from '../fit/greedy.js';
import { fitOptimally } from '../fit/optimal.js';
import {
  type FitOptions,
  Fitting,
  type Paragraph,
  type Penalties,
  readPenalties,
} from '../fit/options.js';
import { firstClusterEnd } from '../fit/overflow.js';
import type { MeasuredText } from '../measure/measured-text.js';
import { Break, type HardLine } from '../tailor/marks.js';

/** One line. Its span leaves out the spaces at a soft break and the characters of a hard one. */
export interface Line extends Span {
  /** The natural width, with any added hyphen and without the indent. */
  width: number;
  /** The indent that the options ask for on this line. */
  indent: number;
  /** The width that the line was fitted into: its `width` option less its indent. */
  room: number;
  /** Whether a hyphen is added at the end. */
  hyphenated: boolean;
  /** Whether it is the first line of its paragraph. */
  first: boolean;
  /** Whether it ends at a hard break, or at the end of the text. */
  last: boolean;
  /** Whether its spaces stretch or shrink to fill `room`. */
  justified: boolean;
  /** Set if it is justified, but has nothing that can stretch, and so keeps its natural width. */
  rigid?: boolean;
  /** Set if the break before it changes how it starts, as a repeated hyphen does. */
  respelled?: boolean;
}

/** A hard line as the fitters take it. If its indentation leaves no room for a cluster, that goes. */
export function toFit(
  text: MeasuredText,
  fitting: Fitting,
  hardLine: HardLine,
  firstLine: number,
): Paragraph {
  const { end, startsParagraph: first } = hardLine;
  let { start } = hardLine;
  const indent = first ? fitting.indent : fitting.hangingIndent;
  const content = text.skipGap(start);
  if (content > start && content < end && fitting.mayCut) {
    const least = text.extent(start, firstClusterEnd(text, content, end), indent);
    if (least > withTolerance(fitting.room(firstLine, indent))) start = content;
  }
  return { start, end, firstLine, first, indent, maxLines: Infinity };
}

/** Has text fitted, and makes a line of what lies between each two breaks. */
export class LineBuilder {
  readonly lines: Line[] = [];
  readonly fitting: Fitting;
  /** Greedy fitting has none. */
  readonly #penalties: Penalties | undefined;

  constructor(
    private readonly text: MeasuredText,
    options: FitOptions,
  ) {
    const fitting = (this.fitting = new Fitting(options));
    const mayShrink = !text.ruler.inCells && text.marks.whitespace !== 'break-spaces';
    if (fitting.fit !== 'greedy') this.#penalties = readPenalties(options, fitting, mayShrink);
  }

  add(paragraph: Paragraph): void {
    const { text, fitting, lines } = this;
    const breaks = this.#penalties
      ? fitOptimally(text, fitting, paragraph, this.#penalties)
      : fitGreedily(text, fitting, paragraph);
    let { start } = paragraph;
    let followsDiscretionary = text.breaks[start] === Break.Discretionary;
    for (const next of breaks) {
      const line = this.#plainLine(paragraph, start, next);
      if (followsDiscretionary) this.#respellStart(line, next);
      followsDiscretionary =
        text.breaks[next] === Break.Discretionary && this.#hyphenate(line, next);
      if (fitting.justify) this.#justify(line);
      lines.push(line);
      start = next;
    }
  }

  /** A line as it is if neither of its breaks adds anything. */
  #plainLine(paragraph: Paragraph, start: number, next: number): Line {
    const { text, fitting } = this;
    const { whitespace } = text.marks;
    const isOpening = start === paragraph.start;
    const indent = isOpening ? paragraph.indent : fitting.hangingIndent;
    const room = fitting.room(this.lines.length, indent);
    const first = isOpening && paragraph.first;
    const last = next === paragraph.end;
    const keepsSpaces =
      last &&
      whitespace === 'preserve' &&
      text.textWidth(start, next, indent) <= withTolerance(room);
    const end = keepsSpaces ? next : text.trimGap(start, next);
    let width = text.textWidth(start, end, indent);
    // A tab that has a line to itself, and cannot vanish, stops at the edge.
    if (whitespace === 'break-spaces' && fitting.mayCut && text.lastTab(end) >= start) {
      width = Math.min(width, room);
    }
    return { start, end, width, indent, room, hyphenated: false, first, last, justified: false };
  }

  /** Starts a line with what the break before it adds, if there is room for that. */
  #respellStart(line: Line, next: number): void {
    const { text } = this;
    const respelling = text.respellingAt(line.start);
    if (!respelling?.after || !this.#takes(line, next, true, false)) return;
    line.respelled = true;
    const lead = text.postBreakWidth(line.start);
    const withSpaces = lead + text.textWidth(respelling.end, line.end, line.indent + lead);
    if (line.end === next && withSpaces <= withTolerance(line.room)) line.width = withSpaces;
    else line.end = text.trimGap(line.start, next);
  }

  /** Ends a line with what its discretionary break adds, and says whether there was room. */
  #hyphenate(line: Line, next: number): boolean {
    if (!this.#takes(line, next, line.respelled === true, true)) return false;
    line.hyphenated = this.text.respellingAt(next)?.before !== '';
    line.end = next;
    return true;
  }

  /** A word that is cut just where it could be hyphenated has no room for what the break adds. */
  #takes(line: Line, next: number, postBreak: boolean, preBreak: boolean): boolean {
    const width = this.text.lineWidth(line.start, next, line.indent, postBreak, preBreak);
    if (this.fitting.mayCut && !this.#fits(line, width)) return false;
    line.width = width;
    return true;
  }

  /** Whether a line of this `width` fits its room, with its spaces shrunk if they may be. */
  #fits(line: Line, width: number): boolean {
    const limit = withTolerance(line.room);
    const shrink = this.#penalties?.shrink ?? 0;
    if (width <= limit || shrink === 0) return width <= limit;
    const span = stretchableSpan(this.text, line);
    const spaces = new Glue(this.text, span).shrinkable(span.start, span.end);
    return width - spaces * shrink <= withTolerance(limit);
  }

  /** A last line is left short, but one that is too long must shrink like any other. */
  #justify(line: Line): void {
    const isTooLong = line.width > withTolerance(line.room);
    line.justified =
      line.room < Infinity && (isTooLong ? this.#fits(line, line.width) : !line.last);
    if (line.justified && !canStretch(this.text, line)) line.rigid = true;
  }
}
