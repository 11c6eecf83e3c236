import { checkAwaited, checkOptions, checkWidth, invalid, withTolerance } from '@layout/core';
import type { FontChange, Measurer, ShapedText, Shaper } from '@layout/core';
import { checkLength } from './checks.js';
import { layoutParagraph, measureParagraph } from './layout/layout.js';
import type { Layout, LayoutOptions } from './layout/types.js';
import { checkParagraph } from './prepare/content.js';
import { prepareParagraph } from './prepare/prepare.js';
import type { ParagraphOptions, PreparedParagraph } from './prepare/types.js';

/** A measurer that comes in any size, as the result of `loadFont` does. */
interface Scalable extends Measurer {
  readonly size: number;
  withSize(size: number): Measurer;
}

/** Options of {@link fitText}: those of preparing and laying out, and these. Lengths don't scale. */
export interface FitTextOptions<Style = unknown> extends ParagraphOptions<Style>, LayoutOptions {
  /** The font to size. Those of spans keep their proportion to it. */
  measurer: Scalable;
  /** The width of the box. */
  width: number;
  /** The height of the box. */
  height: number;
  /** The smallest size to try. If the text does not fit at it, `fits` is false. */
  minSize: number;
  /** The largest size to try. */
  maxSize: number;
  /** The height of every line as a multiple of the size that is found, whatever the sizes of spans. */
  lineSpacing?: number;
}

/** Sizes are tried in steps of a hundredth. */
const STEPS_PER_UNIT = 100;

const isScalable = (measurer?: Measurer): measurer is Scalable =>
  typeof (measurer as Scalable | undefined)?.withSize === 'function';

/** A shaper that shapes each stretch of one text once, for all the sizes that share it. */
function shapingOnce(shaper: Shaper, source: string): Shaper {
  const known = new Map<string, ShapedText>();
  let turned: Shaper | undefined;
  const vertical = shaper.vertical?.bind(shaper);
  return {
    vertical: vertical && (() => (turned ??= shapingOnce(vertical(), source))),
    has: (text) => shaper.has(text),
    shape(text, span, direction, isSpaced, clusters) {
      if (text !== source) return shaper.shape(text, span, direction, isSpaced, clusters);
      const key = `${span.start} ${span.end} ${direction} ${isSpaced}`;
      const shaped = known.get(key) ?? shaper.shape(text, span, direction, isSpaced, clusters);
      known.set(key, shaped);
      return shaped;
    },
  };
}

/**
 * Finds the largest size at which a text fits a box, with no word cut and within `maxLines`. If it
 * does not fit even at `minSize`, that is the size, and `fits` is false.
 */
export function fitText<Style = unknown>(
  text: string,
  options: FitTextOptions<Style>,
): { size: number; layout: Layout<Style>; fits: boolean } {
  checkOptions(options);
  const { measurer, width, height, minSize, maxSize, lineSpacing, maxLines = Infinity } = options;
  checkAwaited(measurer, 'measurer');
  if (!isScalable(measurer)) throw invalid('measurer must be a font, such as loadFont gives');
  checkParagraph(text, options);
  checkWidth(width);
  checkWidth(height, 'height');
  checkLength(minSize, 'minSize');
  checkLength(maxSize, 'maxSize');
  checkLength(lineSpacing ?? 0, 'lineSpacing');
  if (minSize === 0 || minSize > maxSize)
    throw invalid('minSize must be above 0, and at most maxSize');

  const shapers = new Map<Shaper, Shaper>();
  /** Stands in for a font while sizes are tried. */
  function trial(font: Measurer): Measurer {
    if (!font.shaping) return font;
    const { shaper, size } = font.shaping;
    if (!shapers.has(shaper)) shapers.set(shaper, shapingOnce(shaper, text));
    const shaping = { shaper: shapers.get(shaper) as Shaper, size };
    const changed = (change: FontChange): Measurer => trial(font.with?.(change) ?? font);
    return {
      measure: font.measure.bind(font),
      size,
      metrics: font.metrics,
      shaping,
      with: changed,
    };
  }

  function prepareAt(size: number, use: (font: Measurer) => Measurer): PreparedParagraph<Style> {
    const fonts = new Map<Measurer, Measurer>([[measurer, use(measurer.withSize(size))]]);
    const spans = options.spans?.map((given) => {
      const ownSize = given.font?.size;
      const span = ownSize
        ? { ...given, font: { ...given.font, size: (ownSize * size) / measurer.size } }
        : given;
      const font = span.measurer;
      if (!isScalable(font)) return span;
      if (!fonts.has(font)) fonts.set(font, use(font.withSize((font.size * size) / measurer.size)));
      return { ...span, measurer: fonts.get(font) };
    });
    return prepareParagraph(text, { ...options, measurer: fonts.get(measurer), spans });
  }
  const optionsAt = (size: number): LayoutOptions =>
    lineSpacing === undefined
      ? options
      : { ...options, lineHeight: lineSpacing * size, lineSpacing: undefined };

  function fitsAt(size: number): boolean {
    const prepared = prepareAt(size, trial);
    const box = measureParagraph(prepared, { ...optionsAt(size), maxLines: Infinity });
    const widest = Math.max(box.width, prepared.minContentWidth);
    return (
      widest <= withTolerance(width) &&
      box.height <= withTolerance(height) &&
      box.lineCount <= maxLines
    );
  }

  let [size, tooLarge] = [minSize, maxSize];
  const fits = fitsAt(minSize);
  if (fits && fitsAt(maxSize)) size = maxSize;
  while (fits) {
    const middle = Math.round(((size + tooLarge) / 2) * STEPS_PER_UNIT) / STEPS_PER_UNIT;
    if (middle <= size || middle >= tooLarge) break;
    if (fitsAt(middle)) size = middle;
    else tooLarge = middle;
  }
  return {
    size,
    layout: layoutParagraph(
      prepareAt(size, (font) => font),
      optionsAt(size),
    ),
    fits,
  };
}
