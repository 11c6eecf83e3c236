import type { Span } from '@layout/core';
import { breakLines, prepareText } from '@layout/linebreak';
import { blockAt } from './blocks.js';
import { areRows, hasUnknownMarker, isCode } from './code.js';
import { isBlank } from './cursor.js';
import { isDirective, startsToolInput } from './directives.js';
import { isElementLine, startsWithElement } from './elements.js';
import { fragileOffsets, NO_BREAK } from './inline.js';
import { joinsTightly } from './join.js';
import {
  definitionAt,
  docTagLength,
  endsInHardBreak,
  standsAlone,
  startsChangeLogEntry,
  startsLikeMarkup,
} from './markers.js';
import type { TextKind } from './paragraph.js';
import { labelLength } from './prose.js';
import { switchAt } from './switches.js';

/** Whether a line that started with this text would mean something in this kind of input. */
export type IsReserved = (text: string) => boolean;

interface FitterOptions {
  ambiguous: 'narrow' | 'wide';
  within: TextKind;
  isReserved: IsReserved;
  /** More spans that must stay on one line. */
  whole?: readonly Span[];
}

/**
 * Breaks a part of the text into lines, or gives nothing if every way would be misread.
 *
 * @param widths The room on the first line and on the others, in cells.
 */
type Fit = (start: number, end: number, widths: number[]) => Span[] | undefined;

/** How far a test looks to each side of a break. What it misses, the check of whole lines finds. */
const LOOK_AHEAD = 64;
const LOOK_BEHIND = 8;
const MAX_ATTEMPTS = 8;

/** Finds lines for a joined passage that a second pass would join into the same text again. */
export function createFitter(text: string, options: FitterOptions): Fit {
  const { within, ambiguous, isReserved, whole = [] } = options;
  const marks = fragileOffsets(text);
  for (const { start, end } of whole) marks.fill(NO_BREAK, start + 1, end);
  const label = labelLength(text);

  function allowBreak(offset: number): boolean {
    if (marks[offset] === NO_BREAK || isBlank(text[offset])) return false;
    const spaced = text[offset - 1] === ' ';
    const end = endBefore(text, offset);
    const above = text.slice(Math.max(0, end - LOOK_BEHIND), end);
    const below = text.slice(offset, offset + LOOK_AHEAD);
    // Joining the two lines must give a space if and only if there is one now.
    if (joinsTightly(above, below) === spaced) return false;
    // In a code span, a break stands for one space exactly.
    if (marks[offset] !== 0 && (!spaced || offset - end > 1)) return false;
    if (endsInHardBreak(above) || startsLikeMarkup(below) || isReserved(below)) return false;
    if (within === 'comment') return !startsToolInput(below);
    return within !== 'unknown' || !hasUnknownMarker(below);
  }

  // Some lines are misread only as a whole, such as a lone HTML tag. Forbid their breaks and retry.
  return (from, to, width) => {
    const forbidden = new Set<number>();
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const prepared = prepareText(text.slice(from, to), {
        ambiguous,
        whitespace: 'preserve',
        protectUrls: false,
        allowBreak: (offset) => !forbidden.has(from + offset) && allowBreak(from + offset),
      });
      const fitted = breakLines(prepared, { width, overflow: 'keep' });
      // Cutting only at the starts keeps what the fitter would drop, such as soft hyphens.
      const starts = fitted.map(({ start }, index) => from + (index === 0 ? 0 : start));
      const spans = starts.map((start, i) => ({
        start,
        end: endBefore(text, starts[i + 1] ?? to),
      }));
      const lines = spans.map(({ start, end }) => text.slice(start, end));
      let clean = true;
      lines.forEach((line, index) => {
        if (!isMisread(line, lines[index - 1] ?? (from > 0 ? '' : undefined), within)) return;
        clean = false;
        forbidden.add(starts[index || 1]);
      });
      // Only in one piece does a label keep its field apart from the text above.
      if (clean) return from === 0 && spans[0].end < label ? undefined : spans;
      if (lines.length === 1) break;
    }
    return undefined;
  };
}

/** Where the blanks start that end at this offset. */
function endBefore(text: string, offset: number): number {
  while (isBlank(text[offset - 1])) offset--;
  return offset;
}

function isMisread(line: string, above: string | undefined, within: TextKind): boolean {
  const inComment = within === 'comment';
  return (
    (inComment && startsWithElement(line)
      ? isElementLine(line)
      : blockAt(line, above !== undefined) !== undefined) ||
    (inComment && isDirective(line)) ||
    definitionAt(line) !== undefined ||
    docTagLength(line) === line.length ||
    standsAlone(line) ||
    switchAt(line, within) !== undefined ||
    isCode(line) ||
    (above !== undefined && (areRows(above, line) || startsChangeLogEntry(line)))
  );
}
