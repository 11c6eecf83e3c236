import type { PathCommand } from '@layout/core';
import type { Rect } from '../geometry.js';
import { splitOpacity } from './opacity.js';
import { escapeXml, round } from './xml.js';

export const pathData = (outline: readonly PathCommand[]): string =>
  outline
    .map(({ type, values }) => type + values.map((value) => round(value, 2)).join(' '))
    .join('');

// Each string of attributes starts with a space.

export const rectAttributes = ({ x, y, width, height }: Rect): string =>
  ` x="${round(x)}" y="${round(y)}" width="${round(width)}" height="${round(height)}"`;

export const rectangle = (rect: Rect, attributes: string): string =>
  `<rect${rectAttributes(rect)}${attributes}/>`;

export const colorAttribute = (name: string, color: string): string =>
  ` ${name}="${escapeXml(color)}"`;

/** Paints all of an element as one shape: it is drawn opaque, and then faded as a whole. */
export function asOneShape(name: string, color: string): string {
  const [opaque, opacity] = splitOpacity(color);
  return colorAttribute(name, opaque) + (opacity < 1 ? ` opacity="${round(opacity, 4)}"` : '');
}
