import { type Face, LayoutError } from '@layout/core';
import { addObject, type Dictionary, type PdfKit, type Reference } from '../pdfkit.js';
import { hex, round } from '../syntax.js';
import type { Subsetter } from './subset.js';
import { type MappedGlyph, toUnicode } from './to-unicode.js';

const SAMPLE_LENGTH = 30;

/** A glyph as a PDF font has it. */
export interface PdfGlyph extends MappedGlyph {
  font: PdfFont;
  /** Its number in the face. */
  id: number;
  /** In thousandths of an em. */
  width: number;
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
export abstract class PdfFont {
  /** The slant that text must give its glyphs, if they don't have it themselves. */
  readonly skew: number = 0;
  protected readonly glyphs: PdfGlyph[] = [];
  protected readonly reference: Reference;

  constructor(
    protected readonly document: PdfKit,
    protected readonly face: Face,
    private readonly codeDigits: number,
  ) {
    this.reference = document.ref();
  }

  /** Lists the font among the current page's resources, and gives its name there. */
  useOnPage(): string {
    const name = `Layout${this.reference.id}`;
    this.document.page.fonts[name] = this.reference;
    return name;
  }

  protected addGlyph(id: number, code: number): PdfGlyph {
    const width = round(this.toThousandths(this.face.advance(id)));
    const glyph = { font: this, id, code: hex(code, this.codeDigits), width, text: undefined };
    this.glyphs.push(glyph);
    return glyph;
  }

  protected toThousandths(fontUnits: number): number {
    return (fontUnits * 1000) / this.face.unitsPerEm;
  }

  /** The box around all its glyphs, in thousandths of an em. */
  protected boundingBox(): number[] {
    let [left, bottom, right, top] = [0, 0, 0, 0];
    for (const { id } of this.glyphs) {
      const box = this.face.bounds(id);
      if (!box) continue;
      [left, bottom] = [Math.min(left, box.left), Math.min(bottom, box.bottom)];
      [right, top] = [Math.max(right, box.right), Math.max(top, box.top)];
    }
    return [left, bottom, right, top].map((side) => this.toThousandths(side));
  }

  /** Writes the objects that the font is made of, and gives the entries of its dictionary. */
  protected abstract embed(subsetter: Subsetter): Dictionary;

  write(subsetter: Subsetter): void {
    const ToUnicode = addObject(this.document, {}, toUnicode(this.glyphs, this.codeDigits));
    this.reference.data = { Type: 'Font', ...this.embed(subsetter), ToUnicode };
    this.reference.end();
  }
}
