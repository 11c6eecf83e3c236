// A composite font (ISO 32000-1, 9.7) that embeds a subset of a TrueType or CFF face.
import { type Face, readTableDirectory } from '@layout/core';
import { addObject, type Dictionary, type PdfKit } from '../pdfkit.js';
import { cannotEmbed, PdfFont, type PdfGlyph } from './font.js';
import type { Subsetter } from './subset.js';

const SYMBOLIC = 4;

/** Six capitals, which mark a font as a subset and tell it from the document's others. */
const subsetTag = (number: number): string =>
  Array.from(number.toString(26).padStart(6, '0'), (digit) =>
    String.fromCharCode(65 + parseInt(digit, 26)),
  ).join('');

export class SubsetFont extends PdfFont {
  override readonly skew = this.face.skew;
  /** The glyphs that the subsetter has taken. Only these are embedded. */
  readonly #sound = new Set<number>();
  /** A subset of just those, while they all came in one call. */
  #file: Uint8Array | undefined;

  constructor(document: PdfKit, face: Face) {
    super(document, face, 4);
  }

  add(id: number): PdfGlyph {
    return this.addGlyph(id, id);
  }

  /** Whether the subsetter takes these glyphs. Only trying tells, and the document's end is too late. */
  accepts(subsetter: Subsetter, ids: readonly number[]): boolean {
    const untried = ids.filter((id) => !this.#sound.has(id));
    if (untried.length === 0) return true;
    const file = subsetter.subset(this.face, untried);
    if (!file) return false;
    this.#file = this.#sound.size === 0 ? file : undefined;
    for (const id of untried) this.#sound.add(id);
    return true;
  }

  /** The descriptor's entry for the font's file. There is none if every call that drew it has failed. */
  #embedFile(subsetter: Subsetter): Dictionary {
    if (this.#sound.size === 0) return {};
    const file = this.#file ?? subsetter.subset(this.face, this.#sound);
    if (!file) throw cannotEmbed(this.face, this.glyphs.map(({ text }) => text).join(''));
    const cff = readTableDirectory(file).get('CFF ')?.data;
    return cff
      ? { FontFile3: addObject(this.document, { Subtype: 'CIDFontType0C' }, cff) }
      : { FontFile2: addObject(this.document, { Length1: file.length }, file) };
  }

  protected embed(subsetter: Subsetter): Dictionary {
    const { document, face } = this;
    const glyphs = this.glyphs.toSorted((a, b) => a.id - b.id);
    const file = this.#embedFile(subsetter);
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
      ...file,
    });
    const descendant = addObject(document, {
      Type: 'Font',
      ...(file.FontFile3
        ? { Subtype: 'CIDFontType0' }
        : { Subtype: 'CIDFontType2', CIDToGIDMap: 'Identity' }),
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
