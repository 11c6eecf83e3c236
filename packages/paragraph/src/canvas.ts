import { checkOptions, type FontMetrics, type Measurer } from '@layout/core';
import { invalid } from './checks.js';

/** The part of a 2D context that measuring needs. Browsers, workers and Node canvases have it. */
export interface CanvasContext {
  /** The current font, as CSS writes it. */
  font: string;
  /** The line that heights count from. */
  textBaseline?: string;
  /** Measures a text in the current font. */
  measureText(text: string): {
    width: number;
    fontBoundingBoxAscent?: number;
    fontBoundingBoxDescent?: number;
    actualBoundingBoxAscent?: number;
    actualBoundingBoxDescent?: number;
  };
}

const MAX_CACHED_TEXTS = 50_000;
const MAX_CACHED_LENGTH = 64;
/** The right-to-left mark keeps the joiner in the word's own bidi run, and so in its shaping. */
const JOINER = '\u200d\u200f';
/** Matches at an offset that has an Arabic letter on each side. */
const INSIDE_ARABIC_WORD = /(?<=\p{Script=Arabic}\p{Mark}{0,4})\p{Script=Arabic}(?<=\p{Letter})/uy;

/** A canvas sees no context, so a joiner must stand in for the rest of an Arabic word. */
function joinerAt(text: string, offset: number): string {
  INSIDE_ARABIC_WORD.lastIndex = offset;
  return text.charCodeAt(offset) >= 0x600 && INSIDE_ARABIC_WORD.test(text) ? JOINER : '';
}

/** Older canvases give no font box, only the ink of the text that was measured. */
function metricsOf(box: ReturnType<CanvasContext['measureText']>): FontMetrics {
  const ascent = box.fontBoundingBoxAscent ?? box.actualBoundingBoxAscent ?? 1;
  const descent = box.fontBoundingBoxDescent ?? box.actualBoundingBoxDescent ?? 0;
  return { ascent: Math.max(0, ascent), descent: Math.max(0, descent) };
}

/**
 * A measurer that asks a canvas, and remembers the answers. `font` is a CSS font, by default the
 * context's present one. Several measurers can share a context: each leaves it as it was.
 *
 * Make a new measurer once a web font has loaded, since the old one remembers the fallback's widths.
 */
export function canvasMeasurer(
  context: CanvasContext,
  font?: string,
): Measurer & { readonly font: string; readonly metrics: FontMetrics } {
  checkOptions(context, 'context');
  if (typeof context.measureText !== 'function') throw invalid('context must be a 2D context');
  const ownFont = font ?? context.font;

  const measureText: CanvasContext['measureText'] = (text) => {
    const { font, textBaseline } = context;
    if (font === ownFont && textBaseline === 'alphabetic') return context.measureText(text);
    context.font = ownFont;
    context.textBaseline = 'alphabetic';
    try {
      return context.measureText(text);
    } finally {
      context.font = font;
      context.textBaseline = textBaseline;
    }
  };

  let metrics: FontMetrics | undefined;
  const widths = new Map<string, number>();
  return {
    font: ownFont,
    get metrics() {
      return (metrics ??= metricsOf(measureText('Ågjp|')));
    },
    measure(text, start, end) {
      const piece = text.slice(start, end) + joinerAt(text, end);
      let width = widths.get(piece);
      if (width === undefined) {
        width = measureText(piece).width;
        if (widths.size >= MAX_CACHED_TEXTS) widths.clear();
        if (piece.length <= MAX_CACHED_LENGTH) widths.set(piece, width);
      }
      return width;
    },
  };
}
