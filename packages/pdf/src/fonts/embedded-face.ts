import type { Face } from '@layout/core';
import type { PdfKit } from '../pdfkit.js';
import { DrawnFont } from './drawn-font.js';
import type { PdfGlyph } from './font.js';
import { SubsetFont } from './subset-font.js';
import { canSubset, type Subsetter } from './subset.js';

/** The glyphs that a document uses of one face: in one subset, and in drawn fonts for the rest. */
export class EmbeddedFace {
  readonly #glyphs = new Map<number, PdfGlyph>();
  readonly #canSubset: boolean;
  readonly #drawn: DrawnFont[] = [];
  #subset: SubsetFont | undefined;

  constructor(
    private readonly document: PdfKit,
    private readonly face: Face,
  ) {
    this.#canSubset = canSubset(face);
  }

  glyph(id: number): PdfGlyph {
    let glyph = this.#glyphs.get(id);
    if (!glyph) this.#glyphs.set(id, (glyph = this.#fontFor(id).add(id)));
    return glyph;
  }

  #fontFor(id: number): SubsetFont | DrawnFont {
    const { document, face } = this;
    if (this.#canSubset && !face.colorArt(id) && !face.png(id)) {
      return (this.#subset ??= new SubsetFont(document, face));
    }
    if (this.#drawn.at(-1)?.isFull ?? true) this.#drawn.push(new DrawnFont(document, face));
    return this.#drawn[this.#drawn.length - 1];
  }

  /** Whether these glyphs, which have been drawn, can be written. */
  accepts(subsetter: Subsetter, ids: Iterable<number>): boolean {
    const outlined: number[] = [];
    for (const id of ids) {
      const { font } = this.glyph(id);
      if (font === this.#subset) outlined.push(id);
      else if (font instanceof DrawnFont && font.isDamaged(id)) return false;
    }
    return this.#subset?.accepts(subsetter, outlined) ?? true;
  }

  write(subsetter: Subsetter): void {
    for (const font of [this.#subset, ...this.#drawn]) font?.write(subsetter);
  }
}
