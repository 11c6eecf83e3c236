// A Type 3 font (ISO 32000-1, 9.6.5), whose glyphs are small drawings. They can have colours and
// pictures, and are text all the same.
import type { Face } from '@layout/core';
import { addObject, type Dictionary, type PdfKit } from '../pdfkit.js';
import { fillPath, numbers } from '../syntax.js';
import { drawColorArt, Resources } from './color-art.js';
import { PdfFont, type PdfGlyph } from './font.js';
import { addPicture } from './picture.js';

/** Poppler takes the first glyph of a Type 3 font to be half an em wide, so a blank one is. */
const BLANK_WIDTH = 500;
const MAX_GLYPHS = 255;

export class DrawnFont extends PdfFont {
  readonly #resources = new Resources();
  /** By glyph. One whose picture cannot be read has none. */
  readonly #drawings = new Map<number, string>();

  constructor(document: PdfKit, face: Face) {
    super(document, face, 2);
  }

  get isFull(): boolean {
    return this.glyphs.length === MAX_GLYPHS;
  }

  add(id: number): PdfGlyph {
    const drawing = this.#draw(id);
    if (drawing !== undefined) this.#drawings.set(id, drawing);
    return this.addGlyph(id, this.glyphs.length + 1);
  }

  isDamaged(id: number): boolean {
    return !this.#drawings.has(id);
  }

  /** The operators that draw a glyph, in font units. */
  #draw(id: number): string | undefined {
    const { document, face } = this;
    const resources = this.#resources;
    const [art, png, bounds] = [face.colorArt(id), face.png(id), face.bounds(id)];
    if (!bounds || !(art ?? png)) return fillPath(face.outline(id));
    const { left, top, right, bottom } = bounds;
    if (art) return drawColorArt({ document, resources, box: [left, bottom, right, top] }, art);
    const place = numbers(right - left, 0, 0, top - bottom, left, bottom);
    const picture = addPicture(document, png as Uint8Array);
    return (
      picture && `${resources.setOpacity(1)} ${place} cm ${resources.add('XObject', picture)} Do`
    );
  }

  protected embed(): Dictionary {
    const { document, glyphs } = this;
    const scale = this.toThousandths(1);
    const procedures: Dictionary = { blank: addObject(document, {}, `${BLANK_WIDTH} 0 d0`) };
    for (const { id, width } of glyphs) {
      const drawing = `${width} 0 d0 q ${scale} 0 0 ${scale} 0 0 cm\n${this.#drawings.get(id) ?? ''} Q`;
      procedures[`glyph${id}`] = addObject(document, {}, drawing);
    }
    return {
      Subtype: 'Type3',
      FontBBox: this.boundingBox(),
      FontMatrix: [0.001, 0, 0, 0.001, 0, 0],
      CharProcs: procedures,
      Encoding: { Differences: [0, ...Object.keys(procedures)] },
      FirstChar: 0,
      LastChar: glyphs.length,
      Widths: [BLANK_WIDTH, ...glyphs.map(({ width }) => width)],
      Resources: this.#resources.dictionary,
    };
  }
}
