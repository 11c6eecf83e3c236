export { parseColor, type PdfColor } from './color.js';
export { drawToPdf } from './draw.js';
export type { PdfDocument } from './pdfkit.js';
