import { checkOptions, checkText, checkWidth } from '@layout/core';
import type { Span } from '@layout/core';
import { fitGreedily } from './fit/greedy.js';
import { Fitting } from './fit/options.js';
import { MeasuredText } from './measure/measured-text.js';
import { type IndentOptions, readIndents } from './show/indents.js';
import { Break, type Marks, Trait } from './tailor/marks.js';

/** One line of wrapped markup, with its span in the source. */
export interface MarkupLine extends Span {
  /** The line as it is shown, without its markup. */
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

/**
 * A text with one unit for each chunk, empty ones included, and a gap of one unit for each mark,
 * and the offset in the source of each. Hyphens have no width.
 */
function readChunks(source: string): { chunks: MeasuredText; offsets: number[] } {
  const offsets = [0];
  for (const { index, 0: mark } of source.matchAll(BREAK_MARK))
    offsets.push(index, index + mark.length);
  offsets.push(source.length);
  const breaks = new Uint8Array(offsets.length);
  const traits = new Uint8Array(offsets.length);
  const positions = [0];
  for (let unit = 0; unit < offsets.length - 1; unit++) {
    const first = source[offsets[unit]];
    const isChunk = unit % 2 === 0;
    const width = isChunk
      ? countCodePoints(source, offsets[unit], offsets[unit + 1])
      : Number(first === ' ');
    positions[unit + 1] = positions[unit] + width;
    if (isChunk) continue;
    traits[unit] = Trait.Gap;
    breaks[unit + 1] = first === '\\' ? Break.Discretionary : Break.Free;
  }
  breaks[offsets.length - 1] = Break.Hard;
  // prettier-ignore
  const marks: Marks = { text: source, whitespace: 'collapse', breaks, traits, hardLines: [], respellings: undefined };
  return { chunks: new MeasuredText(marks, { positions }, {}), offsets };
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
  const fitting = new Fitting({
    width,
    hangingIndent: countCodePoints(hangingIndent),
    overflow: 'keep',
  });
  const { chunks, offsets } = readChunks(source);
  const breaks = fitGreedily(chunks, fitting, {
    start: 0,
    end: offsets.length - 1,
    firstLine: 0,
    indent: countCodePoints(indent),
    first: true,
    maxLines: Infinity,
  });

  return breaks.map((next, number) => {
    const start = offsets[number === 0 ? 0 : breaks[number - 1]];
    const chunkEnd = offsets[chunks.trimGap(0, next)];
    const hyphenated = chunks.breaks[next] === Break.Discretionary;
    const shown =
      source
        .slice(start, chunkEnd)
        .replace(BREAK_MARK, (mark) => (mark.startsWith(' ') ? ' ' : ''))
        .replaceAll('~', ' ') + (hyphenated ? '-' : '');
    const text = shown && (number === 0 ? indent : hangingIndent) + shown;
    const end = hyphenated ? offsets[next] : chunkEnd;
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
