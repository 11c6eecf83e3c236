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

  function replace({ first, contents, hang }: Passage, lines: string[] | undefined): void {
    if (!lines) return;
    lines[0] = page.prefixOf(first, contents[0]) + lines[0];
    editor.replace(first, contents.length, lines, hang);
  }

  function passagesOf(paragraph: Passage): Passage[] {
    const { contents } = paragraph;
    // A definition's label may have been spread over several lines.
    if (needsItsLineBreaks(contents) || definitionAt(contents.join(' '))) return [];
    return findPassages(paragraph)
      .flatMap((passage) => clip(passage, range) ?? [])
      .filter(({ first, contents: [content], hang }) =>
        [page.prefixOf(first, content), hang].every(({ length }) => length <= MAX_PREFIX_LENGTH),
      );
  }

  function refillParagraph(paragraph: Passage): void {
    const { contents } = paragraph;
    const whole = refill(paragraph);
    // If it is filled as a whole, nothing is gained by looking for its parts.
    if (whole?.join('\n') === contents.join('\n')) return;
    for (const passage of passagesOf(paragraph)) {
      replace(passage, passage.contents.length === contents.length ? whole : refill(passage));
    }
  }

  function shortenLines(paragraph: Passage): void {
    if (paragraph.contents.every((_, index) => page.fits(paragraph.first + index))) return;
    for (const passage of passagesOf(paragraph)) {
      spillLongLines(passage, { page, editor, ambiguous, isReserved });
    }
  }

  return onlyLong ? shortenLines : refillParagraph;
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
