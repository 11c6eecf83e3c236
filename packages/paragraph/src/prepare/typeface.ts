import { clusterRuns, resolveBidi } from '@layout/bidi';
import { checkMeasurement, type Direction, invalid, type Measurer } from '@layout/core';
import type { ShapedGlyph, ShapedText, Shaper } from '@layout/core';
import { shaperOf } from './measurer-shaper.js';

export const DEFAULT_ELLIPSIS = '…';

/** The sum of a shaped text's advances. */
export function shapedWidth(shaped: ShapedText, size: number): number {
  const advances = new Float64Array(shaped.end - shaped.start);
  shaped.writeAdvances(size, advances, shaped.start);
  return advances.reduce((sum, advance) => sum + advance, 0);
}

/**
 * A measurer as one prepared text holds it: a shaper and a size. It holds the shaper itself, so it
 * works on after its font is disposed of. It also sets the marks that are added, such as a hyphen.
 */
export class Typeface {
  readonly shaper: Shaper;
  readonly size: number;
  /** Whether the measurer has no shaper of its own. Such a one is asked only while preparing. */
  readonly isPlain: boolean;
  #hasGlyphs: boolean | undefined;
  #markWidths: Map<string, number> | undefined;

  constructor(
    readonly measurer: Measurer,
    readonly isVertical: boolean,
  ) {
    const { shaping } = measurer;
    const shaper = isVertical
      ? shaping?.shaper.vertical?.()
      : (shaping?.shaper ?? shaperOf(measurer));
    if (!shaper)
      throw invalid(
        'vertical text needs a font from loadFont as its measurer, and for each span that has one',
      );
    this.shaper = shaper;
    this.size = shaping?.size ?? 1;
    this.isPlain = !shaping;
  }

  /** Another measurer, for the same text. */
  with(measurer: Measurer): Typeface {
    return new Typeface(measurer, this.isVertical);
  }

  /** Whether it is drawn glyph by glyph. A canvas shapes too, but keeps its glyphs to itself. */
  get hasGlyphs(): boolean {
    return (this.#hasGlyphs ??= this.#shapeMark('', 'ltr')[0].shaped.glyphs !== undefined);
  }

  /** `mark` with a hyphen or an ellipsis that the fonts have, in place of one that they lack. */
  available(mark: string): string {
    const { shaper } = this;
    const standIn = mark === '…' ? '...' : mark.replace('-', '\u2010');
    return standIn !== mark && !shaper.has(mark) && shaper.has(standIn) ? standIn : mark;
  }

  /** The em size, in the measurer's unit. */
  get em(): number {
    const { size, metrics } = this.measurer;
    if (typeof size === 'number') return size;
    return metrics ? metrics.ascent + metrics.descent : 1;
  }

  /** How far above the baseline the middle of its em box is: https://www.w3.org/TR/css-inline-3/#central-baseline */
  get centre(): number {
    const { metrics } = this.measurer;
    return metrics ? (metrics.ascent - metrics.descent) / 2 : this.em / 2;
  }

  /** A mark is a bidi paragraph of its own, as `10.` before Hebrew is. Its runs go from left to right. */
  #shapeMark(mark: string, direction: Direction): { shaped: ShapedText; isRtl: boolean }[] {
    const whole = { start: 0, end: mark.length, level: Number(direction === 'rtl') };
    const isOneRun = mark.length <= 1 || this.isPlain;
    return (isOneRun ? [whole] : clusterRuns(resolveBidi(mark, { direction }), whole)).map(
      (run) => {
        const isRtl = (run.level & 1) === 1;
        return { shaped: this.shaper.shape(mark, run, isRtl ? 'rtl' : 'ltr', false), isRtl };
      },
    );
  }

  /** The glyphs of a mark from left to right. */
  markGlyphs(mark: string, direction: Direction): ShapedGlyph[] {
    if (!this.hasGlyphs) return [];
    return this.#shapeMark(mark, direction).flatMap(({ shaped, isRtl }) => {
      const glyphs = shaped.glyphs?.(shaped.start, shaped.end) ?? [];
      return isRtl ? glyphs.toReversed() : glyphs;
    });
  }

  /** Measures a mark, and remembers its width. That is not checked, as it may never be used. */
  measureMark(mark: string): number {
    let width = this.#markWidths?.get(mark);
    if (width === undefined) {
      const runs = this.#shapeMark(this.available(mark), 'ltr');
      width = runs.reduce((sum, { shaped }) => sum + shapedWidth(shaped, this.size), 0);
      // Hyphens and the ellipsis are few, but a caller may pass a new ellipsis each time.
      if (mark.length <= 2) (this.#markWidths ??= new Map()).set(mark, width);
    }
    return width;
  }

  widthOf(mark: string): number {
    const width = this.measureMark(mark);
    // Kerning can take a font's mark below zero. From any other measurer that is a fault.
    return checkMeasurement(this.isPlain ? width : Math.max(width, 0));
  }
}
