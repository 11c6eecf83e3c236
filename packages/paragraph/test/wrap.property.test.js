import { wrap } from '@layout/linebreak';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { picture, set } from './set.js';

const PARTS = [
  ...['well-known', 'fact', 'km/h', 'a.org/b', '漢字', 'ぁ', '한국어', '±', 'un\u00adder', '—'],
  ...[' ', ' ', ' ', '  ', '\t', '\n', '\u2028', '\u00a0'],
];
const maybe = (...values) => fc.constantFrom(undefined, ...values);

/** Each option that `wrap` shares with preparing and laying out a paragraph. */
const shared = fc.record({
  align: maybe('end', 'center', 'justify'),
  allowBreak: maybe((offset) => offset % 3 > 0),
  ambiguous: maybe('wide'),
  cutEarly: maybe(true),
  fit: maybe('optimal', 'balanced'),
  hyphenPenalty: maybe(0, 900),
  hyphenator: maybe(() => [2]),
  justify: maybe(true),
  lineBreak: maybe('loose', 'anywhere'),
  linePenalty: maybe(500),
  onlySpaces: maybe(true),
  overflow: maybe('keep'),
  protectUrls: maybe(true, false),
  spaceOverhang: maybe(true),
  stretch: maybe(3),
  tabSize: maybe(0, 3),
  whitespace: maybe('preserve', 'break-spaces'),
  wordBreak: maybe('keep-all', 'break-all'),
});

test('a paragraph in cells has the lines of wrap, under every shared option', () => {
  const texts = fc
    .array(fc.constantFrom(...PARTS), { maxLength: 14 })
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(texts, fc.integer({ min: 4, max: 20 }), shared, (text, width, options) => {
      const layout = set(text, { ...options, width, indent: 2, hangingIndent: 1 });
      const lines = picture(layout).map((line, at) =>
        layout.lines[at].runs.length > 0 ? line : '',
      );
      // A string cannot show kept spaces that overflow, so `wrap` aligns the line without them.
      const overflows = (at) =>
        options.whitespace === 'preserve' &&
        /^[ \t\xad\u3000]+(\n|\u2028|$)/.test(text.slice(layout.lines[at]?.end));
      const trimmed = (line, at) => (line.trim() ? (overflows(at) ? line.trimStart() : line) : '');
      expect(lines.map(trimmed)).toEqual(
        wrap(text, width, { ...options, indent: '  ', hangingIndent: ' ' }).map(trimmed),
      );
    }),
    { numRuns: 2000 },
  );
});

test('onlySpaces keeps a hyphenated word whole', () => {
  expect(picture(set('well-known fact', { onlySpaces: true, width: 8 }))).toEqual([
    'well-kno',
    'wn fact',
  ]);
});
