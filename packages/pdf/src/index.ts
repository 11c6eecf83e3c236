export { parseColor, type PdfColor } from './color.js';
export { drawToPdf } from './draw.js';
export type { WriteOptions } from './flow/types.js';
export { writeText } from './flow/write-text.js';
export type { PdfDocument } from './pdfkit.js';
