import { checkWidth, invalid, leftShare } from '@layout/core';
import { cellMeasurer } from '@layout/grapheme';
import type { FitOptions } from '../fit/options.js';
import type { MeasuredText } from '../measure/measured-text.js';
import { type PrepareOptions, prepareText, SealedText } from '../prepare.js';
import { type IndentOptions, readIndents } from './indents.js';
import type { Line } from './line-builder.js';
import { breakLines } from './lines.js';
import { segmentsOf } from './segments.js';

/** The options of {@link wrap}. */
export interface WrapOptions
  extends
    PrepareOptions,
    IndentOptions,
    Omit<FitOptions, 'width' | 'shrink' | keyof IndentOptions> {
  /**
   * Where a short line goes. Spaces pad it on the left only. `wrap` knows no direction, so `start`,
   * the default, is left. `justify` implies the `justify` option, and the reverse.
   */
  align?: 'start' | 'end' | 'left' | 'right' | 'center' | 'justify';
}

const MOST_SPACES = 2 ** 24;

/** The spaces that come nearest to filling `width` without passing it. */
function blank(width: number, spaceWidth: number): string {
  const count = width > 0 && spaceWidth > 0 ? Math.floor(width / spaceWidth + 1e-6) : 0;
  if (count > MOST_SPACES) {
    throw invalid(`width is too great to align in: ${count} spaces`);
  }
  return ' '.repeat(count);
}

function show(measured: MeasuredText, line: Line, spaceWidth: number): string {
  const { text } = measured.marks;
  if (measured.isVerbatim && !line.justified) {
    return text.slice(line.start, line.end) + (line.hyphenated ? '-' : '');
  }
  let shown = '';
  for (const { kind, start, end, width, text: respelled } of segmentsOf(measured, line)) {
    if (kind === 'text') shown += respelled ?? text.slice(start, end);
    else if (kind === 'hyphen') shown += respelled ?? '-';
    // Whitespace that measures less than a plain space still parts two words.
    else shown += blank(width, spaceWidth) || (end > start ? ' ' : '');
  }
  return shown;
}

/**
 * Wraps `text` into lines of at most `width` cells, or units of the measurer if there is one.
 * Hard breaks and empty lines stay, so `lines.join('\n')` is the wrapped text.
 */
export function wrap(text: string, width: number, options: WrapOptions = {}): string[] {
  checkWidth(width, 'width', options?.measurer === undefined ? 1 : 0);
  const prepared = prepareText(text, options);
  const measured = SealedText.open(prepared);
  const { measurer = cellMeasurer(options), tabSize, align } = options;
  const widthOf = (part: string): number => (part ? measurer.measure(part, 0, part.length) : 0);
  const [indent, hangingIndent] = readIndents(options, widthOf, tabSize);
  const padding = leftShare(align) * Number(width < Infinity);
  const spaceWidth = options.measurer ? widthOf(' ') : 1;
  const shape = {
    width,
    indent: widthOf(indent),
    hangingIndent: widthOf(hangingIndent),
    justify: align === 'justify' || options.justify,
    // A string cannot show a shrunk space.
    shrink: 0,
  };
  return breakLines(prepared, Object.assign({}, options as object, shape)).map((line) => {
    const shown = show(measured, line, spaceWidth);
    if (shown === '') return '';
    const isFull = padding === 0 || (line.justified && !line.rigid);
    const before = isFull ? '' : blank((line.room - line.width) * padding, spaceWidth);
    return (line.first ? indent : hangingIndent) + before + shown;
  });
}
