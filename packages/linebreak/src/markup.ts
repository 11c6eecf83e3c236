import { checkOptions, checkText, checkWidth } from '@layout/core';
import type { Span } from '@layout/core';
import { Break } from './break-kind.js';
import { fitGreedily } from './fit/greedy.js';
import { Frame } from './fit/options.js';
import { Fragments } from './fragments.js';
import { readIndents } from './indents.js';
import type { IndentOptions } from './indents.js';

/** One line of wrapped markup, with its span in the source. */
export interface MarkupLine extends Span {
  text: string;
  /** In code points, with the indent and any hyphen. */
  width: number;
}

/** A run of spaces, a discretionary hyphen or an invisible break. A tie is not among them. */
const BREAK_MARK = / +|\\-|\|/g;

function countCodePoints(text: string, start = 0, end = text.length): number {
  let count = 0;
  for (let offset = start; offset < end; count++) {
    offset += (text.codePointAt(offset) as number) > 0xffff ? 2 : 1;
  }
  return count;
}

/** A fragment for each chunk between two marks, empty ones included. Hyphens have no width. */
function readChunks(source: string): Fragments {
  const chunks = new Fragments(0);
  let start = 0;
  let position = 0;
  function addChunk(end: number, mark: string, kind: Break): void {
    const right = position + countCodePoints(source, start, end);
    chunks.add(start, end, position, right, 0, kind);
    position = mark.startsWith(' ') ? right + 1 : right;
    start = end + mark.length;
  }
  for (const { index, 0: mark } of source.matchAll(BREAK_MARK)) {
    addChunk(index, mark, mark === '\\-' ? Break.Hyphen : Break.Free);
  }
  addChunk(source.length, '', Break.Hard);
  return chunks;
}

/** The lines of {@link wrapMarkup}, each with its width and its span in the source. */
export function markupLines(
  source: string,
  width: number,
  options: IndentOptions = {},
): MarkupLine[] {
  checkText(source, 'source');
  checkWidth(width, 'width', 1);
  checkOptions(options);
  const [indent, hangingIndent] = readIndents(options, countCodePoints);
  const shape = {
    width,
    indent: countCodePoints(indent),
    hangingIndent: countCodePoints(hangingIndent),
  };
  const frame = new Frame(shape, { overflow: 'keep' });
  const chunks = readChunks(source);
  const lineEnds: number[] = [];
  fitGreedily(chunks, frame, { first: 0, last: chunks.count - 1, line: 0 }, lineEnds);

  return lineEnds.map((last, number) => {
    const start = chunks.starts[number === 0 ? 0 : lineEnds[number - 1] + 1];
    const hyphenated = chunks.breaks[last] === Break.Hyphen;
    const shown =
      source
        .slice(start, chunks.ends[last])
        .replace(BREAK_MARK, (mark) => (mark.startsWith(' ') ? ' ' : ''))
        .replaceAll('~', ' ') + (hyphenated ? '-' : '');
    const text = shown && (number === 0 ? indent : hangingIndent) + shown;
    const end = hyphenated ? chunks.starts[last + 1] : chunks.ends[last];
    return { text, start, end, width: countCodePoints(text) };
  });
}

/**
 * Wraps text whose breaks are marked by hand, greedily, counting code points.
 *
 * A run of spaces is one breakable space, `~` is an unbreakable one, `\-` is a discretionary
 * hyphen and `|` an invisible break. There are no other breaks. A hyphen is not counted in fitting,
 * and a chunk wider than the line sticks out.
 */
export function wrapMarkup(source: string, width: number, options?: IndentOptions): string[] {
  return markupLines(source, width, options).map((line) => line.text);
}
