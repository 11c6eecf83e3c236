import { udhrParagraphs } from '@layout/fixtures';
import { afterEach, expect, test, vi } from 'vitest';
import { ShapingEngine } from '../src/engine.js';
import { loadFont } from '../src/index.js';
import { readTables } from '../src/sfnt.js';
import { expectBareResults, seeded } from './bare-harfbuzz.js';
import { dejavu, fontsource, inter } from './fonts.js';

afterEach(() => vi.restoreAllMocks());

const shape = ({ shaping }, text) =>
  shaping.shaper.shape(text, { start: 0, end: text.length }, undefined, false);

/** How many units HarfBuzz is given for some paragraphs. */
async function unitsShaped(source, paragraphs) {
  const font = await loadFont(source);
  const { mock } = vi.spyOn(ShapingEngine.prototype, 'shape');
  for (const text of paragraphs) shape(font, text);
  expect(mock.calls.length).toBeGreaterThan(0);
  return mock.calls.reduce((sum, [, { start, end }]) => sum + end - start, 0);
}

test.each([
  ['Noto Sans', fontsource('noto-sans', 'latin'), 'eng'],
  ['Arimo, which kerns across spaces', fontsource('arimo', 'latin'), 'eng'],
  ['Inter, which has long contextual rules', inter(), 'eng'],
  ['DejaVu Sans', dejavu('Sans'), 'rus'],
])('HarfBuzz sees little more than the pairs of a text in %s', async (_, source, language) => {
  const paragraphs = udhrParagraphs(language);
  expect(await unitsShaped(source, paragraphs)).toBeLessThan(0.15 * paragraphs.join('').length);
});

test.each([
  ['DejaVu Sans', dejavu('Sans'), 'heb'],
  ['Noto Sans Devanagari', fontsource('noto-sans-devanagari', 'devanagari'), 'mar'],
])('HarfBuzz sees little more than the different words in %s', async (_, source, language) => {
  const paragraphs = udhrParagraphs(language);
  const words = [...new Set(paragraphs.join(' ').split(' '))].join(' ');
  const shaped = await unitsShaped(source, [...paragraphs, ...paragraphs]);
  expect(shaped).toBeLessThan(1.25 * words.length);
});

test('a full cache starts afresh, and earlier texts keep their glyphs', async () => {
  const font = await loadFont(dejavu('Sans'));
  const text = 'שלום עולם AVATAR office';
  const early = shape(font, text);
  const glyphs = early.glyphs(0, text.length);
  const { pick, times } = seeded('words');
  const word = () => times(30, () => pick('אבגדהוזחטי')).join('');
  for (let count = 0; count < 150; count++) {
    const { items } = shape(font, times(100, word).join(' '));
    expect(items[0].store.byteLength).toBeLessThan(2 ** 25);
    // Past 65,536 entries, their numbers need more room.
    expect(Math.max(...items[0].entries)).toBe(items[0].store.length - 1);
  }
  const late = shape(font, text);
  expect(late.items[0].store).not.toBe(early.items[0].store);
  expect(late.glyphs(0, text.length)).toEqual(glyphs);
  expect(early.glyphs(0, text.length)).toEqual(glyphs);
});

test('letters that HarfBuzz composes only in a text with a mark', async () => {
  const letters = 'ệ ậ ǖ ṩ and more words';
  await expectBareResults(fontsource('noto-sans', 'latin'), [letters, `${letters} e\u0301`]);
  const words = 'कम \u0929म \u0931म कलम कमल मन';
  const devanagari = fontsource('noto-sans-devanagari', 'devanagari');
  await expectBareResults(devanagari, [words, `${words} कि`, `${words} नम`]);
});

test('broken syllables, at each distance from the last', async () => {
  const texts = Array.from(
    { length: 20 },
    (_, count) => `कम \u093e ${'म'.repeat(count)} \u0947 कलम कमल`,
  );
  await expectBareResults(fontsource('noto-sans-devanagari', 'devanagari'), texts);
});

test('damaged lookups change no result', async () => {
  const { below, pick } = seeded('damage');
  const texts = ['AVATAR office, To fly', 'сёстры и е\u0308лки', 'السلام عليكم ورحمة الله وبركاته'];
  for (let count = 0; count < 40; count++) {
    const bytes = dejavu('SansCondensed');
    const table = readTables(bytes, 0).get(pick(['GSUB', 'GPOS']));
    for (let flips = 0; flips < 8; flips++)
      table[below(Math.min(table.length, 3000))] ^= 1 << below(8);
    await expectBareResults(bytes, texts);
  }
});
