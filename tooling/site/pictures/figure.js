// The pieces of an SVG figure: a layout as the product draws it, and plain marks round it.
import { toSvg } from '@layout/paragraph';

export const [BLUE, RED, GREY] = ['#1c64c8', '#c8321c', '#667'];
export const [PALE_BLUE, PALE_RED] = ['#dce9fb', '#fbe2dc'];

const round = (number) => +number.toFixed(1);

export const text = (layout, options) => toSvg(layout, { ...options, fragment: true });

export const at = (x, y, ...parts) =>
  `<g transform="translate(${round(x)} ${round(y)})">${parts.flat().join('')}</g>`;

export const box = ({ x, y, width, height }, fill, stroke = 'none') =>
  `<path d="M${round(x)} ${round(y)}h${round(width)}v${round(height)}h${round(-width)}z" fill="${fill}" stroke="${stroke}"/>`;

export const rule = (from, to, color, attributes = '') =>
  `<path d="M${from.map(round)}L${to.map(round)}" stroke="${color}" ${attributes}/>`;

export function arrow(from, to, color) {
  const degrees = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  const head = `<path d="M0 0l-8-4v8z" fill="${color}" transform="rotate(${degrees})"/>`;
  return rule(from, to, color) + at(...to, head);
}

export const label = (words, x, y, color = GREY, anchor = 'middle') =>
  `<text x="${round(x)}" y="${round(y)}" fill="${color}" text-anchor="${anchor}">${words}</text>`;

/** The white background keeps it readable on a dark page. */
export const figure = (width, height, ...parts) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="14">` +
  `${box({ x: 0, y: 0, width, height }, 'white')}${parts.flat().join('')}</svg>\n`;
