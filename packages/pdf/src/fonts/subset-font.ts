// A composite font (ISO 32000-1, 9.7) that embeds a subset of a TrueType or CFF face.
import { type Face, readTableDirectory } from '@layout/core';
import { addObject, type Dictionary, type PdfKit } from '../pdfkit.js';
import { PdfFont, type PdfGlyph } from './font.js';
import { subset } from './subset.js';

const SYMBOLIC = 4;

/** Six capitals, which mark a font as a subset and tell it from the document's others. */
const subsetTag = (number: number): string =>
  Array.from(number.toString(26).padStart(6, '0'), (digit) =>
    String.fromCharCode(65 + parseInt(digit, 26)),
  ).join('');

export class SubsetFont extends PdfFont {
  override readonly skew = this.face.skew;

  constructor(document: PdfKit, face: Face) {
    super(document, face, 4);
  }

  add(id: number): PdfGlyph {
    return this.addGlyph(id, id);
  }

  protected embed(subsetter: WebAssembly.Module): Dictionary {
    const { document, face } = this;
    const glyphs = this.glyphs.toSorted((a, b) => a.id - b.id);
    const file = subset(
      subsetter,
      face,
      glyphs.map(({ id }) => id),
    );
    const cff = readTableDirectory(file).get('CFF ')?.data;
    const name = `${subsetTag(this.reference.id)}+${face.name.replace(/[^\w-]/g, '') || 'Font'}`;

    const descriptor = addObject(document, {
      Type: 'FontDescriptor',
      FontName: name,
      Flags: SYMBOLIC,
      FontBBox: this.boundingBox(),
      ItalicAngle: 0,
      Ascent: this.toThousandths(face.metrics.ascent),
      Descent: -this.toThousandths(face.metrics.descent),
      CapHeight: this.toThousandths(face.metrics.capHeight),
      StemV: 0,
      ...(cff
        ? { FontFile3: addObject(document, { Subtype: 'CIDFontType0C' }, cff) }
        : { FontFile2: addObject(document, { Length1: file.length }, file) }),
    });
    const descendant = addObject(document, {
      Type: 'Font',
      ...(cff ? { Subtype: 'CIDFontType0' } : { Subtype: 'CIDFontType2', CIDToGIDMap: 'Identity' }),
      BaseFont: name,
      CIDSystemInfo: {
        Registry: new String('Adobe'),
        Ordering: new String('Identity'),
        Supplement: 0,
      },
      FontDescriptor: descriptor,
      W: glyphs.flatMap(({ id, width }) => [id, [width]]),
    });
    return {
      Subtype: 'Type0',
      BaseFont: name,
      Encoding: 'Identity-H',
      DescendantFonts: [descendant],
    };
  }
}
