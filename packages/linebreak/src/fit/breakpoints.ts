// Knuth and Plass see a paragraph as boxes, glue and penalties. Words are the boxes, spaces are the
// glue, and a hyphen is a penalty. Only the places between them matter, so those are what we list.
import type { MeasuredText } from '../measure/measured-text.js';
import { Break, Trait } from '../tailor/marks.js';
import { lastInk, skipIndentation } from './glue.js';

/** A place where one line may end and the next begin. */
export interface Breakpoint {
  /** Where the next line starts. */
  offset: number;
  /** A cut is inside a word, and serves only if that word is wider than the line. */
  kind: 'start' | 'free' | 'cut' | 'final';
  /** Whether the line ends in a hyphen or a dash. Such a break has a penalty. */
  flagged: boolean;
  /** Where the text before it ends. The gap after that vanishes if the line breaks here. */
  textEnd: number;
  /** The width of what the line before gains, such as a hyphen. */
  preBreakWidth: number;
  /** A line that begins here can stretch from this offset on, which is past any indentation. */
  glueStart: number;
  /** A line that ends here can stretch up to this offset. */
  glueEnd: number;
  /** It cannot stretch before this one, which is past the latest tab. */
  afterTab: number;
  /** The offset of the breakpoint before, if no space or hyphen parts the text there; else 0. */
  lastJoint: number;
}

/** The natural width of the line between two breakpoints. */
export function widthBetween(
  text: MeasuredText,
  from: Breakpoint,
  to: Breakpoint,
  indent: number,
): number {
  if (!text.isAdditive) return text.lineWidth(from.offset, to.offset, indent);
  return text.extent(from.offset, Math.max(from.offset, to.textEnd), indent) + to.preBreakWidth;
}

/** Whether a breakpoint lies between two pieces that touch. */
function isJoint(
  { traits }: MeasuredText,
  { kind, flagged, glueEnd, offset }: Breakpoint,
): boolean {
  if (kind !== 'free' || flagged) return false;
  while (offset > glueEnd) if (traits[--offset] & Trait.Glue) return false;
  return true;
}

/** Each search goes back only to the breakpoint before, so a long run of spaces is read once. */
function breakpointAfter(
  text: MeasuredText,
  previous: Breakpoint,
  offset: number,
  isFinal: boolean,
): Breakpoint {
  const mark = text.breaks[offset];
  const endsInDash = mark === Break.Free && (text.traits[offset - 1] & Trait.Dash) > 0;
  const textEnd = text.textEnd(previous.textEnd, offset);
  const ink = lastInk(text, previous.offset, offset);
  const hasInk = ink >= previous.offset;
  return {
    offset,
    kind: isFinal ? 'final' : mark < Break.Free ? 'cut' : 'free',
    flagged: mark === Break.Discretionary || endsInDash,
    textEnd,
    preBreakWidth: text.preBreakWidth(offset),
    glueStart: skipIndentation(text, Math.max(offset, previous.glueStart)),
    glueEnd: hasInk ? ink : previous.glueEnd,
    afterTab: text.tabs
      ? skipIndentation(text, Math.max(text.lastTab(textEnd), previous.afterTab))
      : 0,
    lastJoint: hasInk && isJoint(text, previous) ? previous.offset : 0,
  };
}

/** Up to this many breakpoints on a line, every one is kept. */
const MOST_TRIED = 100;

/**
 * Lists a paragraph's breakpoints: one for its start, and then those of each of greedy's lines.
 * Greedy's own breaks are all among them, its cuts too, so some path always reaches the last.
 */
export function listBreakpoints(
  text: MeasuredText,
  start: number,
  greedyBreaks: readonly number[],
  thinOut: (hugeLine: Breakpoint[]) => Breakpoint[],
): Breakpoint[] {
  const { breaks } = text;
  const glueStart = skipIndentation(text, start);
  let previous: Breakpoint = {
    offset: start,
    kind: 'start',
    flagged: false,
    textEnd: start,
    preBreakWidth: 0,
    glueStart,
    glueEnd: start,
    afterTab: glueStart,
    lastJoint: 0,
  };
  const breakpoints = [previous];
  const end = greedyBreaks[greedyBreaks.length - 1];
  let offset = start;
  for (const greedyBreak of greedyBreaks) {
    const first = breakpoints.length;
    while (offset < greedyBreak) {
      do offset++;
      while (offset < greedyBreak && breaks[offset] < Break.Free);
      breakpoints.push((previous = breakpointAfter(text, previous, offset, offset === end)));
    }
    if (breakpoints.length - first > MOST_TRIED)
      breakpoints.push(...thinOut(breakpoints.splice(first)));
  }
  return breakpoints;
}
