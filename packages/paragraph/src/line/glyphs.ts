// Gives each glyph of a line its place. A cluster of glyphs starts where its characters' carets do.
import { type Face, firstIndex, type ShapedGlyph, type Span, withTolerance } from '@layout/core';
import { checkCount } from '../limits.js';
import { directionOf } from '../prepare/analyze.js';
import { isKashida, isSource, type Item } from './items.js';
import type { LineText } from './line-text.js';

/** A line's glyphs from left to right, as a column for each of their members. */
export interface LineGlyphs {
  faces: Face[];
  ids: number[];
  /** The origin: from the line's left edge, and upwards from its baseline. */
  xs: number[];
  rises: number[];
  /** The characters that it stands for, with the other glyphs of its cluster. */
  starts: number[];
  ends: number[];
  /** Set for those that stand upright in a vertical line. */
  uprights: (true | undefined)[];
  /** By item, the index of its first glyph. The last entry is the number of glyphs. */
  firstOfItem: number[];
}

/** The glyphs that stand for the same characters: those from `first` up to `stop`. */
interface GlyphCluster extends Span {
  glyphs: readonly ShapedGlyph[];
  first: number;
  stop: number;
}

/** In logical order. What is hidden has none. */
function glyphClustersOf(text: LineText): GlyphCluster[] {
  const clusters: GlyphCluster[] = [];
  for (const { glyphs, end: runEnd } of text.shapedRuns()) {
    for (let first = 0, stop = 0; first < glyphs.length; first = stop) {
      const start = glyphs[first].cluster;
      while (stop < glyphs.length && glyphs[stop].cluster === start) stop++;
      const end = stop < glyphs.length ? glyphs[stop].cluster : runEnd;
      if (!text.isHidden(start)) clusters.push({ start, end, glyphs, first, stop });
    }
  }
  return clusters;
}

/** Appends a cluster of an item, with its left edge at `x`. */
function place(line: LineGlyphs, item: Item, cluster: GlyphCluster, end: number, x: number): void {
  const { glyphs, first, stop } = cluster;
  const { typeface, settings } = item.style;
  for (let count = 0; first + count < stop; count++) {
    const glyph = glyphs[item.level & 1 ? stop - 1 - count : first + count];
    const scale = typeface.size / glyph.face.unitsPerEm;
    if (glyph.upright) line.uprights[line.ids.length] = true;
    line.faces.push(glyph.face);
    line.ids.push(glyph.id);
    line.xs.push(x + glyph.xOffset * scale);
    line.rises.push(
      settings.baselineShift + (glyph.upright ? typeface.centre : 0) + glyph.yOffset * scale,
    );
    line.starts.push(cluster.start);
    line.ends.push(end);
    x += glyph.advance * scale;
  }
}

function placeMark(line: LineGlyphs, item: Item, mark: string): void {
  const { start, end, style, level } = item;
  const glyphs = style.typeface.markGlyphs(mark, directionOf(level));
  // A cluster has them in logical order.
  if (level & 1) glyphs.reverse();
  place(line, item, { start, end, glyphs, first: 0, stop: glyphs.length }, end, item.x);
}

/** Fills the room at a join with tatweels, which overlap. They count as glyphs of the letter before. */
function placeKashida(
  line: LineGlyphs,
  item: Item,
  tatweel: ShapedGlyph,
  clusters: GlyphCluster[],
): void {
  const { start, end } =
    clusters[firstIndex(clusters.length, (index) => clusters[index].end >= item.start)];
  const advance = (tatweel.advance * item.style.typeface.size) / tatweel.face.unitsPerEm;
  const count = Math.ceil(item.width / withTolerance(advance));
  checkCount(count);
  for (let index = 0; index < count; index++) {
    const x = item.x + (item.width - advance) * (count > 1 ? index / (count - 1) : 0.5);
    place(line, item, { start, end, glyphs: [tatweel], first: 0, stop: 1 }, end, x);
  }
}

/** A ligature belongs to the item of its first letter, and may reach into the next. */
function placeText(line: LineGlyphs, item: Item, clusters: GlyphCluster[]): void {
  const { text } = item;
  const first = firstIndex(clusters.length, (index) => clusters[index].start >= item.start);
  let stop = first;
  while (stop < clusters.length && clusters[stop].start < item.end) stop++;
  const isRtl = item.level & 1;
  for (let count = 0; first + count < stop; count++) {
    const cluster = clusters[isRtl ? stop - 1 - count : first + count];
    const end = isSource(item) ? cluster.end : Math.min(cluster.end, item.end);
    const before = isRtl ? text.width(end, item.end) : text.width(item.start, cluster.start);
    place(line, item, cluster, end, item.x + before - text.inkShift(cluster.start, item.level));
  }
}

export function glyphsOf(items: readonly Item[]): LineGlyphs {
  // prettier-ignore
  const line: LineGlyphs = { faces: [], ids: [], xs: [], rises: [], starts: [], ends: [], uprights: [], firstOfItem: [0] };
  const known = new Map<LineText, GlyphCluster[]>();
  for (const item of items) {
    const clusters = known.get(item.text) ?? glyphClustersOf(item.text);
    known.set(item.text, clusters);
    const kashida = isKashida(item) && item.text.content.kashidas?.get(item.start);
    if (kashida) placeKashida(line, item, kashida.tatweel, clusters);
    else if (item.added === undefined) placeText(line, item, clusters);
    else placeMark(line, item, item.added);
    line.firstOfItem.push(line.ids.length);
  }
  return line;
}
