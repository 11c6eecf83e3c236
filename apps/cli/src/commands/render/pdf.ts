import { buffer } from 'node:stream/consumers';
import { parseColor, type WriteOptions, writeText } from '@layout/pdf';
import PDFDocument from 'pdfkit';
import type { RenderFlags } from './define.js';
import type { PageGeometry } from './page.js';

/** Up to 80 characters of the first line that has any. */
const OPENING = /[^\s\p{Cc}][^\p{Cc}\u2028\u2029]{0,79}/u;
/** XML, which holds the title, cannot have these. */
const NOT_IN_XML = /[\p{Cc}\ufffe\uffff]+/gu;

/** PDF/UA asks for a title. The default is taken from the text that is `shown`, so it gives no more away. */
export const titleOf = (shown: string, given: string | undefined): string =>
  (given?.trim() || OPENING.exec(shown)?.[0].trim() || 'Untitled').replace(NOT_IN_XML, ' ');

/** It asks for a language too. `und` is BCP 47 for one that is not known. */
function createDocument({ size, margins }: PageGeometry, flags: RenderFlags): PDFKit.PDFDocument {
  return new PDFDocument({
    size,
    margins,
    autoFirstPage: false,
    pdfVersion: '1.7',
    // PDFKit takes this, and its typings don't know it.
    subset: 'PDF/UA' as PDFKit.PDFDocumentOptions['subset'],
    tagged: true,
    lang: flags.language ?? flags.hyphenate ?? 'und',
    info: { Title: flags.title },
    displayTitle: true,
  });
}

/** Puts a text on as many pages as it needs. */
export async function toPdf(
  text: string,
  page: PageGeometry,
  options: RenderFlags & WriteOptions,
): Promise<Buffer> {
  const document = createDocument(page, options);
  const { color, background } = options;
  // White is the paper's own colour.
  if (!['none', 'white'].includes(background)) {
    const { rgb, opacity } = parseColor(background);
    document.on('pageAdded', () => {
      document.markContent('Artifact').save();
      document.rect(0, 0, ...page.size).fillColor(rgb, opacity);
      document.fill().restore().endMarkedContent();
    });
  }
  const { width, columnGap } = page;
  await writeText(document.addPage(), text, {
    ...options,
    width,
    columnGap,
    paint: () => ({ color }),
  });
  document.end();
  return buffer(document);
}
