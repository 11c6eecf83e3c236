import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { udhrParagraphs } from '@layout/fixtures';
import { expect, test } from 'vitest';
import { loadFont } from '../../src/index.js';
import { FONTS } from './debian-fonts.js';

test.each([
  ['truetype/noto/NotoNaskhArabic-Regular.ttf', 0.9],
  // Its strokes start with a notch, which the next glyph's end fills.
  ['truetype/noto/NotoSansArabic-Regular.ttf', 0.85],
  ['truetype/noto/NotoKufiArabic-Regular.ttf', 0.9],
  ['opentype/fonts-hosny-amiri/Amiri-Regular.ttf', 0.7],
])('most Arabic words have a place for a kashida in %s', async (file, share) => {
  const { shaper } = (await loadFont(readFileSync(join(FONTS, file)))).shaping;
  const text = udhrParagraphs('arb').join(' ');
  const words = text.split(' ').filter((word) => /\p{Letter}/u.test(word));
  const kashidas = shaper.shape(text, { start: 0, end: text.length }, 'rtl', false).kashidas();
  expect(kashidas.length / words.length).toBeGreaterThan(share);
});
