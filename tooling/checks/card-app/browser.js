import { drawToPdf } from '@layout/pdf';
import { drawCard, layOutCard } from './card.js';

async function drawPdf(fontBytes) {
  // Imported late, since PDFKit itself fails when Next.js renders the page on the server.
  const { default: PDFDocument } = await import('pdfkit');
  const pdf = new PDFDocument({ font: '' });
  let file = '';
  pdf.on('data', (bytes) => (file += new TextDecoder('latin1').decode(bytes)));
  const ended = new Promise((resolve) => pdf.on('end', resolve));
  await drawToPdf(pdf, await layOutCard(fontBytes));
  pdf.end();
  await ended;
  return file;
}

async function draw() {
  const fontBytes = await (await fetch('/font.woff2')).arrayBuffer();
  return { svg: await drawCard(fontBytes), pdf: await drawPdf(fontBytes) };
}

if (globalThis.document) {
  globalThis.result = draw().catch(({ code, stack }) => ({ code, stack }));
}
