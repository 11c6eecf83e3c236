// PDFKit is large, so this module is loaded only when a PDF is asked for.
import { layoutParagraph, paginate, prepareParagraph, type Rect } from '@layout/paragraph';
import { drawToPdf } from '@layout/pdf';
import PDFDocument from 'pdfkit';
import { toBlob } from 'pdfkit/output';
import { Axes } from './axes.js';
import type { Typesetting } from './editor/editor.js';
import { paintIn } from './formats.js';
import { PICTURE_SHAPES } from './picture.js';

const POINTS_PER_PIXEL = 0.75;
/** In pixels, like the layout. */
const A4 = { width: 794, height: 1123 };
const MARGIN = 72;

function drawPicture(pdf: PDFKit.PDFDocument, { x, y }: Rect): void {
  pdf.save().translate(x, y);
  for (const { path, color } of PICTURE_SHAPES) pdf.path(path).fill(color);
  pdf.restore();
}

/** The same lines as on the screen, on A4 pages. The pages grow for lines that need it. */
export async function makePdf(
  text: string,
  typesetting: Typesetting,
  picture?: Rect,
): Promise<Blob> {
  const layout = layoutParagraph(prepareParagraph(text, typesetting), typesetting);
  const axes = new Axes(typesetting.writingMode === 'vertical-rl', A4.width);
  const paper = axes.turn(A4);
  paper.width = Math.max(paper.width, typesetting.width + 2 * MARGIN);
  const { width, height } = axes.turn(paper);
  const size = [width * POINTS_PER_PIXEL, height * POINTS_PER_PIXEL];
  // An empty name keeps PDFKit from looking for its own Helvetica.
  const pdf = new PDFDocument({ size, autoFirstPage: false, font: '' });
  const file = toBlob(pdf);
  const x = (paper.width - typesetting.width) / 2;
  // The picture goes with the first line that is beside it or below it, or else with the last.
  const beside =
    picture &&
    (layout.lines.find(({ y, height }) => y + height > picture.y) ?? layout.lines.at(-1));
  for (const { parts } of paginate([{ layout }], { height: paper.height - 2 * MARGIN })) {
    pdf.addPage().scale(POINTS_PER_PIXEL);
    for (const { lines, y } of parts) {
      // Where it has pushed the first line down, the page starts with the picture.
      const hasPicture = beside !== undefined && picture !== undefined && lines.includes(beside);
      const top =
        MARGIN +
        y +
        (hasPicture && beside === layout.lines[0] ? Math.max(beside.y - picture.y, 0) : 0);
      if (hasPicture) {
        const placed = { ...picture, x: x + picture.x, y: top + picture.y - lines[0].y };
        drawPicture(pdf, axes.toPage(placed));
      }
      const last = lines[lines.length - 1];
      const box = axes.toPage({
        x,
        y: top,
        width: typesetting.width,
        height: last.y + last.height - lines[0].y,
      });
      await drawToPdf(pdf, layout, { lines, x: box.x, y: box.y, paint: paintIn('black') });
    }
  }
  pdf.end();
  return file;
}
