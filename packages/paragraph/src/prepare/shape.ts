// Step 2 of preparing: shapes the text once, as if it were all on one line. It is cut only where its
// level or its font changes: https://www.w3.org/TR/css-text-3/#boundary-shaping
import { clusterRuns } from '@layout/bidi';
import { type Face, HARD_BREAKS, type ShapedText, type Span } from '@layout/core';
import { matchesAt } from '../patterns.js';
import { coveringIndex } from '../spans.js';
import { type Analysis, directionOf } from './analyze.js';
import { shapesAlike } from './properties.js';
import type { StyleRun } from './style-runs.js';

/** A part of the text that was shaped in one call. */
export interface ShapedRun extends Span {
  shaped: ShapedText;
  size: number;
  level: number;
}

export interface Shaping {
  /** In logical order. Tabs, line ends and boxes are in none. */
  runs: readonly ShapedRun[];
  /** The width of each unit. */
  advances: Float64Array;
  /** By offset, 1 where a cut would change the glyphs. Absent if no cut would. */
  unsafe: Uint8Array | undefined;
  /** Whether some advances inside words are only estimates, as a canvas's are. */
  hasEstimates: boolean;
  /** The parts that are set in a fallback font. */
  fallbacks: readonly (Span & { face: Face })[];
}

/** Tabs get their room from line breaking, and line ends get none. No shaper sees either. */
const UNSHAPED = /* @__PURE__ */ new RegExp(`[\\t${HARD_BREAKS}]`, 'g');

/** Cuts a span wherever its settings change how it is shaped. */
function* shapedAlike(styles: readonly StyleRun[], span: Span): Generator<[Span, StyleRun]> {
  for (let { start } = span, index = coveringIndex(styles, start); start < span.end; index++) {
    const style = styles[index];
    while (
      styles[index].end < span.end &&
      shapesAlike(style.settings, styles[index + 1].settings)
    ) {
      index++;
    }
    const end = Math.min(span.end, styles[index].end);
    yield [{ start, end }, style];
    start = end;
  }
}

function shapeRuns({ text, masked, styles, bidi, clusters }: Analysis): ShapedRun[] {
  const runs: ShapedRun[] = [];
  for (let start = 0, end; start < masked.length; start = end + 1) {
    end = matchesAt(UNSHAPED, masked, start) ? UNSHAPED.lastIndex - 1 : masked.length;
    const levelRuns = clusterRuns(bidi, { start, end });
    for (const levelRun of levelRuns.sort((one, other) => one.start - other.start)) {
      const { level } = levelRun;
      for (const [span, { settings, typeface }] of shapedAlike(styles, levelRun)) {
        if (settings.box) continue;
        const isSpaced = settings.letterSpacing !== 0;
        const shaped = typeface.shaper.shape(text, span, directionOf(level), isSpaced, clusters);
        runs.push({ start: span.start, end: span.end, shaped, size: typeface.size, level });
      }
    }
  }
  return runs;
}

export function shape(analysis: Analysis): Shaping {
  const { text, styles } = analysis;
  const runs = shapeRuns(analysis);
  // Making a buffer takes as long as shaping a short paragraph, so the two arrays share one.
  const buffer = new ArrayBuffer(9 * text.length + 1);
  const advances = new Float64Array(buffer, 0, text.length);
  const unsafe = new Uint8Array(buffer, advances.byteLength);
  const fallbacks = [];
  for (const { shaped, size } of runs) {
    shaped.writeAdvances(size, advances, 0);
    shaped.markUnsafe(unsafe);
    for (const fallback of shaped.fallbacks) fallbacks.push(fallback);
  }
  for (const { start, settings } of styles) if (settings.box) advances[start] = settings.box.width;
  const hasEstimates = runs.some(({ shaped }) => shaped.correction);
  return {
    runs,
    advances,
    hasEstimates,
    unsafe: unsafe.includes(1) ? unsafe : undefined,
    fallbacks,
  };
}
