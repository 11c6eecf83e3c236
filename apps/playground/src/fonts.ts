import type { Measurer } from '@layout/core';
import { loadFont } from '@layout/font';
import { canvasMeasurer } from '@layout/paragraph';
import fontUrl from 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf?url';

const FONT_SIZE = 18;
export const LINE_HEIGHT = 28;
export const CSS_FONT = `${FONT_SIZE}px Playground, sans-serif`;

/**
 * Gives one font file to both HarfBuzz and the browser. The result picks the measurer for a text:
 * HarfBuzz if the file has all its characters, else a canvas, which can use the system's fonts.
 */
export async function loadFonts(): Promise<(text: string) => Measurer> {
  const response = await fetch(fontUrl);
  if (!response.ok) throw new Error(`The font did not load: HTTP ${response.status}`);
  const bytes = await response.arrayBuffer();
  const font = await loadFont(bytes, { size: FONT_SIZE });
  document.fonts.add(await new FontFace('Playground', bytes).load());

  const context = document.createElement('canvas').getContext('2d');
  if (!context) return () => font;
  context.textRendering = 'geometricPrecision';
  const canvas = canvasMeasurer(context, CSS_FONT);
  return (text) => (font.missing(text).length === 0 ? font : canvas);
}
