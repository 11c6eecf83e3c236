// Text flows in the coordinates of its lines: x runs along a line, and y across the lines. A writing mode says how
// those lie on a page, and what PDFKit's position means in them.
import type { Point, Rect } from '@layout/paragraph';
import type { PdfKit, PdfPage } from '../pdfkit.js';

export interface WritingMode {
  /** Where the margins end a line, and where the first line and the last may lie. */
  limits(page: PdfPage): { lineEnd: number; top: number; bottom: number };
  toPage(rect: Rect, page: PdfPage): Rect;
  /** What a caller's `x` and `y` ask for. */
  fromPage(point: Partial<Point>, page: PdfPage): Partial<Point>;
  /** Where text starts from the document's position. */
  start(document: PdfKit): Point;
  /** The document's position after text that has come as far as `next`, in columns that end at `lineEnd`. */
  positionAfter(next: Point, lineEnd: number, page: PdfPage): Point;
}

export const HORIZONTAL: WritingMode = {
  limits: (page) => ({
    lineEnd: page.width - page.margins.right,
    top: page.margins.top,
    bottom: page.maxY(),
  }),
  toPage: (rect) => rect,
  fromPage: ({ x, y }) => ({ x, y }),
  start: ({ x, y }) => ({ x, y }),
  positionAfter: (next) => next,
};

/** PDFKit's own text is horizontal. So vertical text takes a band of the page, and the position goes under that. */
export const VERTICAL: WritingMode = {
  limits: (page) => ({
    lineEnd: page.maxY(),
    top: page.margins.right,
    bottom: page.width - page.margins.left,
  }),
  toPage: ({ x, y, width, height }, page) => ({
    x: page.width - y - height,
    y: x,
    width: height,
    height: width,
  }),
  fromPage: ({ x, y }, page) => ({ x: y, y: x === undefined ? x : page.width - x }),
  start: ({ y, page }) => ({ x: y, y: page.margins.right }),
  positionAfter: (_, lineEnd, page) => ({ x: page.margins.left, y: lineEnd }),
};
