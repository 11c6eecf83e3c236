import type { GlyphArt } from './glyph-art.js';
import { pathData } from './svg-path.js';
import { round } from './xml.js';

/** A colour glyph as an element in font units, with y upwards. */
export function colorGlyphElement(art: GlyphArt & { kind: 'layers' }, id: string): string {
  const layers = art.layers.map(({ outline, color, opacity }) => {
    const paint =
      (color ? ` fill="${color}"` : '') +
      (opacity < 1 ? ` fill-opacity="${round(opacity, 3)}"` : '');
    return `<path${paint} d="${pathData(outline)}"/>`;
  });
  return `<g id="${id}">${layers.join('')}</g>`;
}
