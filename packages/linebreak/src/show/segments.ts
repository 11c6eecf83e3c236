// What to draw for one line: collapsed spaces, tabs, justification and discretionaries, resolved.
import { checkOptions, invalid, type Span } from '@layout/core';
import { glueOf, stretchableSpan } from '../fit/glue.js';
import type { MeasuredText } from '../measure/measured-text.js';
import { type PreparedText, SealedText } from '../prepare.js';
import { Trait } from '../tailor/marks.js';
import type { Line } from './line-builder.js';

/** One part of a line, as it is shown. */
export interface Segment extends Span {
  /**
   * `text` is its span of the source. `blank` is empty room in place of its span, which is
   * whitespace that was collapsed, stretched or a tab; after a stretched no-break space, and at an
   * expansion, the span is empty. `hyphen` is an added `-`, with an empty span. What a break hides, such as a soft
   * hyphen, is in no segment of its own.
   */
  kind: 'text' | 'blank' | 'hyphen';
  /** The room that it takes, in the measurer's unit. */
  width: number;
  /** What to show instead of the span or the `-`, where a break changes the spelling. */
  text?: string;
}

/** The segments of a line's own text, which is set after `indent` and must grow by `slack`. */
function textSegments(text: MeasuredText, line: Span, indent: number, slack: number): Segment[] {
  const { traits, ruler } = text;
  const { start, end } = line;
  const segments: Segment[] = [];
  let shown = start;
  const showUpTo = (kind: Segment['kind'], to: number, more = 0): void => {
    const width = text.extent(start, to, indent) - text.extent(start, shown, indent) + more;
    if (kind === 'text' ? to > shown : width !== 0) {
      segments.push({ kind, start: shown, end: to, width });
    }
    shown = to;
  };

  const stretchable = slack === 0 ? line : stretchableSpan(text, line);
  const glue = slack === 0 ? undefined : glueOf(text, stretchable);
  const gives = glue !== undefined && glue.slackBefore(stretchable, end, slack) !== 0;
  const special = Trait.Hidden | Trait.Tab | (gives ? Trait.Glue : 0);
  let added = 0;
  for (let offset = text.isVerbatim && !gives ? end : start; offset < end; offset++) {
    if (!(traits[offset] & special) && !(gives && slack > 0 && glue.growsAt?.(offset + 1)))
      continue;
    // A whole run of blanks is replaced. After anything else, room is only added.
    let from = offset + 1;
    let to = from;
    if (traits[offset] & Trait.Blank) {
      while (from > shown && traits[from - 1] & Trait.Blank) from--;
      while (to < end && traits[to] & Trait.Blank) to++;
    }
    let due = gives ? glue.slackBefore(stretchable, to, slack) : 0;
    // Rounding the running total spreads whole cells evenly over the line.
    if (ruler.inCells && gives) due = Math.min(Math.ceil(due), Math.floor(slack));

    showUpTo('text', from);
    // The spaces beside a tab are shown one by one, as each may have a style of its own.
    if (text.lastTab(to) >= from) while (shown < to - 1) showUpTo('blank', shown + 1);
    showUpTo('blank', to, due - added);
    added = due;
    offset = to - 1;
  }
  showUpTo('text', end);

  const last = text.isAdditive ? undefined : segments.findLast(({ kind }) => kind === 'text');
  if (last) last.width += text.textWidth(start, end, indent) - text.extent(start, end, indent);
  return segments;
}

function addedSegment(start: number, end: number, text: string, width: number): Segment {
  const segment: Segment = { kind: start < end ? 'text' : 'hyphen', start, end, width };
  if (start < end || text !== '-') segment.text = text;
  return segment;
}

/** {@link lineSegments} for the inside of a prepared text. */
export function segmentsOf(measured: MeasuredText, line: Line): Segment[] {
  const opening = line.respelled ? measured.respellingAt(line.start) : undefined;
  const lead = opening ? measured.postBreakWidth(line.start) : 0;
  const start = opening?.end ?? line.start;
  const end = line.hyphenated ? measured.textEnd(start, line.end) : line.end;
  const slack = line.justified ? line.room - line.width : 0;
  const segments = textSegments(measured, { start, end }, line.indent + lead, slack);
  // Only a tab that stops at the edge is wider than its line.
  const tab = slack === 0 ? segments.find(({ kind }) => kind === 'blank') : undefined;
  if (tab) tab.width = Math.min(tab.width, line.width);
  if (opening) segments.unshift(addedSegment(line.start, start, opening.after, lead));
  if (line.hyphenated) {
    const text = measured.respellingAt(line.end)?.before ?? '-';
    segments.push(addedSegment(line.end, line.end, text, measured.preBreakWidth(line.end)));
  }
  return segments;
}

/**
 * What to show for a line, in logical order: whitespace collapsed, tabs expanded, soft hyphens
 * hidden or shown, and spaces justified.
 */
export function lineSegments(prepared: PreparedText, line: Line): Segment[] {
  const measured = SealedText.open(prepared);
  checkOptions(line, 'line');
  if (!(line.start >= 0 && line.start <= line.end && line.end <= measured.marks.text.length)) {
    throw invalid('line must be a result of breakLines for this text');
  }
  return segmentsOf(measured, line);
}
