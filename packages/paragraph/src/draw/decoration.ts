// The rectangles along a line: backgrounds, links, and the lines of
// https://www.w3.org/TR/css-text-decor-3/#line-decoration
import { checkText, type Measurer, type TypeMetrics } from '@layout/core';
import type { PlacedLine } from '../layout/placed-line.js';
import type { DisplayItem, Look } from './types.js';

/** A font's own metrics, or for a measurer that has only some, the usual proportions. */
function metricsOf(
  { metrics }: Measurer,
  line: PlacedLine,
): Omit<TypeMetrics, 'xHeight' | 'capHeight' | 'lineGap'> {
  const { ascent, descent } = metrics ?? { ascent: line.baseline - line.y, descent: 0 };
  const thickness = (ascent + descent) / 20;
  return {
    ascent,
    descent,
    underlineOffset: 1.5 * thickness,
    underlineThickness: thickness,
    strikeOffset: -ascent / 3,
    strikeThickness: thickness,
    ...metrics,
  };
}

type Decoration = 'background' | 'underline' | 'strike' | 'link';

/** A rectangle in a line's own coordinates, with its colour or its link. */
interface Band {
  left: number;
  right: number;
  rise: number;
  height: number;
  value: string;
}

/** One kind of rectangle along a line. Neighbours that look alike are joined, so that no seam shows. */
export function decorate(
  line: PlacedLine,
  looks: readonly Look[],
  kind: Decoration,
): DisplayItem<never>[] {
  if (!looks.some((look) => look[kind])) return [];
  const isStroke = kind === 'underline' || kind === 'strike';
  const bands: Band[] = [];
  let open: Band | undefined;
  line.box.items.forEach((item, index) => {
    const asked = looks[index][kind];
    if (!asked || (isStroke && item.kind === 'box')) return void (open = undefined);
    const value = asked === true ? looks[index].color : asked;
    checkText(value, `paint's ${kind}`);
    const { measurer, baselineShift } = item.style.settings;
    const metrics = metricsOf(measurer, line);
    const rise = baselineShift + (isStroke ? -metrics[`${kind}Offset`] : metrics.ascent);
    const height = isStroke ? metrics[`${kind}Thickness`] : metrics.ascent + metrics.descent;
    if (open?.value !== value || open.rise !== rise || open.height !== height) {
      bands.push((open = { left: item.x, right: item.x, rise, height, value }));
    }
    open.right = item.x + item.width;
  });
  return bands
    .filter(({ left, right }) => left < right)
    .map(({ left, right, rise, height, value }) => {
      const rect = line.rect(left, right, rise, height);
      return kind === 'link' ? { kind, rect, link: value } : { kind: 'rect', rect, color: value };
    });
}
