// Step 5: turns the breaks that a fitter chose into lines.
import { checkOptions, firstIndex, invalid, type Span, withTolerance } from '@layout/core';
import { canStretch, Glue, stretchableSpan } from '../fit/glue.js';
import { fitGreedily } from '../fit/greedy.js';
import { fitOptimally } from '../fit/optimal.js';
import { type FitOptions, Fitting, type Paragraph, readPenalties } from '../fit/options.js';
import { firstClusterEnd } from '../fit/overflow.js';
import type { MeasuredText } from '../measure/measured-text.js';
import { type PreparedText, SealedText } from '../prepare.js';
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

/** Some of a text's lines: those that start from `start` to `end`, both included. */
export interface TextPart extends Span {
  /** Stops after this many, and fits them as if the text ended there. */
  maxLines?: number;
}

/** What there is to fit of a hard line. If its indentation leaves no room for a cluster, that goes. */
function toFit(
  text: MeasuredText,
  fitting: Fitting,
  { start, end, startsParagraph }: HardLine,
  firstLine: number,
  part?: TextPart,
): Paragraph {
  const maxLines = (part?.maxLines ?? Infinity) - firstLine;
  const isResumed = part !== undefined && part.start > start;
  const first = startsParagraph && !isResumed;
  const indent = first ? fitting.indent : fitting.hangingIndent;
  const content = text.skipGap(start);
  if (isResumed) start = part.start;
  else if (content > start && content < end && fitting.mayCut) {
    const least = text.extent(start, firstClusterEnd(text, content, end), indent);
    if (least > withTolerance(fitting.room(firstLine, indent))) start = content;
  }
  return { start, end, firstLine, first, indent, maxLines };
}

/** Settles what happens at the two ends of each line, and whether it is justified. */
class LineBuilder {
  readonly lines: Line[] = [];

  constructor(
    private readonly text: MeasuredText,
    private readonly fitting: Fitting,
    /** The share of its width that a space may lose. */
    private readonly shrink: number,
  ) {}

  add(paragraph: Paragraph, breaks: readonly number[]): void {
    const { text, fitting, lines } = this;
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
    if (width <= limit || this.shrink === 0) return width <= limit;
    const span = stretchableSpan(this.text, line);
    const spaces = new Glue(this.text, span).shrinkable(span.start, span.end);
    return width - spaces * this.shrink <= withTolerance(limit);
  }

  /** A last line is left short, but one that is too long must shrink like any other. */
  #justify(line: Line): void {
    const isTooLong = line.width > withTolerance(line.room);
    line.justified =
      line.room < Infinity && (isTooLong ? this.#fits(line, line.width) : !line.last);
    if (line.justified && !canStretch(this.text, line)) line.rigid = true;
  }
}

function checkPart(part: TextPart, text: MeasuredText): void {
  checkOptions(part, 'part');
  const { start, end, maxLines = 1 } = part;
  if (!(Number.isInteger(start) && start >= 0 && start <= end && start < text.breaks.length)) {
    throw invalid('part must be a span of the text');
  }
  if (!(maxLines >= 1)) throw invalid('part.maxLines must be at least 1');
}

/**
 * Breaks a prepared text into lines. There is at least one before and after each hard break, so
 * `"a\n"` gives two. With a `part`, only those lines are fitted, and `width` counts from the first.
 */
export function breakLines(prepared: PreparedText, options: FitOptions, part?: TextPart): Line[] {
  const text = SealedText.open(prepared);
  const fitting = new Fitting(options);
  if (part !== undefined) checkPart(part, text);
  const mayShrink = !text.ruler.inCells && text.marks.whitespace !== 'break-spaces';
  const penalties =
    fitting.fit === 'greedy' ? undefined : readPenalties(options, fitting, mayShrink);
  const builder = new LineBuilder(text, fitting, penalties?.shrink ?? 0);

  const { hardLines } = text;
  let index = part ? firstIndex(hardLines.length, (at) => hardLines[at].end >= part.start) : 0;
  for (; index < hardLines.length && !(part && hardLines[index].start > part.end); index++) {
    const paragraph = toFit(text, fitting, hardLines[index], builder.lines.length, part);
    if (paragraph.maxLines < 1) break;
    const breaks = penalties
      ? fitOptimally(text, fitting, paragraph, penalties)
      : fitGreedily(text, fitting, paragraph);
    builder.add(paragraph, breaks);
  }
  return builder.lines;
}

/** How many lines {@link breakLines} would give. Greedy ones are counted without being built. */
export function countLines(prepared: PreparedText, options: FitOptions): number {
  const text = SealedText.open(prepared);
  const fitting = new Fitting(options);
  if (fitting.fit !== 'greedy') return breakLines(prepared, options).length;
  let count = 0;
  for (const hardLine of text.hardLines) {
    count += fitGreedily(text, fitting, toFit(text, fitting, hardLine, count)).length;
  }
  return count;
}
