import { expect, test } from 'vitest';
import { loadFont } from '../src/index.js';
import { dejavu, withEmptyGlyphs, withoutOutlines } from './fonts.js';

const [sans, serif] = await Promise.all([loadFont(dejavu('Sans')), loadFont(dejavu('Serif'))]);

const glyphsOf = (text) =>
  [...text].map((each) => sans.shaping.shaper.shape(each, { start: 0, end: 1 }).glyphs(0, 1)[0].id);
const emptied = (text) =>
  loadFont([withEmptyGlyphs(dejavu('Sans'), glyphsOf(text)), dejavu('Serif')]);

test('a font with no outlines has no character, and leaves everything to its fallback', async () => {
  const bitmaps = withoutOutlines(dejavu('SansMono'));
  expect((await loadFont(bitmaps)).missing('a é')).toEqual(['a', 'é']);

  const font = await loadFont([bitmaps, dejavu('Serif')]);
  const text = 'Wave 12, e\u0301 世';
  expect(font.outline(text)).toBe(serif.outline(text));
  expect(font.metrics).toEqual(serif.metrics);
  expect(font.missing(text)).toEqual(['世']);
});

test.each(['A', 'ʒ', '-'])(
  'an empty glyph for %s gives way to the next font',
  async (character) => {
    const font = await emptied(character);
    expect(font.outline(character)).toBe(serif.outline(character));
    expect(font.outline('b c')).toBe(sans.outline('b c'));
    expect(font.missing(character)).toEqual([]);
  },
);

test('empty letters that make a ligature, as in an icon font, stay in their font', async () => {
  expect((await emptied('efi')).outline('fi')).toBe(sans.outline('fi'));
});
