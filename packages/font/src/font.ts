import { checkChoice, checkOptions, checkText, invalid, LayoutError } from '@layout/core';
import type { Direction, Measurer, OutlineOptions, TypeMetrics } from '@layout/core';
import { graphemeBoundaries } from '@layout/grapheme';
import type { FontList } from './font-list.js';
import { scaleMetrics } from './metrics.js';
import { findMissing } from './missing.js';
import { type FontOptions, type FontSettings, readSettings } from './options.js';
import { Pen } from './pen.js';
import type { ShapedItems } from './shaped.js';
import type { FontShaper } from './shaper.js';

/** A list of fonts at one size. Each cluster is set in the first that has it. */
export interface Font extends Measurer {
  /** The em size, which sets the unit of every other number. */
  readonly size: number;
  /** The first font's metrics. */
  readonly metrics: TypeMetrics;
  /** The shaped width of a text, or of a part of it that joins with the rest. */
  measure(text: string, start?: number, end?: number): number;
  /** The width of each UTF-16 unit. The clusters of a ligature share its width equally. */
  advances(text: string, start?: number, end?: number, direction?: Direction): Float64Array;
  /** The glyphs of a text of one direction, as path data for SVG, `Path2D` or a PDF. */
  outline(text: string, options?: OutlineOptions): string;
  /** The characters that would be drawn as missing-glyph boxes or left blank, each once, in order. */
  missing(text: string): string[];
  /** The same fonts with other settings, sharing their bytes. What is not named stays as it is. */
  with(options: FontOptions): Font;
  /** The same fonts at another size, sharing their memory. */
  withSize(size: number): Font;
  /**
   * Lets go of the font data, which is freed once no other font or prepared paragraph uses it
   * and the garbage collector has run. After this, the other methods throw `FONT_DISPOSED`.
   */
  dispose(): void;
}

/** What a font lets go of when it is disposed of. */
interface Parts {
  fonts: FontList;
  shaper: FontShaper;
  pen: Pen;
}

/** Keeps path data, at some hundred bytes a glyph, well inside the longest string. */
const MAX_PATH_LENGTH = 2 ** 28;

/** Moves each cluster's width to its first unit. What kerning takes below zero, its neighbours pay. */
function gatherAdvances(text: string, advances: Float64Array): void {
  let start = 0;
  let debt = 0;
  for (const end of graphemeBoundaries(text)) {
    let width = debt;
    for (let unit = start; unit < end; unit++) width += advances[unit];
    advances.fill(0, start, end)[start] = Math.max(width, 0);
    debt = Math.min(width, 0);
    start = end;
  }
  while (debt < 0 && start-- > 0) {
    const width = advances[start] + debt;
    advances[start] = Math.max(width, 0);
    debt = Math.min(width, 0);
  }
}

export class SizedFont implements Font {
  readonly size: number;
  readonly metrics: TypeMetrics;
  readonly #settings: FontSettings;
  #loaded: Parts | undefined;

  constructor(fonts: FontList, settings: FontSettings) {
    const shaper = fonts.shaperFor(settings);
    const [{ metrics, unitsPerEm }] = shaper.faces;
    this.size = settings.size;
    this.metrics = scaleMetrics(metrics, this.size / unitsPerEm);
    this.#settings = settings;
    this.#loaded = { fonts, shaper, pen: new Pen(this.size) };
  }

  get #parts(): Parts {
    if (!this.#loaded) throw new LayoutError('FONT_DISPOSED', 'the font has been disposed of');
    return this.#loaded;
  }

  get shaping(): Measurer['shaping'] {
    return { shaper: this.#parts.shaper, size: this.size };
  }

  #shape(text: string, start: number, end: number, direction?: Direction): ShapedItems {
    checkText(text);
    checkChoice(direction, 'direction', ['ltr', 'rtl']);
    const inOrder = start >= 0 && start <= end && end <= text.length;
    if (!Number.isInteger(start) || !Number.isInteger(end) || !inOrder) {
      throw invalid(`start and end must be offsets from 0 to ${text.length}, in order`);
    }
    return this.#parts.shaper.shape(text, { start, end }, direction, false);
  }

  measure(text: string, start?: number, end?: number): number {
    return this.advances(text, start, end).reduce((sum, advance) => sum + advance, 0);
  }

  advances(text: string, start = 0, end = text?.length, direction?: Direction): Float64Array {
    const shaped = this.#shape(text, start, end, direction);
    const advances = new Float64Array(end - start);
    shaped.writeAdvances(this.size, advances, start);
    gatherAdvances(text.slice(start, end), advances);
    return advances;
  }

  outline(text: string, options: OutlineOptions = {}): string {
    checkOptions(options);
    const { start = 0, end = text?.length, x = 0, y = 0, direction } = options;
    if (!Number.isFinite(x) || !Number.isFinite(y)) throw invalid('x and y must be finite numbers');
    const shaped = this.#shape(text, start, end, direction);
    const { items } = shaped;
    const isRtl = (direction ?? items.find((item) => item.script)?.script?.direction) === 'rtl';

    let path = '';
    let left = x;
    for (const item of isRtl ? items.toReversed() : items) {
      const scale = this.size / item.face.unitsPerEm;
      const glyphs = shaped.glyphs(item.start, item.end);
      if ((direction ?? item.script?.direction) === 'rtl') glyphs.reverse();
      const drawn = glyphs.map(({ id, advance, xOffset, yOffset }) => {
        const origin = left + xOffset * scale;
        left += advance * scale;
        return this.#parts.pen.draw(item.face, id, origin, y - yOffset * scale);
      });
      path += drawn.join('');
      if (path.length > MAX_PATH_LENGTH) {
        throw new LayoutError('OUTPUT_TOO_LARGE', 'the outline passes 256 MB; draw it in parts');
      }
    }
    return path;
  }

  missing(text: string): string[] {
    checkText(text);
    return findMissing(this.#parts.shaper, text);
  }

  with(options: FontOptions): Font {
    const settings = readSettings(options, this.#settings);
    return new SizedFont(this.#parts.fonts, settings);
  }

  withSize(size: number): Font {
    return this.with({ size: size ?? NaN });
  }

  dispose(): void {
    this.#loaded = undefined;
  }
}
