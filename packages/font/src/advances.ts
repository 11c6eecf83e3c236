import { INVISIBLE, type Shaped } from './face.js';
import type { Item } from './items.js';

/**
 * The width of each UTF-16 unit of a shaped item, in font units. A cluster's width is on its first
 * unit. The clusters of a ligature get equal shares of it, as they do in browsers.
 */
export function unitAdvances(text: string, item: Item, { glyphs, positions }: Shaped): number[] {
  const advances = new Array<number>(item.end - item.start).fill(0);
  const startsGlyph = new Array<boolean>(advances.length).fill(false);
  glyphs.forEach(({ cluster }, index) => {
    advances[cluster - item.start] += positions[index].xAdvance;
    startsGlyph[cluster - item.start] = true;
  });

  // A ligature may reach over a soft hyphen, which gets no share.
  const starts = item.clusters
    .filter((offset) => startsGlyph[offset - item.start] || !INVISIBLE.test(text[offset]))
    .map((offset) => offset - item.start);
  for (let first = 0, next = 1; first < starts.length; first = next++) {
    while (next < starts.length && !startsGlyph[starts[next]]) next++;
    const end = next < starts.length ? starts[next] : advances.length;
    let width = 0;
    for (let unit = starts[first]; unit < end; unit++) {
      width += advances[unit];
      advances[unit] = 0;
    }
    // Kerning can take back more than a narrow glyph's width.
    const share = Math.max(0, width) / (next - first);
    for (let cluster = first; cluster < next; cluster++) advances[starts[cluster]] = share;
  }
  return advances;
}
