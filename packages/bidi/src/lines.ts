// The runs of one line: L1 at its end, then L2.
import { firstIndex, invalid, type Span } from '@layout/core';
import { nextGraphemeBoundary } from '@layout/grapheme';
import { reorder } from './reorder.js';
import { RESOLVED, type Resolved, type ResolvedText } from './resolve.js';
import type { BidiRun, BidiText } from './types.js';
import { trailingWhitespaceStart } from './whitespace.js';

/** Where a run that reaches `offset` may end. `from` is where it starts. */
type Cut = (text: string, offset: number, from: number) => number;

function checkLine(bidi: BidiText, line: Span): Resolved {
  const resolved = (bidi as Partial<ResolvedText> | undefined)?.[RESOLVED];
  if (!resolved) throw invalid('bidi must come from resolveBidi');
  const { length } = resolved.text;
  const isSpan = Number.isInteger(line?.start) && Number.isInteger(line.end);
  if (!isSpan || line.start < 0 || line.start > line.end || line.end > length) {
    throw invalid(`line must be a span within 0 to ${length}`);
  }
  return resolved;
}

/** Of `count` spans in order, the index of the one that holds `offset`. */
function indexAt(offset: number, count: number, endOf: (index: number) => number): number {
  return firstIndex(count - 1, (index) => endOf(index) > offset);
}

/** The runs, in logical order, of a line that lies in one paragraph and has that one's level. */
function logicalRuns({ text, ends, levels }: Resolved, line: BidiRun, cut: Cut): BidiRun[] {
  const runs: BidiRun[] = [];
  const whitespace = trailingWhitespaceStart(text, line.start, line.end);
  let index = indexAt(line.start, ends.length, (at) => ends[at]);
  for (let start = line.start, last: BidiRun | undefined; start < line.end; start = last.end) {
    while (ends[index] <= start) index++;
    const level = start < whitespace ? levels[index] : line.level;
    let end = start < whitespace ? Math.min(ends[index], whitespace) : line.end;
    if (end < line.end) end = Math.min(cut(text, end, start), line.end);
    if (last?.level === level) last.end = end;
    else runs.push((last = { start, end, level }));
  }
  return runs;
}

function orderedRuns(bidi: BidiText, line: Span, cut: Cut): BidiRun[] {
  const resolved = checkLine(bidi, line);
  const { paragraphs } = bidi;
  let runs: BidiRun[] = [];
  let index = indexAt(line.start, paragraphs.length, (at) => paragraphs[at].end);
  for (let start = line.start; start < line.end; index++) {
    const paragraph = paragraphs[index];
    const end = Math.min(paragraph.end, line.end);
    const part = reorder(logicalRuns(resolved, { start, end, level: paragraph.level }, cut));
    if (start === line.start) runs = part;
    else for (const run of part) runs.push(run);
    start = end;
  }
  return runs;
}

const anywhere: Cut = (_, offset) => offset;
const afterCluster: Cut = (text, offset, from) => nextGraphemeBoundary(text, offset - 1, from);

/**
 * The runs of one line from left to right, after rules L1 and L2. The characters of a run with an
 * odd level go from right to left. A span over several paragraphs gives the runs of each in turn.
 */
export function visualRuns(bidi: BidiText, line: Span): BidiRun[] {
  return orderedRuns(bidi, line, anywhere);
}

/**
 * Like `visualRuns`, but no run ends inside a grapheme cluster: all of a cluster takes the level
 * of its first character. Use it to draw text and to place carets.
 */
export function clusterRuns(bidi: BidiText, line: Span): BidiRun[] {
  return orderedRuns(bidi, line, afterCluster);
}
