// A list's marker hangs outside the line, a space before the inset:
// https://www.w3.org/TR/css-lists-3/#list-style-position-outside
import { paragraphFontAt } from '../prepare/analyze.js';
import type { Item } from './items.js';
import type { LineFrame } from './line-box.js';
import type { LineText } from './line-text.js';

export function withMarker<Style>(
  items: Item<Style>[],
  text: LineText<Style>,
  { marker, direction }: LineFrame,
): Item<Style>[] {
  if (!marker) return items;
  const { start } = text.line;
  const style = paragraphFontAt(text.content, start);
  const { typeface } = style;
  const [width, gap] = [typeface.widthOf(marker.text), typeface.widthOf(' ')];
  const isRtl = direction === 'rtl';
  const item: Item<Style> = {
    kind: 'marker',
    text,
    start,
    end: start,
    x: isRtl ? marker.edge + gap : marker.edge - gap - width,
    width,
    level: Number(isRtl),
    style,
    added: typeface.available(marker.text),
    leads: true,
  };
  return isRtl ? [...items, item] : [item, ...items];
}
