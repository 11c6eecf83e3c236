import { loadFont } from '@layout/font';
import { expect, test } from 'vitest';
import {
  caretRect,
  createDocument,
  fitText,
  layoutParagraph,
  measureParagraph,
  prepareParagraph,
} from '../src/index.js';
import { dejavu } from './fonts.js';
import { fixed, set } from './set.js';

const font = await loadFont(dejavu(), { size: 16 });

test.each(['start', 'end', 'center'])(
  'contentWidth is the widest line under align: %s',
  (align) => {
    for (const text of ['שלום', 'word']) {
      const prepared = prepareParagraph(text, { measurer: font });
      expect(measureParagraph(prepared, { width: 300, align }).contentWidth).toBe(
        prepared.maxContentWidth,
      );
    }
  },
);

test('a text does not wrap again at its contentWidth', () => {
  const prepared = prepareParagraph('one two three four', {
    spans: [{ start: 0, end: 1, paragraph: { inset: 2 } }],
  });
  const { contentWidth, lines } = layoutParagraph(prepared, { width: 14 });
  expect(contentWidth).toBe(12);
  expect(measureParagraph(prepared, { width: contentWidth }).lineCount).toBe(lines.length);
  expect([prepared.minContentWidth, prepared.maxContentWidth]).toEqual([7, 20]);
});

test('a text fits its own width after that has been a 32-bit float', () => {
  for (let size = 9; size < 40; size += 0.37) {
    const prepared = prepareParagraph(`Revenue in ${size} markets`, {
      measurer: font.withSize(size),
    });
    const width = Math.fround(prepared.maxContentWidth);
    for (const fit of ['greedy', 'optimal', 'balanced']) {
      expect(layoutParagraph(prepared, { width, fit, maxLines: 1 }).truncated).toBe(false);
    }
    expect(measureParagraph(prepared, { width: width - 0.01 }).lineCount).toBe(2);
  }
});

test('lineSpacing is a multiple of the largest size on each line', () => {
  const heights = (options) =>
    set('a\nb\nc', { measurer: font, ...options }).lines.map((line) => line.height);
  expect(heights({ lineSpacing: 1.5 })).toEqual([24, 24, 24]);
  expect(heights({ lineSpacing: 1.5, spans: [{ start: 2, end: 3, font: { size: 32 } }] })).toEqual([
    24, 48, 24,
  ]);
  const own = { start: 2, end: 3, paragraph: { lineSpacing: 2 } };
  expect(heights({ lineHeight: 20, spans: [own] })).toEqual([20, 32, 20]);
  expect(
    heights({ lineSpacing: 1, spans: [{ start: 2, end: 3, paragraph: { lineHeight: 40 } }] }),
  ).toEqual([16, 40, 16]);
  expect(heights({ lineSpacing: 1, spans: [{ start: 2, end: 3, lineSpacing: 3 }] })).toEqual([
    16, 48, 16,
  ]);
  expect(createDocument('a\nb', { measurer: font, width: 99, lineSpacing: 2 }).height).toBe(64);
  expect(() => heights({ lineSpacing: -1 })).toThrow('lineSpacing');
});

test('a font that was not awaited is named as such', () => {
  const measurer = Promise.resolve(font);
  const box = { width: 9, height: 9, minSize: 1, maxSize: 2 };
  expect(() => prepareParagraph('a', { measurer })).toThrow('await');
  expect(() => prepareParagraph('a', { spans: [{ start: 0, end: 1, measurer }] })).toThrow('await');
  expect(() => createDocument('a', { measurer, width: 9 })).toThrow('await');
  expect(() => fitText('a', { measurer, ...box })).toThrow('await');
});

test('one more space at the end never makes right-aligned text jump', () => {
  const options = { measurer: fixed(10), width: 55, align: 'right', whitespace: 'preserve' };
  const texts = [0, 1, 2, 3, 4, 5, 6].map((count) => `ab${' '.repeat(count)}`);
  expect(texts.map((text) => set(text, options).lines[0].x)).toEqual([35, 25, 15, 5, 0, 0, 0]);
  for (const text of texts)
    expect(caretRect(set(text, options), { offset: text.length }).x).toBe(55);
});
