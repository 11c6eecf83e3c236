import { fillOutline } from './canvas-path.js';
import type { DrawingContext } from './canvas.js';
import type { GlyphArt } from './glyph-art.js';

/** Paints a colour glyph whose origin is at `x`, `y`. The context's fill is the text's colour. */
export function paintColorGlyph(
  context: DrawingContext,
  art: GlyphArt & { kind: 'layers' },
  x: number,
  y: number,
  scale: number,
): void {
  for (const { outline, color, opacity } of art.layers) {
    context.save();
    if (color) context.fillStyle = color;
    context.globalAlpha *= opacity;
    fillOutline(context, outline, x, y, scale);
    context.restore();
  }
}
