import { withOptions } from '@layout/core';
import { measureParagraph, prepareParagraph } from '@layout/paragraph';
import { checkDocument, type PdfDocument, type PdfKit, type StructureElement } from '../pdfkit.js';
import { checkTags } from '../tags/standard-tags.js';
import { Structure } from '../tags/structure.js';
import { Cursor } from './cursor.js';
import { Frame } from './frame.js';
import { checkWriteOptions } from './options.js';
import type { WriteOptions } from './types.js';
import { Writer } from './writer.js';

/** Marked content does not nest, so text inside the caller's own gets no tags. */
const isMarkedByCaller = ({ page }: PdfKit): boolean =>
  page.markings.some(({ tag, structContent }) => structContent || tag === 'Artifact');

/** Whether text has a `y` of its own, and is marked as an artifact or fits in the bottom margin. */
function isPageFurniture<Style>(
  { page }: PdfKit,
  text: string,
  options: WriteOptions<Style>,
): boolean {
  const { y, width = page.width } = options;
  if (y === undefined) return false;
  if (page.markings.some(({ tag }) => tag === 'Artifact')) return true;
  if (y < page.maxY()) return false;
  return (
    y + measureParagraph(prepareParagraph(text, options), withOptions(options, { width })).height <=
    page.height
  );
}

/** A header, a footer or the inside of a box is no part of the flow. It leaves that as it was. */
async function writeAside<Style>(
  document: PdfKit,
  text: string,
  options: WriteOptions<Style>,
): Promise<void> {
  const frame = Frame.for(document, options);
  const isArtifact = document.options.tagged && !isMarkedByCaller(document);
  if (isArtifact) document.markContent('Artifact');
  const written = new Writer(document, frame, options).write(text);
  if (isArtifact) document.endMarkedContent();
  await written;
}

/**
 * Writes text as PDFKit's `text` does: from the document's position to the margins, through columns and onto new
 * pages. It leaves the position under the last line. In a tagged document it writes the structure too.
 * It rejects with `INVALID_ARGUMENT` for a bad option or a call that overlaps another, and with `INVALID_FONT` for a
 * font that cannot be embedded.
 */
export async function writeText<Style>(
  document: PdfDocument,
  text: string,
  options: WriteOptions<Style>,
): Promise<void> {
  checkDocument(document);
  checkWriteOptions(text, options);
  const cursor = Cursor.of(document);
  if (cursor.isFromCallback(options.y !== undefined)) {
    const written = writeAside(document, text, options);
    cursor.asides.push(written);
    return written;
  }
  if (isPageFurniture(document, text, options)) return writeAside(document, text, options);

  const isTagged = document.options.tagged && !isMarkedByCaller(document);
  if (isTagged) checkTags(options.spans);
  const moved = cursor.frame && options.y === undefined ? cursor.frame.moved : Infinity;
  const frame = Frame.for(document, options, cursor.frame);
  const parent =
    isTagged && ((options.structParent as StructureElement | undefined) ?? cursor.rootElement());
  if (moved > 0 || cursor.structure?.parent !== parent) {
    cursor.structure?.end();
    cursor.structure = undefined;
  }
  if (parent) cursor.structure ??= new Structure(document, parent);
  // A little room may come after a heading. More is taken for content of the caller's own.
  if (cursor.heading && moved > cursor.heading.height) cursor.heading = undefined;
  cursor.frame = frame;
  await new Writer(document, frame, options, cursor).write(text);
}
