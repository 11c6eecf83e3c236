import { extremeTexts, udhrCodes, udhrParagraphs } from '@layout/fixtures';
import { expect, test } from 'vitest';
import {
  padAnsi,
  sliceAnsi,
  stringWidth,
  stripAnsi,
  truncate,
  visualOrder,
  wrapAnsi,
} from '../src/index.js';

const letters = (text) => text.replace(/[\s\u00ad-]/g, '');
const widest = (text) =>
  text.split('\n').reduce((most, line) => Math.max(most, stringWidth(line)), 0);

test('every translation, coloured, fits 17 columns in either order and loses nothing', () => {
  for (const code of udhrCodes()) {
    const plain = udhrParagraphs(code).slice(0, 3).join('\n');
    const text = plain.replace(/.{1,7}/gsu, (part, at) => `\x1b[${31 + (at % 6)}m${part}`);
    const logical = wrapAnsi(text, 17);
    const visual = wrapAnsi(text, 17, { visual: visualOrder() });
    expect(widest(logical), code).toBeLessThanOrEqual(17);
    expect(widest(visual), code).toBeLessThanOrEqual(17);
    expect(letters(stripAnsi(logical)), code).toBe(letters(plain));
    expect(letters(stripAnsi(visual)), code).toHaveLength(letters(plain).length);
  }
});

test.each(Object.entries(extremeTexts(20_000)))('extreme text: %s', (_, extreme) => {
  const text = `\x1b[4m${extreme}`;
  for (const columns of [2, 1e6]) {
    for (const visual of [undefined, visualOrder()]) {
      const wrapped = stripAnsi(wrapAnsi(text, columns, { visual }));
      expect(letters(wrapped)).toHaveLength(letters(stripAnsi(text)).length);
    }
  }
  expect(widest(truncate(text, 9, { position: 'middle' }))).toBeLessThanOrEqual(9);
  expect(widest(sliceAnsi(text, 5, 9))).toBeLessThanOrEqual(4);
  expect(widest(padAnsi(text, 9))).toBe(Math.max(9, widest(text)));
});
