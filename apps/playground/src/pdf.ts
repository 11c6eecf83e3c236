// PDFKit is large, so this module is loaded only when a PDF is asked for.
import { layoutParagraph, paginate, prepareParagraph, type Rect } from '@layout/paragraph';
import { drawToPdf } from '@layout/pdf';
import PDFDocument from 'pdfkit';
import { toBlob } from 'pdfkit/output';
import type { Typesetting } from './editor/editor.js';
import { paintIn } from './formats.js';
import { PICTURE_SHAPES } from './picture.js';

const POINTS_PER_PIXEL = 0.75;
/** In pixels, like the layout. */
const A4 = { width: 794, height: 1123 };
const MARGIN = 72;

function drawPicture(pdf: PDFKit.PDFDocument, x: number, y: number): void {
  pdf.save().translate(x, y);
  for (const { path, color } of PICTURE_SHAPES) pdf.path(path).fill(color);
  pdf.restore();
}

/** The same lines as on the screen, on A4 pages. The pages widen for a text that needs it. */
export async function makePdf(
  text: string,
  typesetting: Typesetting,
  picture?: Rect,
): Promise<Blob> {
  const layout = layoutParagraph(prepareParagraph(text, typesetting), typesetting);
  const width = Math.max(A4.width, typesetting.width + 2 * MARGIN);
  const size = [width * POINTS_PER_PIXEL, A4.height * POINTS_PER_PIXEL];
  // An empty name keeps PDFKit from looking for its own Helvetica.
  const pdf = new PDFDocument({ size, autoFirstPage: false, font: '' });
  const file = toBlob(pdf);
  const x = (width - typesetting.width) / 2;
  // The picture goes with the first line that is beside it or below it, or else with the last.
  const beside =
    picture &&
    (layout.lines.find(({ y, height }) => y + height > picture.y) ?? layout.lines.at(-1));
  for (const { parts } of paginate([{ layout }], { height: A4.height - 2 * MARGIN })) {
    pdf.addPage().scale(POINTS_PER_PIXEL);
    for (const { lines, y } of parts) {
      // Where it has pushed the first line down, the page starts with the picture.
      const hasPicture = beside !== undefined && picture !== undefined && lines.includes(beside);
      const top =
        MARGIN +
        y +
        (hasPicture && beside === layout.lines[0] ? Math.max(beside.y - picture.y, 0) : 0);
      if (hasPicture) drawPicture(pdf, x + picture.x, top + picture.y - lines[0].y);
      await drawToPdf(pdf, layout, { lines, x, y: top, paint: paintIn('black') });
    }
  }
  pdf.end();
  return file;
}
