import { expect, test } from 'vitest';
import { loadFont } from '../src/index.js';
import { dejavu, fontsource, inter } from './fonts.js';
import { glyphsOf } from './runs.js';

const japanese = await loadFont([fontsource('noto-sans-jp', 'japanese'), dejavu('Sans')]);
const sans = await loadFont(dejavu('Sans'));

const shapeDown = (font, text, direction = 'ltr') =>
  font.shaping.shaper.vertical().shape(text, { start: 0, end: text.length }, direction, false);
const glyphsDown = (font, text, direction) =>
  shapeDown(font, text, direction).glyphs(0, text.length);
const uprightOf = (font, text) =>
  glyphsDown(font, text)
    .filter(({ upright }) => upright)
    .map(({ cluster }) => String.fromCodePoint(text.codePointAt(cluster)))
    .join('');

test('a font has one vertical shaper', () => {
  const { shaper } = japanese.shaping;
  expect(shaper.vertical()).toBe(shaper.vertical());
  expect(shaper.vertical().vertical()).toBe(shaper.vertical());
  expect([shaper.vertical().has('縦'), shaper.vertical().has('ก')]).toEqual([true, false]);
});

test('clusters stand upright by UAX #50', () => {
  expect(uprightOf(japanese, '縦のWeb 2、「ー」§é😀')).toBe('縦の、「ー」§😀');
  expect(uprightOf(sans, 'a1\u20ddb')).toBe('11');
});

test('without a vertical form, a bracket lies sideways and a full stop stands', async () => {
  expect(uprightOf(japanese.with({ features: { vert: 0 } }), '「あー。」')).toBe('あ。');
});

test('upright glyphs have their vertical forms, advances and origins', () => {
  const text = '、。「」ーっ縦';
  const across = glyphsOf(japanese, text);
  const down = glyphsDown(japanese, text);
  expect(down.map(({ id }, index) => id !== across[index].id).join()).toBe(
    'true,true,true,true,true,true,false',
  );
  for (const glyph of down) {
    expect(glyph).toMatchObject({ advance: 1000, xOffset: 880, yOffset: -500, upright: true });
  }
  expect(glyphsOf(japanese, text)).toEqual(across);
});

test.each([
  ['AVATAR office', 'ltr'],
  ['بِسْمِ الله', 'rtl'],
])('%s lies sideways, shaped as in horizontal text', (text, direction) => {
  expect(glyphsDown(sans, text, direction)).toEqual(glyphsOf(sans, text, { direction }));
});

test('a part that is shaped again keeps its orientations', () => {
  const shaped = shapeDown(japanese, '縦「To」。');
  expect(shaped.reshape(1, 5).glyphs(1, 5)).toEqual(shaped.glyphs(1, 5));
});

test('without vertical metrics, glyphs are centred in cells as tall as the font', async () => {
  for (const font of [sans, await loadFont(inter(), { weight: 900 })]) {
    for (const { face, id, advance, xOffset, yOffset } of glyphsDown(font, '§×©')) {
      const { ascent, descent } = face.metrics;
      expect([advance, xOffset, yOffset]).toEqual([
        ascent + descent,
        ascent,
        -(face.advance(id) >> 1),
      ]);
    }
  }
});

test.each(['ltr', 'rtl'])('there, a mark keeps its place on its letter: %s', (direction) => {
  const text = '∞\u0301';
  const inOrder = (glyphs) => (direction === 'rtl' ? glyphs.toReversed() : glyphs);
  const [first, second] = inOrder(glyphsOf(sans, text, { direction }));
  const [upper, lower] = inOrder(glyphsDown(sans, text, direction));
  expect(lower.yOffset - upper.yOffset).toBe(first.advance + second.xOffset - first.xOffset);
  expect(upper.advance + lower.xOffset - upper.xOffset).toBe(first.yOffset - second.yOffset);
});

test('a slanted glyph stays on the centre of the line', () => {
  const [{ face, id, yOffset }] = glyphsDown(japanese.with({ italic: true }), '国');
  const { left, right } = face.bounds(id);
  expect(face.skew).toBeGreaterThan(0);
  expect(Math.abs(yOffset + (left + right) / 2)).toBeLessThan(30);
});
