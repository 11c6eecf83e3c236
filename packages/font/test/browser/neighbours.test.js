// What stands round a character decides its font and its form, in Debian's fonts.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadFont } from '../../src/index.js';
import { glyphsOf, runsOf } from '../runs.js';
import { FONTS } from './debian-fonts.js';

const noto = (...names) =>
  loadFont(
    names.map((name) => readFileSync(join(FONTS, `truetype/noto/NotoSans${name}-Regular.ttf`))),
  );
const amiri = await loadFont(
  readFileSync(join(FONTS, 'opentype/fonts-hosny-amiri/Amiri-Regular.ttf')),
);

const idAt = (text, start, direction) =>
  glyphsOf(amiri, text, { start, end: start + 1, direction })[0].id;

test('a full stop after a number has the form of the Arabic before that', () => {
  const arabic = glyphsOf(amiri, 'ولد.', { direction: 'rtl' }).at(-1).id;
  expect(idAt('ولد سنة 1984.', 12, 'rtl')).toBe(arabic);
  expect(idAt('born in 1984.', 12, 'ltr')).not.toBe(arabic);
  expect(idAt('ولد سنة\n1984.', 12, 'rtl')).not.toBe(arabic);
});

test('a closing bracket has the script of its opener', () => {
  expect(idAt('ولد (born)', 9, 'rtl')).toBe(
    glyphsOf(amiri, 'ولد)', { direction: 'rtl' }).at(-1).id,
  );
});

test('letter spacing leaves Arabic letters their forms, and parts a Latin ligature', () => {
  const text = 'في المحجة بين لله لحم';
  expect(glyphsOf(amiri, text, { isSpaced: true })).toEqual(glyphsOf(amiri, text));
  expect(glyphsOf(amiri, 'fi', { isSpaced: true })).not.toEqual(glyphsOf(amiri, 'fi'));
});

test.each(['বাংলা।', 'বাংলা। abc', 'বাংলা 12।', 'हिन्दी। বাংলা।'])(
  'the last danda of %s is Bengali',
  async (text) => {
    const font = await noto('', 'Devanagari', 'Bengali');
    const danda = glyphsOf(font, text).find(({ cluster }) => cluster === text.lastIndexOf('।'));
    expect(danda.face.name).toBe('NotoSansBengali-Regular');
  },
);

test('U+202F stays with its Mongolian suffix', async () => {
  const text = 'ᠮᠣᠩᠭᠣᠯ\u202fᠤᠨ';
  expect(runsOf(await noto('', 'Mongolian'), text)).toEqual([text]);
});

test.each([
  ['Mongolian', 'ᠬᠠᠷ\u180eᠠ'],
  ['Arabic', 'ب\u061cب'],
])('a hidden character of %s stays in the font of its word', async (name, text) => {
  const idsIn = (font) => glyphsOf(font, text).map(({ id }) => id);
  const withFallback = await noto('', name);
  expect(runsOf(withFallback, text)).toEqual([text]);
  expect(idsIn(withFallback)).toEqual(idsIn(await noto(name)));
});
