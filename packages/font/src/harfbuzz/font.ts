import type { PathCommand } from '@layout/core';
import type { Face } from './face.js';
import { hb, heap, own, resultAddress, results, tagOf, withMemory } from './instance.js';
import { drawGlyph } from './outlines.js';

export const MetricsTag = {
  X_HEIGHT: 'xhgt',
  CAP_HEIGHT: 'cpht',
  STRIKEOUT_SIZE: 'strs',
  STRIKEOUT_OFFSET: 'stro',
  UNDERLINE_SIZE: 'unds',
  UNDERLINE_OFFSET: 'undo',
} as const;

export interface GlyphExtents {
  xBearing: number;
  yBearing: number;
  width: number;
  height: number;
}

/** A face at one setting of its axes. All its lengths are in font units. */
export class Font {
  readonly address: number;

  constructor(face: Face, variations: Record<string, number>) {
    this.address = own(this, hb.hb_font_create(face.address), hb.hb_font_destroy);
    const settings = Object.entries(variations);
    withMemory(8 * settings.length, (address) => {
      settings.forEach(([tag, value], index) => {
        heap.ints[address / 4 + 2 * index] = tagOf(tag);
        heap.floats[address / 4 + 2 * index + 1] = value;
      });
      hb.hb_font_set_variations(this.address, address, settings.length);
    });
  }

  hExtents(): { ascender: number; descender: number; lineGap: number } {
    hb.hb_font_get_h_extents(this.address, resultAddress);
    const [ascender, descender, lineGap] = results(3);
    return { ascender, descender, lineGap };
  }

  getMetricPositionWithFallback(tag: string): number {
    hb.hb_ot_metrics_get_position_with_fallback(this.address, tagOf(tag), resultAddress);
    return heap.ints[resultAddress / 4];
  }

  nominalGlyph(codePoint: number): number | undefined {
    const isFound = hb.hb_font_get_nominal_glyph(this.address, codePoint, resultAddress);
    return isFound ? heap.ints[resultAddress / 4] : undefined;
  }

  variationGlyph(codePoint: number, selector: number): number | undefined {
    const isFound = hb.hb_font_get_variation_glyph(
      this.address,
      codePoint,
      selector,
      resultAddress,
    );
    return isFound ? heap.ints[resultAddress / 4] : undefined;
  }

  glyphHAdvance(glyph: number): number {
    return hb.hb_font_get_glyph_h_advance(this.address, glyph);
  }

  glyphExtents(glyph: number): GlyphExtents | undefined {
    if (!hb.hb_font_get_glyph_extents(this.address, glyph, resultAddress)) return undefined;
    const [xBearing, yBearing, width, height] = results(4);
    return { xBearing, yBearing, width, height };
  }

  glyphOutline(glyph: number): PathCommand[] {
    return drawGlyph(this.address, glyph);
  }
}
