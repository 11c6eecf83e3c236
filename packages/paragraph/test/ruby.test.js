import { udhrParagraphs } from '@layout/fixtures';
import { loadFont } from '@layout/font';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  caretRect,
  createDocument,
  displayList,
  glyphRuns,
  moveCaret,
  toSvg,
} from '../src/index.js';
import { fontsource } from './fonts.js';
import { fixed, set } from './set.js';

const measurer = await loadFont(fontsource('noto-sans-jp', 'japanese'), { size: 20 });
const withRuby = (text, start, end, ruby, options) =>
  set(text, { measurer, spans: [{ start, end, ruby }], ...options });
const runsOf = (layout, role) =>
  layout.lines.flatMap((line) => glyphRuns(layout, line)).filter((run) => run.role === role);
const xsOf = (layout, role) =>
  runsOf(layout, role).flatMap(({ xs }) => xs.map((x) => Math.round(x * 100) / 100));

test('a short reading is spread over its base, at half size', () => {
  const layout = withRuby('の今日は', 1, 3, 'きょ');
  expect(runsOf(layout, 'ruby')).toMatchObject([{ size: 10, added: 'きょ', start: 1, end: 1 }]);
  expect(xsOf(layout, 'ruby')).toEqual([25, 45]);
  expect(xsOf(layout, undefined)).toEqual([0, 20, 40, 60]);
});

test('a long reading spreads its base', () => {
  const layout = withRuby('の東京は', 1, 3, 'とうきょうと');
  expect(xsOf(layout, 'ruby')).toEqual([20, 30, 40, 50, 60, 70]);
  expect(xsOf(layout, undefined)).toEqual([0, 25, 55, 80]);
});

test('runs, carets and labels have no reading', () => {
  const layout = withRuby('の東京は', 1, 3, 'とうきょうと');
  expect(layout.lines[0].runs.map(({ text }) => text).join('')).toBe('の東京は');
  expect(moveCaret(layout, { offset: 2 }, 'right').offset).toBe(3);
  expect([1, 3].map((offset) => caretRect(layout, { offset }).x)).toEqual([20, 80]);
  expect(toSvg(layout)).toContain('<title>の東京は</title>');
});

test('a line grows only where its leading is too small', () => {
  const spans = [0, 4].map((start) => ({ start, end: start + 1, ruby: 'ひ' }));
  const heights = (lineSpacing) =>
    set('日\n日\n日', { measurer, spans, lineSpacing }).lines.map(
      ({ height }) => Math.round(height * 100) / 100,
    );
  expect(heights(2)).toEqual([40, 40, 40]);
  // The first line has no line above it to take room from.
  expect(heights(1.5)).toEqual([35, 30, 30]);
  expect(heights(1)).toEqual([30, 20, 30]);
});

test('a base that is wider than a line shares its reading', () => {
  const layout = withRuby('東京都庁', 0, 4, 'とうきょうとちょ', { width: 40 });
  expect(runsOf(layout, 'ruby').map(({ added }) => added)).toEqual(['とうきょ', 'うとちょ']);
});

test('any measurer takes ruby', () => {
  expect(withRuby('ab', 0, 1, 'wxyz', { measurer: fixed(10) }).width).toBe(30);
  expect(() => withRuby('ab', 0, 1, 5)).toThrow('spans[0].ruby');
});

test('in a document, a base does not grow at its edges, and equal neighbours stay two', () => {
  const document = createDocument('日日', { measurer, width: 200, lineSpacing: 1.5 });
  for (const start of [0, 1]) document.format({ start, end: start + 1 }, { ruby: 'ひ' });
  document.replace({ start: 2, end: 2 }, 'は');
  document.replace({ start: 0, end: 0 }, '\n', []);
  expect(document.spans).toEqual([1, 2].map((start) => ({ start, end: start + 1, ruby: 'ひ' })));
  expect(document.height).toBe(60);
});

const cases = fc.record({
  text: fc.constantFrom(...udhrParagraphs('jpn').filter(({ length }) => length > 40)),
  bases: fc.array(
    fc.tuple(fc.nat(3), fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 9 })),
    { maxLength: 5 },
  ),
  width: fc.integer({ min: 100, max: 300 }),
  fit: fc.constantFrom('greedy', 'optimal'),
  align: fc.constantFrom('start', 'justify'),
  writingMode: fc.constantFrom('horizontal-tb', 'vertical-rl'),
});

function spansOf(bases, most) {
  let end = 0;
  return bases.map(([gap, length, reading]) => ({
    start: end + gap,
    end: (end += gap + length),
    ruby: 'あ'.repeat(Math.min(reading, most(length))),
  }));
}

test('ruby no wider than its base gives the lines of keepTogether', () => {
  fc.assert(
    fc.property(cases, ({ text, bases, ...options }) => {
      const spans = spansOf(bases, (length) => length);
      const startsWith = (spans) =>
        set(text, { ...options, measurer, spans }).lines.map(({ start }) => start);
      expect(startsWith(spans)).toEqual(
        startsWith(spans.map(({ start, end }) => ({ start, end, keepTogether: true }))),
      );
    }),
    { numRuns: 200 },
  );
});

test('no reading overlaps another, or leaves its line', () => {
  fc.assert(
    fc.property(cases, ({ text, bases, ...options }) => {
      const spans = spansOf(bases, () => Infinity);
      const layout = set(text, { ...options, measurer, spans, writingMode: 'horizontal-tb' });
      expect(
        runsOf(layout, 'ruby')
          .map(({ added }) => added)
          .join(''),
      ).toBe(spans.map(({ ruby }) => ruby).join(''));
      for (const line of layout.lines) {
        let right = 0;
        for (const x of glyphRuns(layout, line).flatMap(({ role, xs }) => (role ? xs : []))) {
          expect(x).toBeGreaterThan(right - 1e-6);
          right = x + 10;
        }
        expect(right).toBeLessThan(line.width + 1e-6);
      }
    }),
    { numRuns: 200 },
  );
});

test('an underline goes on under a base that its reading has widened', () => {
  const layout = set('abc', {
    measurer: fixed(2),
    spans: [{ start: 1, end: 2, ruby: 'long reading' }],
  });
  const rects = [...displayList(layout, { paint: () => ({ underline: true }) })].filter(
    ({ kind }) => kind === 'rect',
  );
  expect(rects.map(({ rect }) => [rect.x, rect.width])).toEqual([[0, 16]]);
});

test.each([
  ['い', ['い']],
  ['', []],
])('a later reading %j takes the place of one that it overlaps', (ruby, shown) => {
  const spans = [
    { start: 0, end: 3, ruby: 'あああ' },
    { start: 1, end: 2, ruby },
  ];
  expect(runsOf(set('東京都', { measurer, spans }), 'ruby').map(({ added }) => added)).toEqual(
    shown,
  );
});

test('a format of part of a base takes the reading off all of it', () => {
  const spans = [{ start: 0, end: 3, ruby: 'とうきょうと', style: 'name' }];
  const document = createDocument('東京都', { measurer, width: 200, spans });
  const undo = document.format({ start: 1, end: 2 }, { ruby: 'きょう' });
  expect(document.spans).toEqual([
    { start: 0, end: 3, style: 'name' },
    { start: 1, end: 2, ruby: 'きょう' },
  ]);
  document.apply(undo);
  expect(document.spans).toEqual(spans);
});
