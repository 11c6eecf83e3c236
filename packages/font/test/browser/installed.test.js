// Needs Debian's Noto fonts.
import { expect, test } from 'vitest';
import { loadFont } from '../../src/index.js';
import { findFonts } from '../../src/node.js';

test.each([
  [
    'sans-serif',
    'Hi 日本語です مرحبا 😀',
    ['Noto Sans', 'Noto Sans CJK JP', 'Noto Sans Arabic', 'Noto Color Emoji'],
  ],
  ['serif', '汉字 বাংলা।', ['Noto Serif', 'Noto Serif CJK SC', 'Noto Serif Bengali']],
  ['', '한국어 漢字', ['Noto Sans CJK KR']],
])('%s gets fitting fallbacks for %s', async (families, text, expected) => {
  const fonts = await findFonts(families, { text });
  expect([...new Set(fonts.map(({ family }) => family))]).toEqual(expected);
  expect((await loadFont(fonts)).missing(text)).toEqual([]);
});
