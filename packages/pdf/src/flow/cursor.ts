import { invalid } from '@layout/core';
import type { LayoutLine } from '@layout/paragraph';
import { checkDocument, type PdfKit, type StructureElement } from '../pdfkit.js';
import type { Structure } from '../tags/structure.js';
import type { Frame } from './frame.js';

/** The rest of a `pageAdded` handler or of `onBox`, to be waited for. */
export class Callback {
  constructor(readonly done: Promise<unknown>) {}
}

/** What `writeText` remembers of a document from one call to the next. */
export class Cursor {
  static readonly #byDocument = new WeakMap<PdfKit, Cursor>();
  frame: Frame | undefined;
  structure: Structure | undefined;
  /** The last line that was written, if that is to stay with the next. */
  heading: LayoutLine | undefined;
  /** The calls that callbacks have made since the last page was added. */
  readonly asides: Promise<void>[] = [];
  #root: StructureElement | undefined;
  #isInCallback = false;
  /** What the call that is under way waits for. */
  #pause: 'callback' | 'other' | undefined;

  private constructor(private readonly document: PdfKit) {}

  static of(document: PdfKit): Cursor {
    const cursor = Cursor.#byDocument.get(document) ?? new Cursor(document);
    Cursor.#byDocument.set(document, cursor);
    return cursor;
  }

  /**
   * The element that holds the paragraphs.
   * After any that the caller has put at the root, a new one keeps the order.
   */
  rootElement(): StructureElement {
    const { document } = this;
    const last = document.structChildren.at(-1);
    if (last && last === this.#root) return last;
    document.addStructure((this.#root = document.struct(last ? 'Part' : 'Document')));
    return this.#root;
  }

  /**
   * Whether a call comes from a `pageAdded` handler or `onBox`. Once that has awaited, only a place of its own tells
   * its call from one that overlaps by mistake, and would write over the flow.
   */
  isFromCallback(hasOwnPlace: boolean): boolean {
    if (this.#isInCallback || (this.#pause === 'callback' && hasOwnPlace)) return true;
    if (!this.#pause) return false;
    const hint = this.#pause === 'callback' ? ', and give a y to one in a callback' : '';
    throw invalid(`another writeText is still writing to this document; await each call${hint}`);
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

  async pauseFor(step: Callback | Promise<unknown>): Promise<void> {
    this.#pause = step instanceof Callback ? 'callback' : 'other';
    try {
      await (step instanceof Callback ? step.done : step);
    } finally {
      this.#pause = undefined;
    }
    checkDocument(this.document);
  }
}
