// The text that four PDF readers find in a file.
import { PDFiumLibrary } from '@hyzyla/pdfium';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { runOn } from './debian.js';

const RTL_WORD = /[\p{scx=Arabic}\p{scx=Hebrew}]+/gu;
const pdfium = await PDFiumLibrary.init();

export const READERS = {
  Poppler: async (bytes) => String(runOn(bytes, 'pdftotext input -')),
  // This version leaves right-to-left text as it lies on the page.
  'MuPDF 1.21': async (bytes) =>
    String(runOn(bytes, 'mutool draw -q -F text input')).replace(RTL_WORD, (word) =>
      [...word].reverse().join(''),
    ),
  async PDFium(bytes) {
    const pdf = await pdfium.loadDocument(bytes);
    const pages = Array.from(pdf.pages(), (page) => page.getText());
    pdf.destroy();
    return pages.join('\n');
  },
  async 'PDF.js'(bytes) {
    const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
    const pages = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      pages.push(items.map(({ str, hasEOL }) => str + (hasEOL ? '\n' : '')).join(''));
    }
    await pdf.destroy();
    return pages.join('\n');
  },
};

const wordsOf = (text) => text.match(/[\p{Letter}\p{Mark}]+/gu) ?? [];

/** The lower of two shares: the text's words that were found, and the words found that are the text's. */
export function shareRead(text, found) {
  const [words, given] = [wordsOf(text), wordsOf(found)];
  const left = new Map();
  for (const word of given) left.set(word, (left.get(word) ?? 0) + 1);
  // Each word that was found counts once.
  const isLeft = (word) => left.set(word, (left.get(word) ?? 0) - 1).get(word) >= 0;
  return words.filter(isLeft).length / Math.max(words.length, given.length);
}
