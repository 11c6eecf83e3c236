// All that this package uses of PDFKit. The document is the caller's, so PDFKit is never imported.
import { checkOptions, invalid } from '@layout/core';

/** A `PDFDocument` of PDFKit. Only a few members are named, so that any typings for it fit. */
export interface PdfDocument {
  /** Writes operators to the current page. */
  addContent(data: string): unknown;
  /** Finishes the file. Our fonts are written then. */
  end(): void;
}

/** In a dictionary, PDFKit writes a string as a name and a `String` object as text. */
export type Dictionary = Record<string, unknown>;

/** An indirect object. It is written when it ends, and the file is finished when all have ended. */
export interface Reference {
  id: number;
  data: Dictionary;
  end(stream?: string | Uint8Array): void;
}

/** A node of the structure tree. It is written when it ends. */
export interface StructureElement {
  add(child: object): unknown;
  end(): void;
}

export interface PdfPage {
  width: number;
  height: number;
  margins: { top: number; right: number; left: number };
  /** The top of the bottom margin. */
  maxY(): number;
  fonts: Dictionary;
  ext_gstates: Dictionary;
  xobjects: Dictionary;
  /** The marked content that is open, from the outside in. */
  markings: { tag: string; structContent?: object }[];
}

export interface PdfKit extends PdfDocument {
  options: { tagged?: boolean };
  page: PdfPage;
  x: number;
  y: number;
  /** Adds a page like the current one, and opens its marked content again there. */
  continueOnNewPage(): unknown;
  struct(type: string, options?: { alt?: string }): StructureElement;
  addStructure(element: StructureElement): unknown;
  /** The elements at the root. */
  structChildren: StructureElement[];
  markContent(tag: string): unknown;
  markStructureContent(tag: string): object;
  endMarkedContent(): unknown;
  /** As a stream: the bytes that wait to be read, and `null` if nothing reads them yet. */
  readableLength?: number;
  readableFlowing?: boolean | null;
  ref(data?: Dictionary): Reference;
  link(x: number, y: number, width: number, height: number, url: string, more: Dictionary): unknown;
  goTo(
    x: number,
    y: number,
    width: number,
    height: number,
    destination: string,
    more: Dictionary,
  ): unknown;
  emit(event: 'error', error: unknown): unknown;
  /** `end` finalizes each of these. PDFKit has no public way to be told that a document ends. */
  _fontFamilies: Record<string, { finalize(): void }>;
  /** The part and the level of PDF/A that it is to follow. PDF/UA sets only the first. */
  subset?: number;
  subset_conformance?: string;
  /** Set by `end`. */
  _info?: Reference;
}

/** Throws unless there is a page to draw on. */
export function checkDocument(document: PdfDocument): asserts document is PdfKit {
  checkOptions(document, 'document');
  const { _fontFamilies: fonts, _info: hasEnded, page } = document as Partial<PdfKit>;
  if (!fonts) throw invalid("document must be PDFKit's PDFDocument");
  if (hasEnded) throw invalid('the document has ended; draw before you call end()');
  if (!page) throw invalid('the document has no page; call addPage() first');
}

export const isPdfA1 = (document: PdfKit): boolean =>
  document.subset === 1 && document.subset_conformance !== undefined;

/** Writes an object at once. */
export function addObject(
  document: PdfKit,
  dictionary: Dictionary,
  stream?: string | Uint8Array,
): Reference {
  const reference = document.ref(dictionary);
  reference.end(stream);
  return reference;
}
