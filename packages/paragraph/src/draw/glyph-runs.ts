import { type Direction, type Face, invalid, type Span } from '@layout/core';
import type { TextDocument } from '../document/types.js';
import { flowOf } from '../layout/flow.js';
import type { PlacedLine } from '../layout/placed-line.js';
import type { Layout, LayoutLine } from '../layout/types.js';
import { isOverlay, type Item } from '../line/items.js';
import { directionOf } from '../prepare/analyze.js';

/** Glyphs of one face, size and style, from left to right. Its span is the text that they show. */
export interface GlyphRun<Style = unknown> extends Span {
  /** The font that has the glyphs. */
  face: Face;
  /** The em size, in the layout's unit. */
  size: number;
  /** That of the span that it is in. */
  style: Style | undefined;
  /** The direction in which it is read. */
  direction: Direction;
  /** What it shows in place of its span: an added hyphen, an ellipsis, a respelled letter, or text with a `role`. */
  added?: string;
  /** Set if it is a list's marker, the leader of a tab stop, or a span's ruby. */
  role?: 'marker' | 'leader' | 'ruby';
  /** Set in vertical text. A `sideways` glyph is turned clockwise by a quarter, round its origin. */
  orientation?: 'upright' | 'sideways';
  /** By glyph: its number in the face. */
  ids: number[];
  /** By glyph: the x of its origin on the page. */
  xs: number[];
  /** By glyph: the y of its origin on the page. */
  ys: number[];
  /** By glyph: the offset of the first character that it stands for. */
  clusters: number[];
}

/** Whether the glyphs of an item can go on the run of the item to its left. */
function goesOn(item: Item, left: Item): boolean {
  if (isOverlay(item)) return item.kind === left.kind && item.start === left.start;
  return (
    item.level === left.level &&
    item.added === undefined &&
    left.added === undefined &&
    item.kind !== 'box' &&
    item.style.typeface.size === left.style.typeface.size &&
    item.style.settings.style === left.style.settings.style
  );
}

/** The glyphs of a line's items from `first` up to `stop`, in as few runs as can be. */
export function glyphRunsOf<Style>(
  line: PlacedLine<Style>,
  first: number,
  stop: number,
): GlyphRun<Style>[] {
  const { items, glyphs } = line.box;
  const { faces, ids, xs, rises, starts, ends, uprights, firstOfItem } = glyphs;
  const { axes } = line;
  const runs: GlyphRun<Style>[] = [];
  let run: GlyphRun<Style> | undefined;
  for (let index = first; index < stop; index++) {
    const item = items[index];
    if (run && !goesOn(item, items[index - 1])) run = undefined;
    if (run?.added !== undefined && run.face === faces[firstOfItem[index]]) run.added += item.added;
    for (let glyph = firstOfItem[index]; glyph < firstOfItem[index + 1]; glyph++) {
      const start = line.userOffset(starts[glyph]);
      const end = line.userOffset(ends[glyph]);
      const orientation = axes.isVertical ? (uprights[glyph] ? 'upright' : 'sideways') : undefined;
      if (run?.face !== faces[glyph] || run.orientation !== orientation) {
        const { typeface, settings } = item.style;
        // prettier-ignore
        run = {
          start, end, face: faces[glyph], size: typeface.size, style: settings.style,
          direction: directionOf(item.level), ids: [], xs: [], ys: [], clusters: [],
        };
        if (item.added !== undefined) run.added = item.added;
        if (item.kind === 'marker' || item.kind === 'leader' || item.kind === 'ruby')
          run.role = item.kind;
        if (orientation) run.orientation = orientation;
        runs.push(run);
      }
      run.start = Math.min(run.start, start);
      run.end = Math.max(run.end, end);
      run.ids.push(ids[glyph]);
      const { x, y } = axes.toPage(line.xAt(xs[glyph]), line.yAt(rises[glyph]));
      run.xs.push(x);
      run.ys.push(y);
      run.clusters.push(start);
    }
  }
  return runs;
}

/**
 * The glyphs of one line from left to right, after justification and reordering. Text whose
 * measurer gives no glyphs, such as a canvas, has no runs here.
 */
export function glyphRuns<Style>(
  layout: Layout<Style> | TextDocument<Style>,
  line: LayoutLine<Style> | number,
): GlyphRun<Style>[] {
  const flow = flowOf<Style>(layout);
  if (typeof line === 'number' && !(Number.isInteger(line) && line >= 0 && line < flow.lineCount)) {
    throw invalid(`line must be a line, or a whole number below ${flow.lineCount}`);
  }
  const placed = typeof line === 'number' ? flow.line(line) : flow.line(flow.indexOf(line), line);
  return glyphRunsOf(placed, 0, placed.box.items.length);
}
