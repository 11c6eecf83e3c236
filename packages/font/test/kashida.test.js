import { udhrParagraphs } from '@layout/fixtures';
import { expect, test } from 'vitest';
import { loadFont } from '../src/index.js';
import { dejavu, fontsource, withEmptyGlyphs } from './fonts.js';
import { glyphsOf } from './runs.js';

const sans = await loadFont(dejavu('Sans'));
const amiri = await loadFont(fontsource('amiri', 'arabic'));

const shape = (font, text, start = 0, end = text.length) =>
  font.shaping.shaper.shape(text, { start, end }, 'rtl', false);
/** A text with a bar wherever it would be stretched. */
const marked = (font, text, shaped = shape(font, text)) =>
  shaped
    .kashidas()
    .reduceRight((all, { cluster }) => `${all.slice(0, cluster)}|${all.slice(cluster)}`, text);

test.each([
  ["after the writer's own tatweel", 'سبـ|بة'],
  ['after seen', 'مس|تقبلة'],
  ['elsewhere than between seen and a final yeh', 'أس|اسي'],
  ['before a final teh marbuta', 'الكرام|ة'],
  ['before a final dal', 'الح|دود'],
  ['before a final alef', 'الق|انون'],
  ['before a tooth with a final reh', 'كب|ير'],
  ['before a final waw', 'حق|وقهم'],
  ['before any other final letter', 'بينه|م'],
  ['after all the marks of a letter', 'النَّ|اسِ'],
  ['once in each word', 'جمي|ع الن|اس\u00a0ف|ي\nبل|د'],
  [
    'nowhere in lam-alef, in Allah or between letters that do not join',
    'لا إلا الله لله دار ب\u200cب abc',
  ],
])('a kashida goes %s', (_, wanted) => {
  expect(marked(sans, wanted.replaceAll('|', ''))).toBe(wanted);
});

test("it is the font's tatweel, in a slanted font too", () => {
  for (const font of [sans, amiri, sans.with({ italic: true })]) {
    const [, tatweel] = glyphsOf(font, 'بـب', { direction: 'rtl' });
    expect(shape(font, 'عن').kashidas()).toEqual([tatweel]);
  }
});

test('a part has only the joins inside it', () => {
  const text = 'مستقبل';
  expect(marked(sans, text, shape(sans, text).reshape(2, 5))).toBe('مستق|بل');
  expect(shape(sans, text, 2, 3).kashidas()).toEqual([]);
});

test("a font's own pairs stay whole", () => {
  expect([marked(sans, 'في'), marked(amiri, 'في')]).toEqual(['ف|ي', 'في']);
});

test('there is none without ink on both sides and in the tatweel', async () => {
  const ids = glyphsOf(sans, 'عـن', { direction: 'rtl' }).map(({ id }) => id);
  for (const id of ids) {
    expect(marked(await loadFont(withEmptyGlyphs(dejavu('Sans'), [id])), 'عن')).toBe('عن');
  }
});

test('Nastaliq takes none', async () => {
  const font = await loadFont(fontsource('noto-nastaliq-urdu', 'arabic'));
  const texts = ['urd', 'arb'].flatMap(udhrParagraphs);
  expect(texts.flatMap((text) => shape(font, text).kashidas())).toEqual([]);
});
