import { checkText, checkWidth } from '@layout/core';
import { cellWidth } from '@layout/grapheme';
import { readCommit, startsLikeTrailer } from './commit.js';
import { trimBlankEnd } from './cursor.js';
import { readDocument, readMarkdown } from './document.js';
import { LineEditor } from './editor.js';
import { fill } from './fill.js';
import { joinLines } from './join.js';
import { type ReflowOptions, resolveOptions } from './options.js';
import type { Paragraph } from './paragraph.js';

/** Repeating a prefix of any length on every new line would make the result quadratic. */
const MAX_PREFIX_LENGTH = 128;

/**
 * Joins and refills the paragraphs of hard-wrapped text to `width` cells. Indentation, comment
 * markers, quotes and lists are kept. Code, tables, headings and the like are left alone, and so
 * are the kind of line end and a missing last one. Reflowing the result again changes nothing.
 *
 * @param width At least 1. `Infinity` puts each paragraph on one line.
 */
export function reflow(text: string, width: number, options: ReflowOptions = {}): string {
  checkText(text);
  checkWidth(width, 'width', 1);
  const { markers, commit, markdown, tabSize, ambiguous } = resolveOptions(options);
  const editor = new LineEditor(text);

  function isReserved(start: string): boolean {
    return (commit && startsLikeTrailer(start)) || markers.some((own) => start.startsWith(own));
  }

  function roomAfter(prefix: string): number {
    const used = prefix
      .split('\t')
      .map((part) => cellWidth(part, { ambiguous }))
      .reduce((column, next) => column + tabSize - (column % tabSize) + next);
    return Math.max(0, width - used);
  }

  function refill({ first, contents, hang }: Paragraph): void {
    const prefix = editor.lines[first].slice(0, -contents[0].length);
    if (Math.max(prefix.length, hang.length) > MAX_PREFIX_LENGTH) return;
    const lines = fill(joinLines(contents), {
      widths: [roomAfter(prefix), roomAfter(hang)],
      ambiguous,
      isReserved,
    });
    if (!lines) return;
    lines[0] = prefix + lines[0];
    lines[lines.length - 1] += hardBreakOf(contents[contents.length - 1]);
    editor.replace(first, contents.length, lines, hang);
  }

  if (commit) readCommit(editor.lines, refill);
  else if (markdown) readMarkdown(editor.lines, refill);
  else readDocument(editor.lines, markers, refill);
  return editor.finish();
}

/** The blanks that end a line, if Markdown gives them a meaning. */
function hardBreakOf(line: string): string {
  const text = trimBlankEnd(line);
  // Without its blank, a final backslash would become a hard break.
  return line.endsWith('  ') || text.endsWith('\\') ? line.slice(text.length) : '';
}
