import type { Face } from '@layout/core';
import type { PdfKit } from '../pdfkit.js';
import { type Component, DrawnFont } from './drawn-font.js';
import type { PdfGlyph } from './font.js';
import { SubsetFont } from './subset-font.js';
import { canSubset, type Subsetter } from './subset.js';
import { MAX_TEXT_LENGTH, WORD_JOINER } from './to-unicode.js';

/** Of one glyph. Each may take a font object. */
const MAX_MEANINGS = 256;
/** The box for a missing character. PDF/A and PDF/UA let no text refer to it, so it is drawn. */
const NOTDEF = 0;

/** The glyphs that a document uses of one face: in one subset, and in drawn fonts for the rest. */
export class EmbeddedFace {
  /** By number, and then by meaning. */
  readonly #glyphs = new Map<number, Map<string, PdfGlyph>>();
  readonly #composites = new Map<string, PdfGlyph>();
  readonly #uprights = new Map<string, PdfGlyph>();
  readonly #canSubset: boolean;
  readonly #inSubset = new Set<number>();
  readonly #drawn: DrawnFont;
  #subset: SubsetFont | undefined;

  constructor(
    private readonly document: PdfKit,
    private readonly face: Face,
  ) {
    this.#canSubset = canSubset(face);
    this.#drawn = new DrawnFont(document, face);
  }

  /** Whether a glyph is one outline, in the text's colour. */
  isPlain(id: number): boolean {
    return !this.face.colorArt(id) && !this.face.png(id);
  }

  /** A glyph that stands for `text`, unless that is too long or it has too many meanings already. */
  glyph(id: number, text: string): PdfGlyph {
    let meanings = this.#glyphs.get(id);
    const known = meanings?.get(text);
    if (known) return known;
    if (text.length > MAX_TEXT_LENGTH) return this.glyph(id, WORD_JOINER);
    if (!meanings) {
      this.#glyphs.set(id, (meanings = new Map()));
      if (this.#canSubset && id !== NOTDEF && this.isPlain(id)) this.#inSubset.add(id);
    }
    if (id !== NOTDEF && meanings.size >= MAX_MEANINGS) return [...meanings.values()][0];
    const glyph = this.#inSubset.has(id)
      ? (this.#subset ??= new SubsetFont(this.document, this.face)).add(id, text)
      : this.#drawn.add(id, text);
    meanings.set(text, glyph);
    return glyph;
  }

  /** The same, for one that stands upright in vertical text. */
  upright(id: number, text: string): PdfGlyph {
    if (text.length > MAX_TEXT_LENGTH) text = WORD_JOINER;
    const key = `${id} ${text}`;
    let glyph = this.#uprights.get(key);
    if (!glyph) this.#uprights.set(key, (glyph = this.#drawn.addUpright(id, text)));
    return glyph;
  }

  /** The operators that draw a plain glyph on the current page as a shape, which no reader takes for text. */
  stamp(id: number, matrix: readonly number[]): string {
    return this.#drawn.stamp(id, matrix, this.document.page.xobjects);
  }

  /** One glyph that is made of some plain ones, and stands for `text` unless that is too long. */
  composite(components: readonly Component[], advance: number, text: string): PdfGlyph {
    if (text.length > MAX_TEXT_LENGTH) text = WORD_JOINER;
    const key = JSON.stringify([components.map(({ id, x, y }) => [id, x, y]), advance, text]);
    let glyph = this.#composites.get(key);
    if (!glyph)
      this.#composites.set(key, (glyph = this.#drawn.addComposite(components, advance, text)));
    return glyph;
  }

  /** Whether these glyphs, which have been drawn, can be written. */
  accepts(subsetter: Subsetter, drawn: Iterable<number>): boolean {
    const ids = [...drawn];
    const outlined = ids.filter((id) => this.#inSubset.has(id));
    const isSound = this.#subset?.accepts(subsetter, outlined) ?? true;
    return isSound && !ids.some((id) => this.#drawn.damaged.has(id));
  }

  write(subsetter: Subsetter): void {
    this.#subset?.write(subsetter);
    this.#drawn.write();
  }
}
