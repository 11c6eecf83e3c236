import type { Direction, Span } from '@layout/core';
import type * as HarfBuzz from './harfbuzz/index.js';
import { applyFallbacks } from './fallbacks/index.js';
import { Glyph, type GlyphSlice } from './glyphs.js';
import { Info, Position } from './harfbuzz/index.js';
import type { Item } from './items.js';
import type { FontSettings } from './options.js';
import { respell } from './spelling.js';
import { centerSlanted, fitCells, stackGlyphs } from './vertical/upright.js';
import { hasVerticalMetrics } from './vertical/vertical-metrics.js';

/** All that decides how a text is shaped, but for the font's own settings. */
export interface Plan extends Pick<Item, 'face' | 'script' | 'isUpright'> {
  direction: Direction;
  isSpaced: boolean;
}

/** HarfBuzz looks five code points to each side of a piece, to see how its ends join. */
const CONTEXT_UNITS = 10;
/** What CSS turns off under letter spacing, unless the features turn it on by name. */
const OPTIONAL_LIGATURES = { liga: 0, clig: 0, calt: 0 };
/** What HarfBuzz has from top to bottom (hb-ot-shape.cc), spelled out for `rules/` and `stackGlyphs`. */
const UPRIGHT_FEATURES = { ...OPTIONAL_LIGATURES, rclt: 0, curs: 0, dist: 0, vert: 1 };

/** The features that a plan has HarfBuzz turn on or off. */
export function featuresFor(
  { features }: FontSettings,
  { isSpaced, isUpright }: Partial<Plan>,
): FontSettings['features'] {
  if (isUpright) return { ...UPRIGHT_FEATURES, ...features, kern: 0 };
  return isSpaced ? { ...OPTIONAL_LIGATURES, ...features } : features;
}

/** Whether HarfBuzz shapes from top to bottom. It needs the font's vertical metrics for that. */
const runsDown = ({ isUpright, face }: Plan): boolean => isUpright && hasVerticalMetrics(face);

/** Emptied before each use. One serves all fonts, since only a finalizer could free another. */
let sharedBuffer: HarfBuzz.Buffer | undefined;

/** Calls HarfBuzz with one font's features and language. */
export class ShapingEngine {
  readonly #harfbuzz: typeof HarfBuzz;
  readonly #features: HarfBuzz.Features;
  readonly #spacedFeatures: HarfBuzz.Features;
  readonly #uprightFeatures: HarfBuzz.Features;
  readonly #language: string | undefined;
  readonly #isKerned: boolean;

  constructor(harfbuzz: typeof HarfBuzz, settings: FontSettings) {
    this.#harfbuzz = harfbuzz;
    this.#features = new harfbuzz.Features(featuresFor(settings, {}));
    this.#spacedFeatures = new harfbuzz.Features(featuresFor(settings, { isSpaced: true }));
    this.#uprightFeatures = new harfbuzz.Features(featuresFor(settings, { isUpright: true }));
    this.#language = settings.language;
    this.#isKerned = Boolean(settings.features.kern ?? true);
  }

  /** The glyphs of a span of `text`. The rest is context, which decides how its ends join. */
  shape(text: string, { start, end }: Span, plan: Plan): GlyphSlice {
    let rows = this.#callHarfBuzz(text, start, end, plan);
    const other = respell(plan.face, text, { start, end }, rows);
    if (other) {
      const before = text.slice(Math.max(0, start - CONTEXT_UNITS), start);
      const whole = before + other.text + text.slice(end, end + CONTEXT_UNITS);
      rows = this.#callHarfBuzz(whole, before.length, before.length + other.text.length, plan);
      for (let at = Glyph.Cluster; at < rows.length; at += Glyph.Size) {
        rows[at] = other.origins[rows[at] - before.length];
      }
    }
    const slice = { text, start, end, rows, from: 0, to: rows.length };
    if (runsDown(plan)) fitCells(rows, plan.face, plan.direction === 'rtl');
    else {
      applyFallbacks(slice, plan, this.#isKerned && !plan.isUpright);
      if (plan.isUpright) stackGlyphs(rows, plan.face, plan.direction === 'rtl');
    }
    if (plan.isUpright) centerSlanted(rows, plan.face);
    return slice;
  }

  #featuresOf({ isSpaced, isUpright }: Plan): HarfBuzz.Features {
    if (isUpright) return this.#uprightFeatures;
    return isSpaced ? this.#spacedFeatures : this.#features;
  }

  #callHarfBuzz(text: string, start: number, end: number, plan: Plan): Int32Array {
    const from = Math.max(0, start - CONTEXT_UNITS);
    const { Direction, GlyphFlag } = this.#harfbuzz;
    const buffer = (sharedBuffer ??= new this.#harfbuzz.Buffer());
    const isRtl = plan.direction === 'rtl';
    const isDown = runsDown(plan);
    buffer.clearContents();
    buffer.addText(text.slice(from, end + CONTEXT_UNITS), start - from, end - start);
    if (isDown) buffer.setDirection(isRtl ? Direction.BTT : Direction.TTB);
    else buffer.setDirection(isRtl ? Direction.RTL : Direction.LTR);
    if (plan.script?.code) buffer.setScript(plan.script.code);
    if (this.#language) buffer.setLanguage(this.#language);
    buffer.guessSegmentProperties();
    plan.face.shape(buffer, this.#featuresOf(plan));

    const { count, infos, positions } = buffer.getGlyphs();
    const rows = new Int32Array(count * Glyph.Size);
    for (let index = 0; index < count; index++) {
      const row = (isRtl ? count - 1 - index : index) * Glyph.Size;
      const info = index * Info.Size;
      const position = index * Position.Size;
      rows[row + Glyph.Id] = infos[info + Info.Glyph];
      rows[row + Glyph.Cluster] = from + infos[info + Info.Cluster];
      if (isDown) {
        // HarfBuzz's y is upwards.
        rows[row + Glyph.Advance] = -positions[position + Position.YAdvance];
        rows[row + Glyph.XOffset] = -positions[position + Position.YOffset];
        rows[row + Glyph.YOffset] = positions[position + Position.XOffset];
      } else {
        rows[row + Glyph.Advance] = positions[position + Position.XAdvance];
        rows[row + Glyph.XOffset] = positions[position + Position.XOffset];
        rows[row + Glyph.YOffset] = positions[position + Position.YOffset];
      }
      rows[row + Glyph.IsUnsafe] = infos[info + Info.Mask] & GlyphFlag.UNSAFE_TO_BREAK;
      rows[row + Glyph.TakesTatweel] = infos[info + Info.Mask] & GlyphFlag.SAFE_TO_INSERT_TATWEEL;
    }
    return rows;
  }
}
