import type { FontMetrics, Measurer } from '@layout/core';
import type { PlacedPiece } from './piece.js';

/** A line's height, and how much of it is above the baseline. */
export interface Extent {
  height: number;
  ascent: number;
}

/**
 * Sets all of a line's fonts and boxes on one baseline. The paragraph's own font always counts, so
 * that an empty line has a height. With no metrics, the baseline is at the bottom.
 */
export function lineExtent(
  pieces: readonly PlacedPiece[],
  measurer: Measurer,
  lineHeight: number | undefined,
): Extent {
  let above = 0;
  let below = 0;
  const holdFont = ({ ascent, descent, lineGap = 0 }: FontMetrics): void => {
    above = Math.max(above, ascent + lineGap / 2);
    below = Math.max(below, descent + lineGap / 2);
  };
  holdFont(measurer.metrics ?? { ascent: 1, descent: 0 });
  for (const { range } of pieces) if (range.measurer.metrics) holdFont(range.measurer.metrics);

  let height = lineHeight ?? above + below;
  let ascent = measurer.metrics || below > 0 ? above + (height - (above + below)) / 2 : height;
  for (const { range } of pieces) {
    if (!range.box) continue;
    const rise = Math.max(0, range.box.baseline - ascent);
    ascent += rise;
    height = Math.max(height + rise, ascent + range.box.height - range.box.baseline);
  }
  return { height, ascent };
}
