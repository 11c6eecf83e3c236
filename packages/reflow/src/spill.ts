// The `onlyLong` mode: the smallest change that makes the lines of a passage fit.

import type { Span } from '@layout/core';
import { trimBlankEnd } from './cursor.js';
import type { LineEditor } from './editor.js';
import { createFitter, type IsReserved } from './fill.js';
import { codeSpans, htmlTags } from './inline.js';
import { chainLines } from './join.js';
import type { Page } from './page.js';
import type { Passage } from './paragraph.js';
import { endsSentence } from './prose.js';

/** A row of badges, or HTML, which nobody reads as a line of text. */
const MARKUP = /^(?:\[!\[|<[a-z]+ [\w-]+=)/;

interface Surroundings {
  page: Page;
  editor: LineEditor;
  ambiguous: 'narrow' | 'wide';
  isReserved: IsReserved;
}

/**
 * Breaks each line that is too long. What spills over goes to the start of the next line if that
 * carries on the sentence, and so on until a line fits. Blanks between words stay as they are.
 */
export function spillLongLines(
  { first, contents, hang, within }: Passage,
  { page, editor, ambiguous, isReserved }: Surroundings,
): void {
  const { text, lines } = chainLines(contents);
  const room = page.roomAfter(hang);
  const textOf = ({ start, end }: Span): string => text.slice(start, end);
  const whole = [...codeSpans(text), ...htmlTags(text)].filter(
    (span) => page.widthOf(textOf(wordAround(span, text))) <= room,
  );
  const fit = createFitter(text, { ambiguous, within, isReserved, whole });
  const prefixOf = (index: number): string => page.prefixOf(first + index, contents[index]);

  /** Breaks a line, with all that stands before it from `start` on. */
  function breakLine(index: number, start: number): Span[] | undefined {
    // A tab lines up columns, and moves when text before it does.
    if (textOf(lines[index]).includes('\t')) return undefined;
    return fit(start, lines[index].end, [page.roomAfter(prefixOf(index)), room]);
  }

  /** The next line with the spill before it, if that is of its sentence and saves a line. */
  function takeSpill(index: number, spill: Span): Span[] | undefined {
    if (index === lines.length || endsSentence(textOf(spill))) return undefined;
    const pieces = breakLine(index, spill.start);
    if (!pieces || pieces[0].end <= spill.end) return undefined;
    return page.widthOf(textOf(pieces[0])) <= page.roomAfter(prefixOf(index)) ? pieces : undefined;
  }

  /** A line that ends in a word wider than any line, such as a URL, gains nothing by one break. */
  function isWorthBreaking(pieces: Span[]): boolean {
    return pieces.length > 2 || (pieces.length === 2 && page.widthOf(textOf(pieces[1])) <= room);
  }

  let spilled: Span[] | undefined;
  lines.forEach((line, index) => {
    const isLong =
      !page.fits(first + index) && (within === 'comment' || !MARKUP.test(textOf(line)));
    const pieces = spilled ?? (isLong ? breakLine(index, line.start) : undefined);
    if (!pieces || (!spilled && !isWorthBreaking(pieces))) return;
    spilled = pieces.length > 1 ? takeSpill(index + 1, pieces[pieces.length - 1]) : undefined;
    const texts = (spilled ? pieces.slice(0, -1) : pieces).map(textOf);
    texts[0] = prefixOf(index) + texts[0];
    if (!spilled)
      texts[texts.length - 1] += contents[index].slice(trimBlankEnd(contents[index]).length);
    editor.replace(first + index, 1, texts, hang);
  });
}

/** A span with the punctuation that clings to it. */
function wordAround({ start, end }: Span, text: string): Span {
  const before = /[!-~]*$/.exec(text.slice(Math.max(0, start - 8), start))?.[0] ?? '';
  const after = /^[!-~]*/.exec(text.slice(end, end + 8))?.[0] ?? '';
  return { start: start - before.length, end: end + after.length };
}
