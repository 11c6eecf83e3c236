import {
  checkChoice,
  checkOptions,
  checkText,
  type Direction,
  type FontMetrics,
  LayoutError,
  type Measurer,
  type OutlineOptions,
} from '@layout/core';
import { unitAdvances } from './advances.js';
import type { Face } from './face.js';
import { covers, Itemizer } from './items.js';
import { Pen } from './pen.js';

/** A list of fonts at one size. Each cluster is set in the first that has it. */
export interface Font extends Measurer {
  /** The em size, which sets the unit of every other number. */
  readonly size: number;
  /** The first font's metrics. */
  readonly metrics: Required<FontMetrics>;
  /** The shaped width of a text, or of a part of it that joins with the rest. */
  measure(text: string, start?: number, end?: number): number;
  /** The width of each UTF-16 unit. The clusters of a ligature share its width equally. */
  advances(text: string, start?: number, end?: number, direction?: Direction): Float64Array;
  /** The glyphs of a text of one direction, as path data for SVG, `Path2D` or a PDF. */
  outline(text: string, options?: OutlineOptions): string;
  /** The characters that would be drawn as missing-glyph boxes, each once, in order. */
  missing(text: string): string[];
  /** The same fonts at another size, sharing their memory. */
  withSize(size: number): Font;
  /**
   * Lets go of the font data, which is freed once no other size uses it and the garbage collector
   * has run. After this, the other methods throw `FONT_DISPOSED`.
   */
  dispose(): void;
}

interface Parts {
  faces: readonly Face[];
  itemizer: Itemizer;
  pen: Pen;
}

/** Tabs and line ends, which layout turns into room and never draws. */
const NEVER_DRAWN = /[\t-\r\x85\u2028\u2029]/;
/** Keeps path data, at some hundred bytes a glyph, well inside the longest string. */
const MAX_PATH_LENGTH = 2 ** 28;

/** Throws unless `size` is a finite number above zero. */
export function checkSize(size: number): void {
  if (!Number.isFinite(size) || size <= 0) {
    throw new LayoutError('INVALID_ARGUMENT', `size must be a number above 0, got ${String(size)}`);
  }
}

function checkPiece(text: string, start: number, end: number, direction?: Direction): void {
  checkText(text);
  checkChoice(direction, 'direction', ['ltr', 'rtl']);
  const inOrder = start >= 0 && start <= end && end <= text.length;
  if (!Number.isInteger(start) || !Number.isInteger(end) || !inOrder) {
    throw new LayoutError(
      'INVALID_ARGUMENT',
      `start and end must be offsets from 0 to ${text.length}, in order`,
    );
  }
}

export class SizedFont implements Font {
  readonly size: number;
  readonly metrics: Required<FontMetrics>;
  #loaded: Parts | undefined;

  constructor(faces: readonly Face[], size: number) {
    const { ascender, descender, lineGap } = faces[0].extents;
    const scale = size / faces[0].unitsPerEm;
    this.size = size;
    this.metrics = {
      ascent: Math.abs(ascender) * scale,
      descent: Math.abs(descender) * scale,
      lineGap: Math.max(0, lineGap) * scale,
    };
    this.#loaded = { faces, itemizer: new Itemizer(faces), pen: new Pen(size) };
  }

  get #parts(): Parts {
    if (!this.#loaded) throw new LayoutError('FONT_DISPOSED', 'the font has been disposed of');
    return this.#loaded;
  }

  measure(text: string, start?: number, end?: number): number {
    return this.advances(text, start, end).reduce((sum, advance) => sum + advance, 0);
  }

  advances(text: string, start = 0, end = text?.length, direction?: Direction): Float64Array {
    checkPiece(text, start, end, direction);
    const advances = new Float64Array(end - start);
    for (const item of this.#parts.itemizer.items(text, start, end)) {
      const scale = this.size / item.face.unitsPerEm;
      unitAdvances(text, item, item.face.shape(text, item, direction)).forEach((advance, unit) => {
        advances[item.start - start + unit] = advance * scale;
      });
    }
    return advances;
  }

  outline(text: string, options: OutlineOptions = {}): string {
    checkOptions(options);
    const { start = 0, end = text?.length, x = 0, y = 0 } = options;
    checkPiece(text, start, end, options.direction);
    if (!Number.isFinite(x) || !Number.isFinite(y)) {
      throw new LayoutError('INVALID_ARGUMENT', 'x and y must be finite numbers');
    }
    const { itemizer, pen } = this.#parts;
    const items = [...itemizer.items(text, start, end)];
    const direction = options.direction ?? items.find((item) => item.script)?.script?.direction;
    if (direction === 'rtl') items.reverse();

    let path = '';
    let left = x;
    for (const item of items) {
      const scale = this.size / item.face.unitsPerEm;
      const { glyphs, positions } = item.face.shape(text, item, options.direction);
      const drawn = positions.map(({ xAdvance, xOffset, yOffset }, index) => {
        const origin = left + xOffset * scale;
        left += xAdvance * scale;
        return pen.draw(item.face, glyphs[index].codepoint, origin, y - yOffset * scale);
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
    const missing = new Set<string>();
    for (const { face, clusters, end } of this.#parts.itemizer.items(text, 0, text.length)) {
      clusters.forEach((start, index) => {
        const cluster = text.slice(start, clusters[index + 1] ?? end);
        if (covers(face, cluster)) return;
        for (const character of cluster) {
          if (!face.canDraw(character) && !NEVER_DRAWN.test(character)) missing.add(character);
        }
      });
    }
    return [...missing];
  }

  withSize(size: number): Font {
    checkSize(size);
    return new SizedFont(this.#parts.faces, size);
  }

  dispose(): void {
    this.#loaded = undefined;
  }
}
