import {
  checkOptions,
  type FontChange,
  type FontMetrics,
  invalid,
  type Measurer,
} from '@layout/core';
import { changeCssFont, readCssFont } from './css-font.js';
import { CanvasShaper } from './shaper.js';
import { type CanvasContext, readState, stateWithFont, type TextState } from './state.js';
import { joinedSlice } from './words.js';

/** Older canvases give no font box, only the ink of the text that was measured. */
function metricsOf(box: ReturnType<CanvasContext['measureText']>): FontMetrics {
  const ascent = box.fontBoundingBoxAscent ?? box.actualBoundingBoxAscent ?? 1;
  const descent = box.fontBoundingBoxDescent ?? box.actualBoundingBoxDescent ?? 0;
  return { ascent: Math.max(0, ascent), descent: Math.max(0, descent) };
}

/** Each remembers its own words. */
const MAX_CHANGED_FONTS = 32;

function measurerOf(
  context: CanvasContext,
  state: TextState,
  font: string,
): ReturnType<typeof canvasMeasurer> {
  const shaper = new CanvasShaper(context, state);
  const changed = new Map<string, Measurer>();
  let metrics: FontMetrics | undefined;
  const measurer = {
    font,
    size: readCssFont(font)?.size,
    get metrics() {
      return (metrics ??= metricsOf(shaper.measureText('Ågjp|')));
    },
    measure: (text: string, start: number, end: number) =>
      shaper.word(joinedSlice(text, start, end)).width,
  };
  function withChange(change: FontChange): Measurer {
    const css = changeCssFont(font, change);
    const other = changed.get(css) ?? measurerOf(context, { ...state, font: css }, css);
    if (changed.size >= MAX_CHANGED_FONTS) changed.clear();
    changed.set(css, other);
    return other;
  }
  // A copy such as `{ ...measurer, measure }` must be asked through its own `measure`.
  return Object.defineProperties(measurer, {
    shaping: { value: { shaper, size: 1 } },
    with: { value: withChange },
  });
}

/**
 * A measurer that asks a canvas, and remembers the answers. `font` is a CSS font, by default the
 * context's present one. The measurer keeps the text settings that the context has now, such as
 * `letterSpacing`. Several measurers can share a context: each leaves it as it was.
 *
 * Make a new measurer once a web font has loaded, since the old one remembers the fallback's widths.
 */
export function canvasMeasurer(
  context: CanvasContext,
  font?: string,
): Measurer & { readonly font: string; readonly metrics: FontMetrics } {
  checkOptions(context, 'context');
  if (typeof context.measureText !== 'function') throw invalid('context must be a 2D context');
  const state =
    font === undefined || font === null ? readState(context) : stateWithFont(context, font);
  state.textBaseline &&= 'alphabetic';
  return measurerOf(context, state, font ?? context.font);
}
