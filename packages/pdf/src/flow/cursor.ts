import { invalid } from '@layout/core';
import type { LayoutLine } from '@layout/paragraph';
import { checkDocument, type PdfKit, type StructureElement } from '../pdfkit.js';
import type { Structure } from '../tags/structure.js';
import type { Frame } from './frame.js';

/** What `writeText` remembers of a document from one call to the next. */
export class Cursor {
  static readonly #byDocument = new WeakMap<PdfKit, Cursor>();
  frame: Frame | undefined;
  structure: Structure | undefined;
  /** The last line that was written, if that is to stay with the next. */
  heading: LayoutLine | undefined;
  #root: StructureElement | undefined;
  #isInCallback = false;
  #isPaused = false;

  private constructor(private readonly document: PdfKit) {}

  /** Throws if a call is under way and has not called out, since the two would write over each other. */
  static of(document: PdfKit): Cursor {
    const cursor = Cursor.#byDocument.get(document) ?? new Cursor(document);
    Cursor.#byDocument.set(document, cursor);
    if (cursor.#isPaused)
      throw invalid('another writeText is still writing to this document; await each call');
    return cursor;
  }

  /** The element that holds the paragraphs. After any that the caller has put at the root, a new one keeps the order. */
  rootElement(): StructureElement {
    const { document } = this;
    const last = document.structChildren.at(-1);
    if (last && last === this.#root) return last;
    document.addStructure((this.#root = document.struct(last ? 'Part' : 'Document')));
    return this.#root;
  }

  /** Whether a `pageAdded` handler or `onBox` is running. */
  get isInCallback(): boolean {
    return this.#isInCallback;
  }

  callOut<Result>(callback: () => Result): Result {
    const was = this.#isInCallback;
    this.#isInCallback = true;
    try {
      return callback();
    } finally {
      this.#isInCallback = was;
    }
  }

  async pauseFor(promise: unknown): Promise<void> {
    this.#isPaused = true;
    try {
      await promise;
    } finally {
      this.#isPaused = false;
    }
    checkDocument(this.document);
  }
}
