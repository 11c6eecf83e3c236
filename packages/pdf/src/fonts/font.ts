import { type Face, type GlyphBox, LayoutError } from '@layout/core';
import { addObject, type Dictionary, type PdfKit, type Reference } from '../pdfkit.js';
import { hex, round } from '../syntax.js';
import { type MappedGlyph, toUnicode } from './to-unicode.js';

const SAMPLE_LENGTH = 30;

/** A glyph as a PDF font has it, with one of its meanings. */
export interface PdfGlyph extends MappedGlyph {
  font: PdfFont;
  /** In thousandths of an em. */
  width: number;
}

export const toThousandths = (face: Face, fontUnits: number): number =>
  round((fontUnits * 1000) / face.unitsPerEm);

/** The box around some others and the origin, in thousandths of an em. */
export function boxAround(face: Face, boxes: Iterable<GlyphBox | undefined>): number[] {
  let [left, bottom, right, top] = [0, 0, 0, 0];
  for (const box of boxes) {
    if (!box) continue;
    [left, bottom] = [Math.min(left, box.left), Math.min(bottom, box.bottom)];
    [right, top] = [Math.max(right, box.right), Math.max(top, box.top)];
  }
  return [left, bottom, right, top].map((side) => toThousandths(face, side));
}

/** The error for a face whose glyphs cannot go into a PDF. `text` helps to find a font with no name. */
export function cannotEmbed(face: Face, text: string): LayoutError {
  const font = face.name ? `the font ${face.name}` : 'a font with no name';
  const sample = JSON.stringify(text.slice(0, SAMPLE_LENGTH));
  return new LayoutError(
    'INVALID_FONT',
    `cannot embed ${font}, used for ${sample}: it is damaged, or has only monochrome bitmaps`,
  );
}

/** A font object. Pages refer to it at once, and it is written when all its glyphs are known. */
export class PdfFont {
  readonly glyphs: PdfGlyph[] = [];
  readonly #reference: Reference;
  readonly #name: string;

  constructor(
    private readonly document: PdfKit,
    private readonly codeDigits: number,
    /** The slant that text must give its glyphs, if they don't have it themselves. */
    readonly skew = 0,
  ) {
    this.#reference = document.ref();
    this.#name = `Layout${this.#reference.id}`;
  }

  /** Lists the font among the current page's resources, and gives its name there. */
  useOnPage(): string {
    this.document.page.fonts[this.#name] = this.#reference;
    return this.#name;
  }

  add(code: number, width: number, text: string): PdfGlyph {
    const glyph = { font: this, code: hex(code, this.codeDigits), width, text };
    this.glyphs.push(glyph);
    return glyph;
  }

  write(entries: Dictionary): void {
    const ToUnicode = addObject(this.document, {}, toUnicode(this.glyphs, this.codeDigits));
    this.#reference.data = { Type: 'Font', ...entries, ToUnicode };
    this.#reference.end();
  }
}
