import type { ColorArt, ColorGroup, ColorShape, Gradient } from '@layout/core';
import type { GlyphArt } from './glyph-art.js';
import { pathData } from './svg-path.js';
import { round } from './xml.js';

/** Adds a gradient or a clip to the glyph's definitions, and gives the `url()` that names it. */
type Define = (name: string, attributes: string, content: string) => string;

const opacityAs = (name: string, opacity: number): string =>
  opacity < 1 ? ` ${name}="${round(opacity, 3)}"` : '';

function defineGradient(gradient: Gradient, define: Define): string {
  let { from, to, stops } = gradient;
  // Of two circles that lie one in the other, SVG expects the inner one to be the focus.
  if (from.radius - to.radius > Math.hypot(to.x - from.x, to.y - from.y)) {
    [from, to] = [to, from];
    stops = stops.map((stop) => ({ ...stop, offset: 1 - stop.offset })).reverse();
  }
  const geometry =
    gradient.kind === 'linear'
      ? { x1: from.x, y1: from.y, x2: to.x, y2: to.y }
      : { fx: from.x, fy: from.y, fr: from.radius, cx: to.x, cy: to.y, r: to.radius };
  const attributes = Object.entries(geometry).map(
    ([name, value]) => ` ${name}="${round(value, 2)}"`,
  );
  const matrix = gradient.matrix.map((value) => round(value)).join(' ');
  const elements = stops.map(
    ({ offset, color, opacity }) =>
      `<stop offset="${round(offset)}" stop-color="${color}"${opacityAs('stop-opacity', opacity)}/>`,
  );
  return define(
    `${gradient.kind}Gradient`,
    `${attributes.join('')} gradientUnits="userSpaceOnUse" gradientTransform="matrix(${matrix})"`,
    elements.join(''),
  );
}

function shapeElement({ outline, color, opacity, gradient }: ColorShape, define: Define): string {
  const paint = gradient
    ? ` fill="${defineGradient(gradient, define)}"`
    : (color ? ` fill="${color}"` : '') + opacityAs('fill-opacity', opacity);
  return `<path${paint} d="${pathData(outline)}"/>`;
}

function groupElement({ parts, clip, opacity, blend }: ColorGroup, define: Define): string {
  let attributes = opacityAs('opacity', opacity);
  if (clip) attributes += ` clip-path="${define('clipPath', '', `<path d="${pathData(clip)}"/>`)}"`;
  if (blend) attributes += ` style="mix-blend-mode:${blend}"`;
  else if (parts.some((part) => 'blend' in part)) attributes += ' style="isolation:isolate"';
  return `<g${attributes}>${artElements(parts, define)}</g>`;
}

const artElements = (art: ColorArt, define: Define): string =>
  art
    .map((part) => ('outline' in part ? shapeElement(part, define) : groupElement(part, define)))
    .join('');

/** A colour glyph in font units, with y upwards, after the gradients and clips that it uses. */
export function colorGlyphElement({ layers }: GlyphArt & { kind: 'layers' }, id: string): string {
  const definitions: string[] = [];
  const body = artElements(layers, (name, attributes, content) => {
    const ownId = `${id}-${definitions.length}`;
    definitions.push(`<${name} id="${ownId}"${attributes}>${content}</${name}>`);
    return `url(#${ownId})`;
  });
  return `${definitions.join('')}<g id="${id}">${body}</g>`;
}
