import { trimBlankEnd } from './cursor.js';
import type { LineEditor } from './editor.js';
import { createFitter, type IsReserved } from './fill.js';
import { endsInCodeSpan, needsItsLineBreaks } from './inline.js';
import { joinLines } from './join.js';
import { definitionAt } from './markers.js';
import { Page } from './page.js';
import type { Settings } from './options.js';
import type { Passage } from './paragraph.js';
import { findPassages } from './passages.js';
import { spillLongLines } from './spill.js';

/** Repeating a prefix of any length on every new line would make the result quadratic. */
const MAX_PREFIX_LENGTH = 128;

/** Makes the function that refills a paragraph, and puts its new lines in place of the old. */
export function createRefiller(
  editor: LineEditor,
  width: number,
  settings: Settings,
  isReserved: IsReserved,
): (paragraph: Passage) => void {
  const { lines: range, onlyLong, ambiguous } = settings;
  const page = new Page(editor.lines, width, settings);

  /** The text of each new line of a passage. */
  function refill(passage: Passage): string[] | undefined {
    const { first, contents, hang, within } = passage;
    const text = joinLines(contents);
    const fit = createFitter(text, { ambiguous, within, isReserved });
    const widths = [page.prefixOf(first, contents[0]), hang].map((each) => page.roomAfter(each));
    const lines = fit(0, text.length, widths)?.map(({ start, end }) => text.slice(start, end));
    if (lines) lines[lines.length - 1] += hardBreakOf(contents[contents.length - 1]);
    return lines;
  }

  /** An earlier pass may have broken a passage as it did for the sake of the line below it. */
  function isSettled({ first, contents, hang, within }: Passage, below: string): boolean {
    const longer = [...contents, below];
    const lines = refill({ first, contents: longer, hang, within });
    return contents.every((content, index) => content === lines?.[index]);
  }

  function change(passage: Passage, below: string | undefined): void {
    const { first, contents, hang } = passage;
    const prefix = page.prefixOf(first, contents[0]);
    if (Math.max(prefix.length, hang.length) > MAX_PREFIX_LENGTH) return;
    if (onlyLong) return spillLongLines(passage, { page, editor, ambiguous, isReserved });
    const lines = refill(passage);
    if (!lines) return;
    const isSame = lines.join('\n') === contents.join('\n');
    if (!isSame && below !== undefined && isSettled(passage, below)) return;
    lines[0] = prefix + lines[0];
    editor.replace(first, contents.length, lines, hang);
  }

  return (paragraph) => {
    const { first, contents } = paragraph;
    if (onlyLong && contents.every((_, index) => page.fits(first + index))) return;
    // A definition's label may have been spread over several lines.
    if (needsItsLineBreaks(contents) || definitionAt(contents.join(' '))) return;
    for (const whole of findPassages(paragraph)) {
      const passage = clip(whole, range);
      if (passage) change(passage, contents[passage.first + passage.contents.length - first]);
    }
  };
}

/** The part of a paragraph that is in the range, less any line that shares a code span with the rest. */
function clip(paragraph: Passage, range: Settings['lines']): Passage | undefined {
  const { first, contents } = paragraph;
  let start = Math.max(0, range.first - 1 - first);
  let end = Math.min(contents.length, range.last - first);
  if (start === 0 && end === contents.length) return paragraph;
  const inCode = endsInCodeSpan(contents);
  while (inCode[start - 1]) start++;
  while (inCode[end - 1]) end--;
  if (start >= end) return undefined;
  return { ...paragraph, first: first + start, contents: contents.slice(start, end) };
}

/** The blanks that end a line, if Markdown gives them a meaning. */
function hardBreakOf(line: string): string {
  const text = trimBlankEnd(line);
  // Without its blank, a final backslash would become a hard break.
  return line.endsWith('  ') || text.endsWith('\\') ? line.slice(text.length) : '';
}
