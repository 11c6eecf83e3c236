// The runs of one line: L1 at its end, then L2.
import { LayoutError, type Span } from '@layout/core';
import { nextGraphemeBoundary } from '@layout/grapheme';
import { reorder } from './reorder.js';
import { RESOLVED, type Resolved, type ResolvedText } from './resolve.js';
import type { BidiRun, BidiText } from './types.js';
import { trailingWhitespaceStart } from './whitespace.js';

/** Where a run that reaches `offset` may end. `from` is where it starts. */
type Cut = (text: string, offset: number, from: number) => number;

function checkLine(bidi: BidiText, line: Span): Resolved {
  const resolved = (bidi as Partial<ResolvedText> | undefined)?.[RESOLVED];
  if (!resolved) throw new LayoutError('INVALID_ARGUMENT', 'bidi must come from resolveBidi');
  const { length } = resolved.text;
  const isOffset = (offset: number): boolean => Number.isInteger(offset) && offset >= 0;
  if (!(
    isOffset(line?.start) &&
    isOffset(line.end) &&
    line.start <= line.end &&
    line.end <= length
  )) {
    throw new LayoutError('INVALID_ARGUMENT', `line must be a span within 0 to ${length}`);
  }
  return resolved;
}

function paragraphIndexAt({ paragraphs }: BidiText, offset: number): number {
  let low = 0;
  for (let high = paragraphs.length - 1; low < high;) {
    const middle = (low + high) >> 1;
    if (paragraphs[middle].end > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The runs, in logical order, of a line that lies in one paragraph and has that one's level. */
function logicalRuns({ text, levels }: Resolved, line: BidiRun, cut: Cut): BidiRun[] {
  if (!levels) return [line];
  const runs: BidiRun[] = [];
  const whitespace = trailingWhitespaceStart(text, line.start, line.end);
  for (let start = line.start, end = start; start < line.end; start = end) {
    let level = line.level;
    if (start < whitespace) {
      while (end < whitespace && levels[end] === levels[start]) end++;
      end = Math.min(cut(text, end, start), line.end);
      level = Math.max(levels[start], level);
    } else end = line.end;

    const last = runs.at(-1);
    if (last?.level === level) last.end = end;
    else runs.push({ start, end, level });
  }
  return runs;
}

function orderedRuns(bidi: BidiText, line: Span, cut: Cut): BidiRun[] {
  const resolved = checkLine(bidi, line);
  let runs: BidiRun[] = [];
  for (let start = line.start, index = paragraphIndexAt(bidi, start); start < line.end; index++) {
    const paragraph = bidi.paragraphs[index];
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
