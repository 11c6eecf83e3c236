import { type BidiOptions, clusterRuns, resolveBidi } from '@layout/bidi';
import { checkChoice, checkOptions } from '@layout/core';
import { drawIndent } from './lay-out.js';
import { drawLogical, placeFromLeft } from './logical-line.js';
import type { LineOrder, VisualOrder, WrapAnsiOptions } from './types.js';
import { drawVisual, placeFromRight } from './visual-line.js';

function prepare(
  plain: string,
  options: WrapAnsiOptions,
  direction: VisualOrder['direction'],
): LineOrder {
  // A tab that collapses is a space by the time its line is reordered, so L1 is not for it.
  const text = options.whitespace === 'collapse' ? plain.replace(/\t/g, ' ') : plain;
  const bidi = resolveBidi(text, { direction });
  // An indent is reordered too, in the direction of its paragraph.
  const indentsByLevel = (['ltr', 'rtl'] as const).map((direction) =>
    [options.indent, options.hangingIndent].map((indent) =>
      drawIndent(indent, options, visualOrder({ direction })),
    ),
  );
  let paragraph = 0;
  return {
    draw(styled, line, segments, nextStart) {
      const runs = clusterRuns(bidi, line);
      return runs.some(({ level }) => level & 1)
        ? drawVisual(styled, line, segments, nextStart, runs)
        : drawLogical(styled, line, segments, nextStart);
    },
    place(drawn, line, align) {
      while (bidi.paragraphs[paragraph].end <= line.start) paragraph++;
      const { level } = bidi.paragraphs[paragraph];
      const place = level === 0 ? placeFromLeft : placeFromRight;
      place(drawn, line, align, indentsByLevel[level][line.first ? 0 : 1]);
    },
  };
}

/**
 * The value for the `visual` option of {@link wrapAnsi}. It is an import of its own so that only
 * those who use it bundle the bidirectional algorithm.
 */
export function visualOrder(options: BidiOptions = {}): VisualOrder {
  checkOptions(options);
  const direction = checkChoice(options.direction, 'direction', ['auto', 'ltr', 'rtl']);
  return { direction, prepare: (plain, wrapOptions) => prepare(plain, wrapOptions, direction) };
}
