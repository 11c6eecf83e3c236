import { buffer } from 'node:stream/consumers';
import type { Layout } from '@layout/paragraph';
import { drawToPdf, parseColor } from '@layout/pdf';
import PDFDocument from 'pdfkit';
import type { RenderFlags } from './define.js';
import { flowOnPages } from './flow.js';
import type { PageGeometry } from './page.js';

/** Puts paragraphs on as many pages as they need. */
export async function toPdf(
  layouts: Iterable<Layout>,
  page: PageGeometry,
  flags: RenderFlags,
): Promise<Buffer> {
  const { size, text } = page;
  const { color } = flags;
  // White is the paper's own colour.
  const isBare = ['none', 'white'].includes(flags.background);
  const background = isBare ? undefined : parseColor(flags.background);

  const document = new PDFDocument({ size, autoFirstPage: false, lang: flags.language });
  for (const parts of flowOnPages(layouts, text.height)) {
    document.addPage();
    if (background) {
      document.save().rect(0, 0, ...size);
      document.fillColor(background.rgb, background.opacity).fill().restore();
    }
    for (const { layout, lines, y } of parts) {
      await drawToPdf(document, layout, {
        x: text.x,
        y: text.y + y,
        lines,
        paint: () => ({ color }),
      });
    }
  }
  document.end();
  return buffer(document);
}
