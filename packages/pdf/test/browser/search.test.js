// Poppler and qpdf read whole documents back.
import { udhrParagraphs } from '@layout/fixtures';
import { loadFont } from '@layout/font';
import { loadHyphenator } from '@layout/hyphenate';
import { paginate } from '@layout/paragraph';
import { expect, test } from 'vitest';
import { drawToPdf } from '../../dist/index.js';
import { COLR_EMOJI, DEJAVU, set, writePdf } from '../write-pdf.js';
import { amiri, CJK, GARAMOND, noto, PNG_EMOJI, runOn } from './debian.js';
import { READERS, shareRead } from './readers.js';

async function typeset(text, files, options) {
  const layout = set(text, await loadFont(files, { size: 11 }), { align: 'justify', ...options });
  const pdf = await writePdf(
    async (document) => {
      for (const { parts } of paginate([{ layout }], { height: 650 })) {
        await drawToPdf(document.addPage(), layout, { x: 72, y: 72, lines: parts[0].lines });
      }
    },
    { autoFirstPage: false },
  );
  runOn(pdf, 'qpdf --check input');
  return { pdf, found: String(runOn(pdf, 'pdftotext input -')) };
}

const hyphenator = await loadHyphenator('fr');

test.each([
  ['French in EB Garamond, hyphenated', 'fra', [GARAMOND], 0.99, { hyphenator }],
  ['French in Noto Serif', 'fra', [noto('Serif')], 0.99],
  ['French, letter-spaced', 'fra', [noto('Sans')], 0.99, { letterSpacing: 2 }],
  ['Hebrew', 'heb', [noto('SansHebrew'), noto('Sans')], 0.95],
  ['Hindi', 'hin', [noto('SansDevanagari'), noto('Sans')], 0.95],
  ['Arabic in Noto Naskh', 'arb', [noto('NaskhArabic'), noto('Sans')], 0.9],
  ['Arabic in Noto Sans', 'arb', [noto('SansArabic'), noto('Sans')], 0.9],
  ['Arabic in Amiri', 'arb', [amiri('-Regular')], 0.9],
  ['Arabic in DejaVu Sans', 'arb', [DEJAVU], 0.9],
])('pdftotext finds the words of %s', async (name, code, files, least, options) => {
  const text = udhrParagraphs(code).join('\n');
  const share = shareRead(text, (await typeset(text, files, options)).found);
  console.log(`${name}: ${(100 * share).toFixed(1)}% of words found`);
  expect(share).toBeGreaterThanOrEqual(least);
});

test('a Japanese paragraph from a collection is under 200 kB', async () => {
  const text = udhrParagraphs('jpn').reduce((a, b) => (b.length > a.length ? b : a));
  const { pdf, found } = await typeset(text, { bytes: CJK, index: 2 });
  console.log(`Japanese: ${text.length} characters in ${pdf.length} bytes`);
  expect(pdf.length).toBeLessThan(200_000);
  expect(found.replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
  expect(String(runOn(pdf, 'pdffonts input'))).toMatch(/\+NotoSansCJKsc-Regular +CID Type 0C/);
});

test('hyphens of the source stay, and added ones go', async () => {
  const text = 'Un porte-monnaie extraordinairement international';
  const { pdf } = await typeset(text, DEJAVU, { hyphenator, width: 130, align: 'start' });
  expect(String(runOn(pdf, 'pdftotext -raw input -')).trim().split(/\s+/)).toEqual(text.split(' '));
});

test.each([
  ['PNG', PNG_EMOJI],
  ['COLR', COLR_EMOJI],
])('%s emoji can be searched', async (_, emoji) => {
  const text = 'A family 👨‍👩‍👧‍👦, a flag 🇧🇷 and a thumb 👍🏽.';
  expect((await typeset(text, [noto('Sans'), emoji])).found.trim()).toBe(text);
});

// MuPDF 1.21 garbles a flag in any text.
test.each(['Poppler', 'PDFium', 'PDF.js'])(
  '%s does not turn a flag round in right-to-left text',
  async (reader) => {
    const { pdf } = await typeset('שלום 🇧🇷 עולם', [DEJAVU, COLR_EMOJI]);
    expect(await READERS[reader](pdf)).toContain('🇧🇷');
  },
);

test.each(Object.keys(READERS))('%s reads each meaning of a glyph', async (reader) => {
  const brackets = await typeset('שלום (עולם)\nsee (this) too', DEJAVU);
  expect(await READERS[reader](brackets.pdf)).toContain('see (this) too');
  const font = await loadFont(GARAMOND, { features: { smcp: 1, c2sc: 1 } });
  const capitals = await writePdf((document) =>
    drawToPdf(document, set('Anna nAN', font), { y: 72 }),
  );
  expect((await READERS[reader](capitals)).trim()).toBe('Anna nAN');
});
