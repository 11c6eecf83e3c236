// A Type 3 font (ISO 32000-1, 9.6.5), whose glyphs are small drawings. They can have colours and
// pictures, and are text all the same.
import type { Face } from '@layout/core';
import { parseColor, setFill, setOpacity } from '../color.js';
import { addObject, type Dictionary, type PdfKit } from '../pdfkit.js';
import { fillPath, numbers } from '../syntax.js';
import { PdfFont, type PdfGlyph } from './font.js';

/** Poppler takes the first glyph of a Type 3 font to be half an em wide, so a blank one is. */
const BLANK_WIDTH = 500;
const MAX_GLYPHS = 255;

export class DrawnFont extends PdfFont {
  readonly #resources: Record<'ExtGState' | 'XObject', Dictionary> = { ExtGState: {}, XObject: {} };

  constructor(document: PdfKit, face: Face) {
    super(document, face, 2);
  }

  get isFull(): boolean {
    return this.glyphs.length === MAX_GLYPHS;
  }

  add(id: number): PdfGlyph {
    return this.addGlyph(id, this.glyphs.length + 1);
  }

  /** The operators that draw a glyph, in font units. */
  #draw(id: number): string {
    const { document, face } = this;
    const { ExtGState: states, XObject: pictures } = this.#resources;
    const layers = face.layers(id)?.map(({ outline, color, opacity }) => {
      // Only a layer in the text's colour shares the text's opacity.
      const alpha = color || opacity < 1 ? setOpacity(opacity, states) : '';
      return `q ${color ? setFill(parseColor(color)) : ''} ${alpha} ${fillPath(outline)} Q`;
    });
    if (layers) return layers.join('\n');
    const [png, box] = [face.png(id), face.bounds(id)];
    if (!png || !box) return fillPath(face.outline(id));
    const image = document.openImage(png);
    image.embed(document);
    pictures[`Picture${id}`] = image.obj;
    const { left, top, right, bottom } = box;
    const place = numbers(right - left, 0, 0, top - bottom, left, bottom);
    return `${setOpacity(1, states)} ${place} cm /Picture${id} Do`;
  }

  protected embed(): Dictionary {
    const { document, glyphs } = this;
    const scale = this.toThousandths(1);
    const procedures: Dictionary = { blank: addObject(document, {}, `${BLANK_WIDTH} 0 d0`) };
    for (const { id, width } of glyphs) {
      const drawing = `${width} 0 d0 q ${scale} 0 0 ${scale} 0 0 cm\n${this.#draw(id)} Q`;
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
      Resources: this.#resources,
    };
  }
}
