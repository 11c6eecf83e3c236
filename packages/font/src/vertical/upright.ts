// Places upright glyphs. Their rows are as `ShapedGlyph.upright` has them.
import type { OpenTypeFace } from '../face.js';
import { Glyph } from '../glyphs.js';

/** Where the rows of each cluster start, from the top of the line down. */
function clustersOf(rows: Int32Array, isRtl: boolean): number[][] {
  const clusters: number[][] = [];
  for (let row = 0; row < rows.length; row += Glyph.Size) {
    if (rows[row + Glyph.Cluster] !== rows[row - Glyph.Size + Glyph.Cluster]) clusters.push([]);
    clusters[clusters.length - 1].push(row);
  }
  return isRtl ? clusters.map((cluster) => cluster.reverse()) : clusters;
}

/** Moves glyphs that were shaped from top to bottom into the font's own cells. A mark goes with its letter. */
export function fitCells(rows: Int32Array, face: OpenTypeFace, isRtl: boolean): void {
  const assumed = face.assumedCell;
  for (const cluster of clustersOf(rows, isRtl)) {
    const firstLetter = cluster.find((row) => rows[row + Glyph.Advance] !== 0) ?? cluster[0];
    let markShift = face.cell(rows[firstLetter + Glyph.Id]).top - assumed.top;
    for (const row of cluster) {
      if (rows[row + Glyph.Advance] === 0) {
        rows[row + Glyph.XOffset] += markShift;
        continue;
      }
      const { height, top } = face.cell(rows[row + Glyph.Id]);
      rows[row + Glyph.Advance] += height - assumed.height;
      rows[row + Glyph.XOffset] += top - assumed.top;
      markShift = top - assumed.top - (height - assumed.height);
    }
  }
}

/**
 * Stacks glyphs that were shaped side by side, for a font with no vertical metrics. As in Chromium, each
 * is centred in a cell as tall as the font, on one baseline. A mark keeps its place on its letter.
 */
export function stackGlyphs(rows: Int32Array, face: OpenTypeFace, isRtl: boolean): void {
  const { ascent, descent } = face.metrics;
  const height = ascent + descent;
  for (const cluster of clustersOf(rows, isRtl)) {
    const widths = cluster.map((row) => rows[row + Glyph.Advance]);
    let letterWidth = widths.find((width) => width !== 0) ?? 0;
    let hasPassedLetter = false;
    cluster.forEach((row, index) => {
      const isLetter = widths[index] !== 0;
      if (isLetter) letterWidth = widths[index];
      const followsLetter = hasPassedLetter && !isLetter;
      const [right, up] = [rows[row + Glyph.XOffset], rows[row + Glyph.YOffset]];
      rows[row + Glyph.Advance] = isLetter ? height : 0;
      rows[row + Glyph.XOffset] = ascent - up - (followsLetter ? height : 0);
      rows[row + Glyph.YOffset] = right - (letterWidth >> 1) + (followsLetter ? letterWidth : 0);
      hasPassedLetter ||= isLetter;
    });
  }
}

/** A slanted glyph leans from its baseline. Moving it back puts its middle on the line's centre again. */
export function centerSlanted(rows: Int32Array, { skew, metrics }: OpenTypeFace): void {
  const lean = Math.round((skew * (metrics.ascent - metrics.descent)) / 2);
  for (let row = 0; row < rows.length; row += Glyph.Size) rows[row + Glyph.YOffset] -= lean;
}
