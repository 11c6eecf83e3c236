// How much of the Universal Declaration of Human Rights four readers get back from a tagged PDF.
import { udhrParagraphs } from '@layout/fixtures';
import { loadFont } from '@layout/font';
import { loadHyphenator } from '@layout/hyphenate';
import { expect, test } from 'vitest';
import { writeText } from '../../dist/index.js';
import { writePdf } from '../write-pdf.js';
import { amiri, GARAMOND, noto } from './debian.js';
import { READERS, shareRead } from './readers.js';

const narrowGerman = { width: 150, hyphenator: await loadHyphenator('de') };
const french = { hyphenator: await loadHyphenator('fr') };

// The least share is in percent, for Poppler, MuPDF, PDFium and PDF.js.
test.each([
  ['German, narrow and hyphenated', 'deu_1996', noto('Serif'), [99, 79, 99, 79], narrowGerman],
  ['French, hyphenated', 'fra', GARAMOND, [99, 97, 99, 97], french],
  ['Russian', 'rus', noto('Sans'), [100, 100, 100, 100]],
  ['Hebrew', 'heb', noto('SansHebrew'), [100, 100, 100, 100]],
  ['Arabic in Noto Naskh', 'arb', noto('NaskhArabic'), [100, 100, 99, 94]],
  ['Arabic in Amiri', 'arb', amiri('-Regular'), [93, 99, 99, 90]],
  ['Arabic with kashida', 'arb', noto('NaskhArabic'), [100, 41, 98, 94], { kashida: true }],
  ['Urdu in Nastaliq', 'urd', noto('NastaliqUrdu'), [100, 100, 99, 20]],
  ['Hindi', 'hin', noto('SansDevanagari'), [100, 97, 100, 79]],
  ['Marathi', 'mar', noto('SansDevanagari'), [100, 95, 100, 74]],
  ['Bengali', 'ben', noto('SansBengali'), [99, 95, 100, 80]],
  ['Tamil', 'tam', noto('SansTamil'), [100, 100, 100, 97]],
])('%s', async (name, code, file, least, options) => {
  const text = udhrParagraphs(code).join('\n');
  const measurer = await loadFont([file, noto('Sans')], { size: 11 });
  const pdf = await writePdf(
    (document) => writeText(document, text, { measurer, width: 400, align: 'justify', ...options }),
    { tagged: true },
  );
  const shares = [];
  for (const read of Object.values(READERS)) shares.push(100 * shareRead(text, await read(pdf)));
  console.log(`${name}: ${shares.map((share) => `${share.toFixed(1)}%`).join(' | ')}`);
  Object.keys(READERS).forEach((reader, at) =>
    expect(shares[at], reader).toBeGreaterThanOrEqual(least[at]),
  );
});
