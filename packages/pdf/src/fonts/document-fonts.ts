import type { Face } from '@layout/core';
import type { PdfKit } from '../pdfkit.js';
import { EmbeddedFace } from './embedded-face.js';
import { cannotEmbed } from './font.js';
import { Subsetter } from './subset.js';

const KEY = '@layout/pdf';

/** The faces of one document. It owns them, as one of its own fonts, and writes them at its end. */
export class DocumentFonts {
  /** Settles when the subsetter has loaded. */
  readonly #ready: Promise<Subsetter>;
  #subsetter: Subsetter | undefined;
  /** How many checks have yet to run. The fonts are written after them. */
  #waiting = 0;
  /** By file, and then by index, axes and skew: faces that differ only in their features share glyphs. */
  readonly #files = new Map<Uint8Array, Map<string, EmbeddedFace>>();

  private constructor(private readonly document: PdfKit) {
    this.#ready = Subsetter.load().then((subsetter) => (this.#subsetter = subsetter));
  }

  static of(document: PdfKit): DocumentFonts {
    return (document._fontFamilies[KEY] ??= new DocumentFonts(document)) as DocumentFonts;
  }

  embed(face: Face): EmbeddedFace {
    const faces = this.#files.get(face.bytes) ?? new Map<string, EmbeddedFace>();
    const key = JSON.stringify([face.index, face.variations, face.skew]);
    const embedded = faces.get(key) ?? new EmbeddedFace(this.document, face);
    this.#files.set(face.bytes, faces.set(key, embedded));
    return embedded;
  }

  /** Rejects if a glyph of these runs, which have been drawn, cannot be embedded. */
  async check(
    items: readonly { run: { face: Face; ids: readonly number[] }; text: string }[],
  ): Promise<void> {
    const uses = new Map<Face, { embedded: EmbeddedFace; ids: Set<number>; text: string }>();
    for (const { run, text } of items) {
      const use = uses.get(run.face) ?? { embedded: this.embed(run.face), ids: new Set(), text };
      uses.set(run.face, use);
      for (const id of run.ids) use.ids.add(id);
    }
    this.#waiting++;
    const subsetter = await this.#ready;
    this.#waiting--;
    // Every face is tried, so that the sound ones are embedded.
    const [failed] = [...uses].filter(([, { embedded, ids }]) => !embedded.accepts(subsetter, ids));
    if (failed) throw cannotEmbed(failed[0], failed[1].text);
  }

  /** PDFKit calls this from `end`. If nobody awaited the subsetter, the file stays open for it. */
  finalize(): void {
    if (this.#subsetter && this.#waiting === 0) this.#write(this.#subsetter);
    else {
      this.#ready
        .then((subsetter) => this.#write(subsetter))
        .catch((error) => this.document.emit('error', error));
    }
  }

  #write(subsetter: Subsetter): void {
    for (const faces of this.#files.values()) {
      for (const face of faces.values()) face.write(subsetter);
    }
    this.#files.clear();
    subsetter.release();
  }
}
