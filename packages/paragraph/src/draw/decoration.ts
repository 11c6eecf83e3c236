// The rectangles along a line: backgrounds, links, and the lines of
// https://www.w3.org/TR/css-text-decor-3/#line-decoration
import { areNear, type Measurer, type TypeMetrics } from '@layout/core';
import { checkLength } from '../checks.js';
import type { PlacedLine } from '../layout/placed-line.js';
import { isOverlay, type Item } from '../line/items.js';
import type { StyleRun } from '../prepare/style-runs.js';
import type { Typeface } from '../prepare/typeface.js';
import { haveSameEffects } from './look.js';
import { roundedOutline } from './rounded-rect.js';
import { aroundInk } from './skip-ink.js';
import type { ItemOf, Look, Painted } from './types.js';

type Metrics = Omit<TypeMetrics, 'xHeight' | 'capHeight' | 'lineGap'>;

/** A font's own metrics, or for a measurer that has only some, the usual proportions. */
function metricsOf({ metrics }: Measurer, line: PlacedLine): Metrics {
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

/** In vertical text an underline is on the right of the em box, and a strike on its middle. */
function strokeRise(kind: 'underline' | 'strike', metrics: Metrics, typeface: Typeface): number {
  if (!typeface.isVertical) return -metrics[`${kind}Offset`];
  const thickness = metrics[`${kind}Thickness`];
  return typeface.centre + (kind === 'strike' ? thickness / 2 : typeface.em / 2 + 2 * thickness);
}

type Decoration = 'background' | 'underline' | 'strike' | 'link';

/** A rectangle in a line's own coordinates, with its colour or its link. */
interface Band<Color> {
  left: number;
  right: number;
  rise: number;
  height: number;
  value: Color | string;
  look: Look<Color>;
  radius: number;
  skipsInk: boolean;
}

/** How far a span has asked to be raised. */
const askedShift = ({ settings, centring = 0 }: StyleRun): number =>
  settings.baselineShift - centring;

/** An underline takes the outermost place and the greatest thickness. A background covers both. */
function unite(
  band: Band<unknown>,
  rise: number,
  height: number,
  kind: Decoration,
  isVertical: boolean,
): void {
  const bottom = Math.min(band.rise - band.height, rise - height);
  band.rise =
    kind === 'underline' && !isVertical ? Math.min(band.rise, rise) : Math.max(band.rise, rise);
  band.height = kind === 'underline' ? Math.max(band.height, height) : band.rise - bottom;
}

/** As in CSS, a box and padding are not underlined. The room that ruby adds to its base is. */
const takesLines = ({ kind, style }: Item): boolean =>
  kind !== 'box' && (kind !== 'padding' || !!style.settings.ruby);

/** One kind of rectangle along a line. Neighbours that look alike are joined, so that no seam shows. */
function bandsOf<Color>(
  line: PlacedLine,
  looks: readonly Look<Color>[],
  kind: Decoration,
): Band<Color>[] {
  if (!looks.some((look) => look[kind])) return [];
  const isStroke = kind === 'underline' || kind === 'strike';
  const bands: Band<Color>[] = [];
  let open: Band<Color> | undefined;
  const { items } = line.box;
  items.forEach((item, index) => {
    const look = looks[index];
    const asked = look[kind];
    if (!asked || item.kind === 'marker' || isOverlay(item) || (isStroke && !takesLines(item)))
      return void (open = undefined);
    const value = asked === true ? look.color : asked;
    const { measurer, baselineShift } = item.style.settings;
    const metrics = metricsOf(measurer, line);
    const rise =
      baselineShift + (isStroke ? strokeRise(kind, metrics, item.style.typeface) : metrics.ascent);
    const height = isStroke ? metrics[`${kind}Thickness`] : metrics.ascent + metrics.descent;
    const radius = kind === 'background' ? (look.radius ?? 0) : 0;
    checkLength(radius, "paint's radius");
    const skipsInk = kind === 'underline' && look.skipInk === true;
    const isAlike =
      open?.value === value &&
      open.radius === radius &&
      open.skipsInk === skipsInk &&
      (!isStroke || haveSameEffects(open.look, look));
    // An underline, or a rounded background, is one shape across all the sizes of its text. Raised or
    // lowered text takes its underline along.
    const isLevel =
      index > 0 && areNear(askedShift(item.style), askedShift(items[index - 1].style));
    const isOneShape = kind === 'underline' ? isLevel : radius > 0;
    if (open && isAlike && isOneShape) unite(open, rise, height, kind, line.axes.isVertical);
    else if (!isAlike || open?.rise !== rise || open.height !== height) {
      bands.push(
        (open = { left: item.x, right: item.x, rise, height, value, look, radius, skipsInk }),
      );
    }
    (open as Band<Color>).right = item.x + item.width;
    // Two chips that touch stay two.
    if (item.kind === 'padding' && items[index + 1]?.kind === 'padding') open = undefined;
  });
  return bands
    .flatMap((band) =>
      band.skipsInk ? aroundInk(line.box, band).map((part) => ({ ...band, ...part })) : band,
    )
    .filter(({ left, right }) => left < right);
}

export function decorate<Style, Color>(
  line: PlacedLine,
  looks: readonly Look<Color>[],
  kind: Exclude<Decoration, 'link'>,
): Painted<Style, Color>[] {
  return bandsOf(line, looks, kind).map(({ left, right, rise, height, value, look, radius }) => {
    const rect = line.rect(left, right, rise, height);
    const fill = { kind: 'rect' as const, rect, color: value };
    return { fill: radius > 0 ? { ...fill, outline: roundedOutline(rect, radius) } : fill, look };
  });
}

export const linksOf = (line: PlacedLine, looks: readonly Look<unknown>[]): ItemOf<'link'>[] =>
  bandsOf(line, looks, 'link').map(({ left, right, rise, height, value }) => ({
    kind: 'link',
    rect: line.rect(left, right, rise, height),
    link: value as string,
  }));
