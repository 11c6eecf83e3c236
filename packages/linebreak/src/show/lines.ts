import { checkOptions, firstIndex, invalid, type Span } from '@layout/core';
import { fitGreedily } from '../fit/greedy.js';
import { type FitOptions, Fitting } from '../fit/options.js';
import { type PreparedText, SealedText } from '../prepare.js';
import { type Line, LineBuilder, toFit } from './line-builder.js';

/**
 * Breaks a prepared text into lines. There is at least one before and after each hard break, so
 * `"a\n"` gives two.
 */
export function breakLines(prepared: PreparedText, options: FitOptions): Line[] {
  const text = SealedText.open(prepared);
  const builder = new LineBuilder(text, options);
  for (const hardLine of text.hardLines) {
    builder.add(toFit(text, builder.fitting, hardLine, builder.lines.length));
  }
  return builder.lines;
}

/** How many lines {@link breakLines} would give. Greedy ones are counted without being built. */
export function countLines(prepared: PreparedText, options: FitOptions): number {
  const text = SealedText.open(prepared);
  const fitting = new Fitting(options);
  if (fitting.fit !== 'greedy') return breakLines(prepared, options).length;
  let count = 0;
  for (const hardLine of text.hardLines) {
    count += fitGreedily(text, fitting, toFit(text, fitting, hardLine, count)).length;
  }
  return count;
}

/** Some of a text's lines: from one that begins at `start`, to the first hard break from `end` on. */
export interface TextPart extends Span {
  /** Stops after this many, and fits them as if the text ended there. */
  maxLines?: number;
}

/** Like {@link breakLines}, for a part of the text. The widths count from the part's first line. */
export function breakPart(prepared: PreparedText, part: TextPart, options: FitOptions): Line[] {
  const text = SealedText.open(prepared);
  checkOptions(part, 'part');
  const { start, end, maxLines = Infinity } = part;
  if (!(Number.isInteger(start) && start >= 0 && start <= end && start < text.breaks.length)) {
    throw invalid('part must be a span of the text');
  }
  if (!(maxLines >= 1)) throw invalid('part.maxLines must be at least 1');

  const builder = new LineBuilder(text, options);
  const { fitting, lines } = builder;
  const { hardLines } = text;
  let index = start === 0 ? 0 : firstIndex(hardLines.length, (at) => hardLines[at].end >= start);
  for (
    ;
    index < hardLines.length && hardLines[index].start <= end && lines.length < maxLines;
    index++
  ) {
    const paragraph = toFit(text, fitting, hardLines[index], lines.length);
    if (start > hardLines[index].start) {
      Object.assign(paragraph, { start, first: false, indent: fitting.hangingIndent });
    }
    paragraph.maxLines = maxLines - lines.length;
    builder.add(paragraph);
  }
  return lines;
}
