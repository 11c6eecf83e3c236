// A layout leaves out the space at which a line breaks. A screen reader follows the structure and sees no lines, so
// it needs that space, or two words run together (ISO 32000-1, 14.8.2.5).
import { endsParagraph, type Measurer } from '@layout/core';
import {
  type DisplayItem,
  type GlyphRun,
  glyphRuns,
  layoutParagraph,
  type LayoutLine,
  prepareParagraph,
  type Rect,
} from '@layout/paragraph';
import { type GlyphItem, isOrnament } from '../clusters.js';

/** A font's space, unless it has none that is blank. */
export function spaceOf(measurer: Measurer | undefined): GlyphRun | undefined {
  const layout = layoutParagraph(prepareParagraph('x x', { measurer }), { width: Infinity });
  const run = glyphRuns(layout, 0).find(({ clusters }) => clusters.includes(1));
  const id = run?.ids[run.clusters.indexOf(1)];
  return run && id && !run.face.bounds(id) ? { ...run, ids: [id] } : undefined;
}

const breaksAtSpace = ({ end }: LayoutLine, text: string): boolean =>
  /\s/.test(text.charAt(end)) && !endsParagraph(text.charCodeAt(end));

/** The items, with a space at the end of each line that has lost one. */
export function withLineEnds(
  items: readonly DisplayItem[],
  text: string,
  space: GlyphRun,
  toPage: (inLayout: Rect) => Rect,
): DisplayItem[] {
  const byLine = new Map<LayoutLine, GlyphItem[]>();
  for (const item of items) {
    if (item.kind !== 'glyphs' || isOrnament(item) || !breaksAtSpace(item.line, text)) continue;
    if (!byLine.get(item.line)?.push(item)) byLine.set(item.line, [item]);
  }
  return items.flatMap((item) => {
    const onLine = item.kind === 'glyphs' && byLine.get(item.line);
    if (!onLine) return item;
    const { line } = item;
    const isRtl = line.direction === 'rtl';
    if (item !== onLine.at(isRtl ? 0 : -1)) return item;
    const { face, ids } = space;
    const { size, style } = item.run;
    const along = isRtl
      ? line.x - (face.advance(ids[0]) * size) / face.unitsPerEm
      : line.x + line.width;
    const { x, y } = toPage({ x: along, y: line.baseline, width: 0, height: 0 });
    const { end: start, direction } = line;
    const run: GlyphRun = {
      face,
      ids,
      size,
      style,
      direction,
      start,
      end: start + 1,
      clusters: [start],
      xs: [x],
      ys: [y],
      orientation: item.run.orientation && 'sideways',
    };
    const added: GlyphItem = { kind: 'glyphs', run, art: [], color: item.color, text: ' ', line };
    return isRtl ? [added, item] : [item, added];
  });
}
