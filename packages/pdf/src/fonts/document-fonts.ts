import type { Face } from '@layout/core';
import type { PdfKit } from '../pdfkit.js';
import { EmbeddedFace } from './embedded-face.js';
import { loadSubsetter } from './subset.js';

const KEY = '@layout/pdf';

/** The faces of one document. It owns them, as one of its own fonts, and writes them at its end. */
export class DocumentFonts {
  /** Settles when the subsetter has loaded. */
  readonly ready: Promise<WebAssembly.Module>;
  #subsetter: WebAssembly.Module | undefined;
  /** By file, and then by index, axes and skew: faces that differ only in their features share glyphs. */
  readonly #files = new Map<Uint8Array, Map<string, EmbeddedFace>>();

  private constructor(private readonly document: PdfKit) {
    this.ready = loadSubsetter().then((subsetter) => (this.#subsetter = subsetter));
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

  /** PDFKit calls this from `end`. If nobody awaited the subsetter, the file stays open for it. */
  finalize(): void {
    if (this.#subsetter) this.#write(this.#subsetter);
    else {
      this.ready
        .then((subsetter) => this.#write(subsetter))
        .catch((error) => this.document.emit('error', error));
    }
  }

  #write(subsetter: WebAssembly.Module): void {
    for (const faces of this.#files.values()) {
      for (const face of faces.values()) face.write(subsetter);
    }
    this.#files.clear();
  }
}
