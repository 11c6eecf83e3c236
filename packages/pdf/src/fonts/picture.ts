import { convertIndexedToRgb, decode, encode } from 'fast-png';
import type { PdfKit, Reference } from '../pdfkit.js';

/** Where a PNG file says how many bits a sample has, and what the samples are. */
const [BIT_DEPTH, COLOR_TYPE] = [24, 25];
const INDEXED = 3;

/** PDFKit reads a palette's transparency as if each pixel had a byte. Smaller ones are widened. */
function withWholeBytes(png: Uint8Array): Uint8Array {
  if (png[COLOR_TYPE] !== INDEXED || png[BIT_DEPTH] === 8) return png;
  const image = decode(png);
  const { width, height } = image;
  const data = convertIndexedToRgb(image);
  // PDFKit compresses it again.
  return encode({ width, height, data, channels: data.length / width / height }, { zlib: { level: 0 } });
}

/** Writes a PNG file as an image object. */
export function addPicture(document: PdfKit, png: Uint8Array): Reference {
  const image = document.openImage(withWholeBytes(png));
  image.embed(document);
  return image.obj;
}
