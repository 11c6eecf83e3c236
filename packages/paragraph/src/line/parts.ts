// Reads what line breaking says of one line, in logical order. Only the making of a line box sees this.
import { areNear, type Span } from '@layout/core';
import { lineSegments, type Segment } from '@layout/linebreak';
import { spaceWidth } from '../prepare/analyze.js';
import type { Content } from '../prepare/content.js';
import type { FittedLine } from '../prepare/edges.js';
import { Expansion } from '../prepare/expansions.js';

/** A line's parts cover its span with no gap. What was added to the text has an empty span. */
export interface Part extends Span {
  /** `hidden` stands for soft hyphens and collapsed spaces. */
  kind: 'text' | 'space' | 'hidden' | 'hyphen';
  /** Its width, unless that is the natural one of its text. */
  width: number | undefined;
  /** What it shows in place of the source: a hyphen or a respelled letter. */
  added?: string;
  /** Whether an added part goes with the cluster after it, and not the one before. */
  leads?: boolean;
}

export interface Parts {
  parts: Part[];
  /** The text that is shaped as the line. It leaves out what a break hides or respells. */
  shaped: Span;
  /** The width of that, if line breaking has found it already. */
  shapedWidth: number | undefined;
}

const SOFT_HYPHEN = '\u00ad';

/** Of a run of white space that collapses, the first character is the one that shows. */
function collapsedBlank(content: Content, { start, end, width }: Segment): Part {
  const { text, advances } = content;
  while (start + 1 < end && text[start] === SOFT_HYPHEN) start++;
  const natural = text[start] === ' ' ? advances[start] : spaceWidth(content);
  return { kind: areNear(width, natural) ? 'text' : 'space', start, end: start + 1, width };
}

/** Divides the room of white space that is kept among its spaces, for carets to stand by. */
function keptBlank(content: Content, { start, end, width }: Segment): Part[] {
  const runs = Array.from(content.text.slice(start, end).matchAll(/[^\u00ad]+/g));
  const count = runs.reduce((sum, [run]) => sum + run.length, 0);
  let done = 0;
  return runs.map(({ 0: run, index }) => {
    const before = shareOf(content, width, done / count);
    const own = shareOf(content, width, (done += run.length) / count) - before;
    return { kind: 'space', start: start + index, end: start + index + run.length, width: own };
  });
}

/** A fraction of a width. Cells stay whole. */
export function shareOf({ inCells }: Content, width: number, fraction: number): number {
  return inCells ? Math.round(width * fraction) : width * fraction;
}

/** The text of a run of room. A line in cells is then just its runs' texts, joined. */
export function spaceText(
  { inCells }: Content,
  { start, end, width }: Span & { width: number },
): string {
  if (inCells) return ' '.repeat(width);
  return start < end ? ' ' : '';
}

/** A no-break space shrinks by a blank of negative width after it. This makes one space of both. */
function shrinkLastSpace({ advances }: Content, parts: Part[], by: number): void {
  const text = parts[parts.length - 1];
  const start = --text.end;
  if (text.start === start) parts.pop();
  parts.push({ kind: 'space', start, end: start + 1, width: advances[start] + by });
}

function partsOf(content: Content, line: FittedLine, segment: Segment): Part[] {
  const { kind, start, end, width, text: respelled } = segment;
  if (kind === 'hyphen' || respelled !== undefined) {
    const [added, leads] = [respelled ?? '-', start === line.start];
    return [{ kind: start < end ? 'text' : 'hyphen', start, end, width, added, leads }];
  }
  if (kind === 'text') return [{ kind, start, end, width: undefined }];
  if (start === end) {
    const leads = content.expansions()?.offsets[start] === Expansion.OfClusterAfter;
    return [{ kind: 'space', start, end, width, leads }];
  }
  const isKept =
    content.whitespace !== 'collapse' || start === line.start || content.tabs?.has(start);
  if (isKept) return keptBlank(content, segment);
  return [collapsedBlank(content, segment)];
}

export function readParts(content: Content, line: FittedLine): Parts {
  const segments = lineSegments(content.breakable, line);
  const parts: Part[] = [];
  const hideUpTo = (end: number): void => {
    const start = parts.at(-1)?.end ?? line.start;
    if (start < end) parts.push({ kind: 'hidden', start, end, width: 0 });
  };
  for (const segment of segments) {
    if (segment.start === segment.end && segment.width < 0 && parts.at(-1)?.kind === 'text') {
      shrinkLastSpace(content, parts, segment.width);
      continue;
    }
    for (const part of partsOf(content, line, segment)) {
      hideUpTo(part.start);
      parts.push(part);
    }
  }
  hideUpTo(line.end);

  const start = line.respelled ? segments[0].end : line.start;
  const end = line.hyphenated ? Math.max(segments.at(-2)?.end ?? start, start) : line.end;
  const whole = segments.find(
    (each) => each.kind === 'text' && each.start === start && each.end === end,
  );
  return { parts, shaped: { start, end }, shapedWidth: whole?.width };
}
