import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createDocument, hitTest, paginate } from '../src/index.js';
import { hebrew, picture, set } from './set.js';

const rect = (x, y, width, height) => ({ x, y, width, height });
const words = 'aa bb cc dd ee ff gg';

test.each([
  ['on the left', [rect(0, 0, 3, 2)], ['   aa bb', '   cc dd', 'ee ff gg']],
  ['on the right', [rect(5, 1, 3, 1)], ['aa bb cc', 'dd ee', 'ff gg']],
  ['inside, on its wider side', [rect(2, 0, 1, 1)], ['   aa bb', 'cc dd ee', 'ff gg']],
  ['on both sides', [rect(0, 0, 3, 1), rect(5, 0, 9, 1)], ['   aa', 'bb cc dd', 'ee ff gg']],
])('text flows round a rectangle %s', (_, exclude, expected) => {
  expect(picture(set(words, { width: 8, exclude }))).toEqual(expected);
});

test('right-to-left text starts at the right of its free stretch', () => {
  const layout = set(hebrew('AB CD EF'), { width: 9, exclude: [rect(6, 0, 3, 1)] });
  expect(picture(layout)).toEqual([' DC BA', '       FE']);
});

test('a line moves down where its first word does not fit', () => {
  const layout = set('a bbbb c', { width: 6, exclude: [rect(0, 0, 4, 3.5)] });
  expect(layout.lines.map(({ x, y }) => [x, y])).toEqual([
    [4, 0],
    [0, 3.5],
  ]);
  expect(layout.height).toBe(4.5);
});

test('a tall line meets a rectangle that a low one would pass over', () => {
  const spans = [{ start: 0, end: 1, box: { width: 1, height: 3 } }];
  const { lines } = set('* aa bb cc', { width: 8, spans, exclude: [rect(0, 2, 4, 1)] });
  expect(lines.map(({ x, y, end }) => [x, y, end])).toEqual([
    [4, 0, 4],
    [0, 3, 10],
  ]);
});

test.each([
  { exclude: {} },
  { exclude: [{ x: 0 }] },
  { exclude: [rect(0, 0, 1, 1)], width: Infinity },
])('refuses %j', (options) => expect(() => set('a', { width: 5, ...options })).toThrow(/exclude/));

test('no line overlaps a rectangle or another line, no text is lost, and a document agrees', () => {
  const word = fc.constantFrom('a ', 'bb ', 'cc\u00adcc ', 'אבג ', 'dddddd ', '\n', '* ');
  const texts = fc.array(word, { maxLength: 200, size: 'max' }).map((parts) => parts.join(''));
  const size = fc.integer({ min: 1, max: 9 });
  const rects = fc.array(
    fc.record({ x: fc.nat(14), y: fc.nat(20), width: size, height: fc.nat(90) }),
    { maxLength: 3 },
  );
  const fitting = fc.record({
    fit: fc.constantFrom('greedy', 'optimal', 'balanced'),
    align: fc.constantFrom('start', 'center', 'justify'),
    direction: fc.constantFrom('auto', 'rtl'),
    indent: fc.nat(2),
  });
  const ink = (string) => string.replace(/[\s*\u00ad]/g, '');
  fc.assert(
    fc.property(texts, rects, fitting, (text, exclude, fit) => {
      const spans = Array.from(text.matchAll(/\*/g), ({ index }) => ({
        start: index,
        end: index + 1,
        box: { width: 1, height: 3 },
      }));
      const options = { ...fit, width: 14, exclude, spans };
      const { lines } = set(text, options);
      const overlaps = (a, b) =>
        Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1e-6 &&
        Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 1e-6;
      expect(lines.filter((line) => exclude.some((each) => overlaps(line, each)))).toEqual([]);
      expect(lines.slice(1).every(({ y }, at) => y >= lines[at].y + lines[at].height)).toBe(true);
      expect(ink(lines.map(({ start, end }) => text.slice(start, end)).join(''))).toBe(ink(text));

      const document = createDocument(`\n${text}`, {
        ...options,
        spans: spans.map((span) => ({ ...span, start: span.start + 1, end: span.end + 1 })),
      });
      document.replace({ start: 0, end: 1 }, '');
      expect(document.linesBetween(0, Infinity).map(({ x, y, end }) => [x, y, end])).toEqual(
        lines.map(({ x, y, end }) => [x, y, end]),
      );
    }),
    { numRuns: 150 },
  );
});

test('pages and clicks know of the gap that a rectangle leaves', () => {
  const layout = set('aa bb cc', { width: 2, exclude: [rect(0, 1, 2, 4)] });
  const pagesOf = (given) =>
    paginate([{ layout: given }], { height: 3, widows: 1, orphans: 1 }).map(
      ({ parts: [{ y, lines }] }) => [y, lines.length],
    );
  expect(pagesOf(layout)).toEqual([
    [0, 1],
    [0, 2],
  ]);
  expect(pagesOf(set('aa bb', { width: 2, exclude: [rect(0, 0, 2, 2)] }))).toEqual([
    [2, 1],
    [0, 1],
  ]);
  expect([2, 4].map((y) => hitTest(layout, { x: 0, y }).offset)).toEqual([0, 3]);
});
