import { extremeTexts } from '@layout/fixtures';
import { expect, test } from 'vitest';
import { reflow } from '../src/index.js';

const LENGTH = 100_000;
const WORDS = 'ab '.repeat(LENGTH / 3);

const texts = {
  ...extremeTexts(LENGTH),
  'words in nested quotes': '> '.repeat(LENGTH) + WORDS,
  'words in nested lists': '- '.repeat(LENGTH) + WORDS,
  'words after deep indentation': ' '.repeat(LENGTH) + WORDS,
  'blank lines in nested lists': `${'- '.repeat(LENGTH)}a${'\n'.repeat(LENGTH)}`,
  attributes: `<a ${WORDS}>`,
};

test.each(Object.keys(texts))('%s neither grows nor loses text', (kind) => {
  const text = texts[kind];
  for (const width of [1, 80, 2 * LENGTH + 1, Infinity]) {
    for (const onlyLong of [false, true]) {
      const result = reflow(text, width, { onlyLong });
      expect(result.length).toBeLessThanOrEqual(2 * text.length);
      expect(result.replace(/\s/g, '') === text.replace(/\s/g, '')).toBe(true);
    }
  }
});

test('a prefix wider than the line leaves one word on each', () => {
  expect(reflow('> > > a b\n', 2)).toBe('> > > a\n> > > b\n');
});

test('a result too long for a string is refused', () => {
  const text = ' '.repeat(128) + 'a '.repeat(2 ** 21 + 1);
  expect(() => reflow(text, 1)).toThrow(expect.objectContaining({ code: 'TEXT_TOO_LONG' }));
});

test.each([
  [[1, 80]],
  [['a']],
  [['a', 0]],
  [['a', NaN]],
  [['a', 80, null]],
  [['a', 80, { prefix: '' }]],
  [['a', 80, { prefix: [1] }]],
  [['a', 80, { prefix: '%', commit: true }]],
  [['a', 80, { commit: 'yes' }]],
  [['a', 80, { onlyLong: 1 }]],
  [['a', 80, { syntax: 'python' }]],
  [['a', 80, { syntax: { language: 'markdown' }, commit: true }]],
  [['a', 80, { lines: { first: 0, last: 1 } }]],
  [['a', 80, { lines: [1, 2] }]],
  [['a', 80, { commit: true, commentChar: '' }]],
  [['a', 80, { tabSize: 0 }]],
  [['a', 80, { ambiguous: 'both' }]],
])('reflow(...%j) is refused', (args) => {
  expect(() => reflow(...args)).toThrow(expect.objectContaining({ code: 'INVALID_ARGUMENT' }));
});
