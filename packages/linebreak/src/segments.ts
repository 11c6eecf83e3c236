import { checkOptions, LayoutError } from '@layout/core';
import type { Span } from '@layout/core';
import type { Line } from './fit/break-lines.js';
import { Trait } from './marks.js';
import { trackOf } from './prepare/build.js';
import type { Measured } from './prepare/build.js';
import { Prepared } from './prepare/prepared.js';
import type { PreparedText } from './prepare/prepared.js';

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

/** {@link lineSegments} for the inside of a prepared text. */
export function segmentsOf(measured: Measured, line: Line): Segment[] {
  const track = trackOf(measured);
  const { marks, positions, nextTabs } = track;
  const { start, indent } = line;
  const end = line.hyphenated ? track.trimGap(start, line.end) : line.end;
  const elastic = line.justified ? track.elasticWidth(start, end) : 0;
  const extra = elastic > 0 ? line.room - line.width : 0;
  const content = track.skipGap(start);
  const special = Trait.Rewritten | (extra === 0 ? 0 : Trait.Elastic);
  const segments: Segment[] = [];
  const add = (kind: Segment['kind'], from: number, to: number, more = 0): void => {
    const width = track.extent(start, to, indent) - track.extent(start, from, indent) + more;
    if (kind === 'text' ? to > from : width !== 0)
      segments.push({ kind, start: from, end: to, width });
  };

  let shown = start;
  let stretched = 0;
  let added = 0;
  for (let offset = track.verbatim && extra === 0 ? end : start; offset < end; offset++) {
    if (!(marks[offset] & special)) continue;
    // The whole gap is replaced, or nothing but the room after a no-break space.
    const isGap = marks[offset] & Trait.Gap;
    const from = isGap ? track.trimGap(shown, offset) : offset + 1;
    const to = isGap ? Math.min(track.skipGap(offset), end) : from;
    for (; offset < to; offset++) {
      const isElastic = offset >= content && offset < end - 1 && marks[offset] & Trait.Elastic;
      if (isElastic) stretched += positions[offset + 1] - positions[offset];
    }
    offset--;
    // Rounding the running total spreads whole cells evenly over the line.
    let due = extra && (extra * stretched) / elastic;
    if (measured.settings.inCells) due = Math.min(Math.ceil(due), Math.floor(extra));

    add('text', shown, from);
    shown = from;
    // The spaces beside a tab are shown one by one, as each may have a style of its own.
    const hasTab = nextTabs !== undefined && nextTabs[from] >= 0 && nextTabs[from] < to;
    while (hasTab && shown < to - 1) add('blank', shown, ++shown);
    add('blank', shown, to, due - added);
    shown = to;
    added = due;
  }
  add('text', shown, end);
  if (line.hyphenated) {
    segments.push({
      kind: 'hyphen',
      start: line.end,
      end: line.end,
      width: track.hyphenAt(line.end),
    });
  }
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
