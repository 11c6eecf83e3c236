// A composite font (ISO 32000-1, 9.7) that embeds a subset of a TrueType or CFF face.
import { type Face, readTableDirectory } from '@layout/core';
import { addObject, type Dictionary, isPdfA1, type PdfKit, type Reference } from '../pdfkit.js';
import { boxAround, cannotEmbed, PdfFont, type PdfGlyph, toThousandths } from './font.js';
import type { Subsetter } from './subset.js';

const SYMBOLIC = 4;
const MAX_CODE = 0xfffe;

/** Six capitals, which mark a font as a subset and tell it from the document's others. */
const subsetTag = (number: number): string =>
  Array.from(number.toString(26).padStart(6, '0'), (digit) =>
    String.fromCharCode(65 + parseInt(digit, 26)),
  ).join('');

/**
 * A bit for each code that leads to a glyph.
 * A subset keeps the numbers of its glyphs, so it has all up to its last.
 */
function cidSet(ids: Iterable<number>, aliases: Iterable<number>): Uint8Array {
  const last = [...ids].reduce((most, id) => Math.max(most, id), 0);
  const codes = [...Array(last + 1).keys(), ...aliases];
  const bits = new Uint8Array((codes[codes.length - 1] >> 3) + 1);
  for (const code of codes) bits[code >> 3] |= 0x80 >> (code & 7);
  return bits;
}

/** By code, in rising order: its glyph. */
function cidToGidMap(glyphs: readonly [code: number, id: number][]): Uint8Array {
  const map = new DataView(new ArrayBuffer(2 * glyphs[glyphs.length - 1][0] + 2));
  for (const [code, id] of glyphs) map.setUint16(2 * code, id);
  return new Uint8Array(map.buffer);
}

/** The first code that is no glyph's number, in a face whose glyphs may have more than one. CFF's may not. */
function firstAlias({ bytes, index }: Face): number {
  const tables = readTableDirectory(bytes, index);
  const maxp = tables.get('maxp')?.data;
  return maxp && !tables.has('CFF ') ? maxp[4] * 256 + maxp[5] : Infinity;
}

/**
 * A glyph's code is its number, and a code has one meaning. So for a further meaning a glyph gets a
 * spare code, or if there is none, a place in a further font that shares the subset.
 */
export class SubsetFont {
  readonly #fonts: PdfFont[] = [];
  /** By glyph: how many of those it is in. */
  readonly #uses = new Map<number, number>();
  /** By spare code: its glyph. */
  readonly #aliases = new Map<number, number>();
  readonly #firstAlias: number;
  readonly #descendant: Reference;
  /** The glyphs that the subsetter has taken. Only these are embedded. */
  readonly #sound = new Set<number>();
  /** A subset of just those, while they all came in one call. */
  #file: Uint8Array | undefined;

  constructor(
    private readonly document: PdfKit,
    private readonly face: Face,
  ) {
    this.#descendant = document.ref();
    this.#firstAlias = firstAlias(face);
  }

  add(id: number, text: string): PdfGlyph {
    const { document, face } = this;
    const width = toThousandths(face, face.advance(id));
    const index = this.#uses.get(id) ?? 0;
    const alias = this.#firstAlias + this.#aliases.size;
    if (index > 0 && alias <= MAX_CODE) {
      this.#aliases.set(alias, id);
      return this.#fonts[0].add(alias, width, text);
    }
    this.#uses.set(id, index + 1);
    return (this.#fonts[index] ??= new PdfFont(document, 4, face.skew)).add(id, width, text);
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
    if (!file) throw cannotEmbed(this.face, this.#fonts[0].glyphs.map(({ text }) => text).join(''));
    const { document } = this;
    const cff = readTableDirectory(file).get('CFF ')?.data;
    return {
      ...(cff
        ? { FontFile3: addObject(document, { Subtype: 'CIDFontType0C' }, cff) }
        : { FontFile2: addObject(document, { Length1: file.length }, file) }),
      ...(isPdfA1(document) && {
        CIDSet: addObject(document, {}, cidSet(this.#sound, this.#aliases.keys())),
      }),
    };
  }

  write(subsetter: Subsetter): void {
    const { document, face } = this;
    const ids = [...this.#uses.keys()].sort((a, b) => a - b);
    const codes = [...ids.map((id): [number, number] => [id, id]), ...this.#aliases];
    const file = this.#embedFile(subsetter);
    const name = `${subsetTag(this.#descendant.id)}+${face.name.replace(/[^\w-]/g, '') || 'Font'}`;

    const descriptor = addObject(document, {
      Type: 'FontDescriptor',
      FontName: name,
      Flags: SYMBOLIC,
      FontBBox: boxAround(
        face,
        ids.map((id) => face.bounds(id)),
      ),
      ItalicAngle: 0,
      Ascent: toThousandths(face, face.metrics.ascent),
      Descent: -toThousandths(face, face.metrics.descent),
      CapHeight: toThousandths(face, face.metrics.capHeight),
      StemV: 0,
      ...file,
    });
    this.#descendant.data = {
      Type: 'Font',
      ...(file.FontFile3
        ? { Subtype: 'CIDFontType0' }
        : {
            Subtype: 'CIDFontType2',
            CIDToGIDMap:
              this.#aliases.size > 0 ? addObject(document, {}, cidToGidMap(codes)) : 'Identity',
          }),
      BaseFont: name,
      CIDSystemInfo: {
        Registry: new String('Adobe'),
        Ordering: new String('Identity'),
        Supplement: 0,
      },
      FontDescriptor: descriptor,
      W: codes.flatMap(([code, id]) => [code, [toThousandths(face, face.advance(id))]]),
    };
    this.#descendant.end();
    for (const font of this.#fonts) {
      font.write({
        Subtype: 'Type0',
        BaseFont: name,
        Encoding: 'Identity-H',
        DescendantFonts: [this.#descendant],
      });
    }
  }
}
