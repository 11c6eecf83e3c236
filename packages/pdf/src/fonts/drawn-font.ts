// Type 3 fonts (ISO 32000-1, 9.6.5), whose glyphs are small drawings. They can have colours and
// pictures, or be made of several of a face's glyphs, and are text all the same.
import type { Face, GlyphBox } from '@layout/core';
import { addObject, type Dictionary, type PdfKit, type Reference } from '../pdfkit.js';
import { fillPath, matrixOf, numbers } from '../syntax.js';
import { uprightOrigin } from '../vertical.js';
import { drawColorArt, Resources } from './color-art.js';
import { boxAround, PdfFont, type PdfGlyph, toThousandths } from './font.js';
import { addPicture } from './picture.js';

/** Poppler takes the first glyph of a Type 3 font to be half an em wide, so a blank one is. */
const BLANK_WIDTH = 500;
const MAX_GLYPHS = 255;

/** One of a face's glyphs, moved by some font units. */
export interface Component {
  id: number;
  x: number;
  y: number;
}

/** One font object, which holds the next glyphs. */
interface Sheet {
  font: PdfFont;
  resources: Resources;
  procedures: Reference[];
  boxes: GlyphBox[];
}

/** The drawn glyphs of one face. */
export class DrawnFont {
  readonly #sheets: Sheet[] = [];
  /** By glyph: its outline as an object, for all the places where it is stamped. */
  readonly #forms = new Map<number, Reference>();
  /** The glyphs whose pictures cannot be read. */
  readonly damaged = new Set<number>();

  constructor(
    private readonly document: PdfKit,
    private readonly face: Face,
  ) {}

  add(id: number, text: string): PdfGlyph {
    const sheet = this.#openSheet();
    const bounds = this.face.bounds(id);
    if (bounds) sheet.boxes.push(bounds);
    return this.#addDrawing(sheet, this.#draw(id, sheet.resources), this.face.advance(id), text);
  }

  /**
   * Adds a glyph that stands upright on a turned page.
   * It is an em long, and kerning makes up for any other advance.
   */
  addUpright(id: number, text: string): PdfGlyph {
    const { face } = this;
    const sheet = this.#openSheet();
    const [x, y] = uprightOrigin(face, id);
    const box = face.bounds(id);
    if (box)
      sheet.boxes.push({
        left: y - box.top,
        top: box.right - x,
        right: y - box.bottom,
        bottom: box.left - x,
      });
    const drawing = `0 1 -1 0 ${numbers(y, -x)} cm ${this.#draw(id, sheet.resources)}`;
    return this.#addDrawing(sheet, drawing, face.unitsPerEm, text);
  }

  /** Adds a glyph that is made of others. Its advance is in font units. */
  addComposite(components: readonly Component[], advance: number, text: string): PdfGlyph {
    const sheet = this.#openSheet();
    const drawings = components.map(({ id, x, y }) => {
      const bounds = this.face.bounds(id);
      if (!bounds) return '';
      const { left, top, right, bottom } = bounds;
      sheet.boxes.push({ left: left + x, top: top + y, right: right + x, bottom: bottom + y });
      return this.stamp(id, [1, 0, 0, 1, x, y], sheet.resources.dictionary.XObject);
    });
    return this.#addDrawing(sheet, drawings.join(' '), advance, text);
  }

  /** The operators that fill a glyph's outline as a shape, which is no text. It adds that to `objects`, a resource. */
  stamp(id: number, matrix: readonly number[], objects: Dictionary): string {
    const bounds = this.face.bounds(id);
    if (!bounds) return '';
    const form = this.#formOf(id, bounds);
    objects[`Layout${form.id}`] = form;
    return `q ${matrixOf(matrix)} cm /Layout${form.id} Do Q`;
  }

  #openSheet(): Sheet {
    const last = this.#sheets.at(-1);
    if (last && last.procedures.length < MAX_GLYPHS) return last;
    const font = new PdfFont(this.document, 2);
    this.#sheets.push({ font, resources: new Resources(), procedures: [], boxes: [] });
    return this.#sheets[this.#sheets.length - 1];
  }

  #addDrawing(sheet: Sheet, drawing: string, advance: number, text: string): PdfGlyph {
    const width = toThousandths(this.face, advance);
    const scale = 1000 / this.face.unitsPerEm;
    const procedure = `${width} 0 d0 q ${scale} 0 0 ${scale} 0 0 cm\n${drawing} Q`;
    sheet.procedures.push(addObject(this.document, {}, procedure));
    return sheet.font.add(sheet.procedures.length, width, text);
  }

  #formOf(id: number, { left, top, right, bottom }: GlyphBox): Reference {
    let form = this.#forms.get(id);
    if (form) return form;
    // With a margin, or its edges would be clipped where they are smoothed.
    const margin = this.face.unitsPerEm / 4;
    const BBox = [left - margin, bottom - margin, right + margin, top + margin];
    const dictionary = { Type: 'XObject', Subtype: 'Form', BBox, Resources: {} };
    form = addObject(this.document, dictionary, `${fillPath(this.face.outline(id))} `);
    this.#forms.set(id, form);
    return form;
  }

  /** The operators that draw a glyph, in font units. */
  #draw(id: number, resources: Resources): string {
    const { document, face } = this;
    const [art, png, bounds] = [face.colorArt(id), face.png(id), face.bounds(id)];
    if (!bounds || !(art ?? png)) return fillPath(face.outline(id));
    const { left, top, right, bottom } = bounds;
    if (art) return drawColorArt({ document, resources, box: [left, bottom, right, top] }, art);
    const place = numbers(right - left, 0, 0, top - bottom, left, bottom);
    const picture = addPicture(document, png as Uint8Array);
    if (picture)
      return `${resources.setOpacity(1)} ${place} cm ${resources.add('XObject', picture)} Do`;
    this.damaged.add(id);
    return '';
  }

  write(): void {
    for (const { font, resources, procedures, boxes } of this.#sheets) {
      const named: Dictionary = { blank: addObject(this.document, {}, `${BLANK_WIDTH} 0 d0`) };
      procedures.forEach((procedure, index) => (named[`glyph${index + 1}`] = procedure));
      font.write({
        Subtype: 'Type3',
        FontBBox: boxAround(this.face, boxes),
        FontMatrix: [0.001, 0, 0, 0.001, 0, 0],
        CharProcs: named,
        Encoding: { Differences: [0, ...Object.keys(named)] },
        FirstChar: 0,
        LastChar: procedures.length,
        Widths: [BLANK_WIDTH, ...font.glyphs.map(({ width }) => width)],
        Resources: resources.dictionary,
      });
    }
  }
}
