import { checkOptions, LayoutError } from '@layout/core';
import type { Span } from '@layout/core';
import type { Line } from './fit/break-lines.js';
import { Gap } from './fragments.js';
import type { Fragments } from './fragments.js';
import { Prepared } from './prepare/prepared.js';
import type { Measured, PreparedText } from './prepare/prepared.js';

/** One part of a line, as it is shown. */
export interface Segment extends Span {
  /**
   * `text` is its span of the source, as it is. `blank` is empty room in place of its span, which
   * is whitespace that was collapsed, stretched or a tab; after a stretched no-break space the span
   * is empty. `hyphen` is an added `-`, with an empty span. A hidden soft hyphen is in no segment
   * of its own.
   */
  kind: 'text' | 'blank' | 'hyphen';
  width: number;
}

/** The last fragment that starts at or before `offset`. */
function fragmentAt({ starts, count }: Fragments, offset: number): number {
  let low = 0;
  for (let high = count - 1; low < high;) {
    const middle = (low + high + 1) >>> 1;
    if (starts[middle] <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

function append(
  segments: Segment[],
  kind: Segment['kind'],
  start: number,
  end: number,
  width: number,
): void {
  const previous = segments.at(-1);
  if (kind === 'text' && previous?.kind === 'text' && previous.end === start) {
    previous.end = end;
    previous.width += width;
  } else if (kind !== 'text' || end > start) {
    segments.push({ kind, start, end, width });
  }
}

/** Appends a blank for each tab and space of a gap that starts at `left`, and returns its width. */
function appendTabbedGap(
  segments: Segment[],
  measured: Measured,
  start: number,
  end: number,
  left: number,
): number {
  const { text, fragments, clusterMeasurer } = measured;
  let position = left;
  for (let offset = start; offset < end; offset++) {
    if (text[offset] === '\u00ad') continue;
    const width =
      text[offset] === '\t'
        ? fragments.tabAdvance(position)
        : clusterMeasurer.measure(text, offset, offset + 1);
    append(segments, 'blank', offset, offset + 1, width);
    position += width;
  }
  return position - left;
}

/** {@link lineSegments} for the inside of a prepared text. */
export function segmentsOf(measured: Measured, line: Line): Segment[] {
  const { text, fragments, clusterMeasurer } = measured;
  const { starts, ends, lefts, rights, spaces } = fragments;
  const first = fragmentAt(fragments, line.start);
  let last = fragmentAt(fragments, line.end);
  // Only the end of trailing spaces is an empty fragment that belongs to the line before it.
  if (last > first && starts[last] === line.end && ends[last] > line.end) last--;

  const stretchable = spaces[last] - spaces[first];
  const extra = line.justified && stretchable > 0 ? line.room - line.width : 0;
  const segments: Segment[] = [];
  let natural = 0;
  let added = 0;
  for (let index = first; ; index++) {
    const start = Math.max(starts[index], line.start);
    const end = Math.min(ends[index], line.end);
    const isWhole = start === starts[index] && end === ends[index];
    const width = isWhole
      ? rights[index] - lefts[index]
      : clusterMeasurer.measure(text, start, end);
    append(segments, 'text', start, end, width);
    natural += width;
    if (index === last) break;

    // Rounding the running total spreads whole cells evenly over the line.
    let due = extra === 0 ? 0 : (extra * (spaces[index + 1] - spaces[first])) / stretchable;
    if (measured.inCells) due = Math.min(Math.ceil(due), Math.floor(extra));
    const next = starts[index + 1];
    let gap = lefts[index + 1] - rights[index];
    if (fragments.gap(index) === Gap.Tabbed) {
      gap = appendTabbedGap(segments, measured, end, next, line.indent + natural);
      segments[segments.length - 1].width += due - added;
    } else if (fragments.gap(index) === Gap.Verbatim && due === added) {
      append(segments, 'text', end, next, gap);
    } else if (gap + due - added !== 0) {
      append(segments, 'blank', end, next, gap + due - added);
    }
    natural += gap;
    added = due;
  }

  if (line.hyphenated) append(segments, 'hyphen', line.end, line.end, fragments.hyphen(last));
  return segments;
}

/**
 * What to show for a line, in logical order: whitespace collapsed, tabs expanded, soft hyphens
 * hidden or shown, and spaces justified.
 */
export function lineSegments(prepared: PreparedText, line: Line): Segment[] {
  const measured = Prepared.open(prepared);
  checkOptions(line, 'line');
  if (!(line.start >= 0 && line.start <= line.end && line.end <= measured.text.length)) {
    throw new LayoutError('INVALID_ARGUMENT', 'line must be a result of breakLines for this text');
  }
  return segmentsOf(measured, line);
}
