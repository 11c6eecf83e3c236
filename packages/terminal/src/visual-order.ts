import { type BidiOptions, clusterRuns, resolveBidi } from '@layout/bidi';
import { checkChoice, checkOptions } from '@layout/core';
import { drawLogical } from './logical-line.js';
import type { VisualOrder } from './types.js';
import { drawVisual } from './visual-line.js';

/**
 * The value for the `visual` option of {@link wrapAnsi}. It is an import of its own so that only
 * those who use it bundle the bidirectional algorithm.
 */
export function visualOrder(options: BidiOptions = {}): VisualOrder {
  checkOptions(options);
  const direction = checkChoice(options.direction, 'direction', ['auto', 'ltr', 'rtl']);
  return {
    direction,
    inDirection: (direction) => visualOrder({ direction }),
    prepare(plain, whitespace) {
      // A tab that collapses is a space by the time its line is reordered, so L1 is not for it.
      const text = whitespace === 'collapse' ? plain.replace(/\t/g, ' ') : plain;
      const bidi = resolveBidi(text, { direction });
      let paragraph = 0;
      return {
        isRtl(line) {
          while (bidi.paragraphs[paragraph].end <= line.start) paragraph++;
          return bidi.paragraphs[paragraph].level === 1;
        },
        draw(styled, line, segments, nextStart) {
          const runs = clusterRuns(bidi, line);
          return runs.some(({ level }) => level & 1)
            ? drawVisual(styled, line, segments, nextStart, runs)
            : drawLogical(styled, line, segments, nextStart);
        },
      };
    },
  };
}
