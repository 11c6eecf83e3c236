import { describe, expect, test } from 'vitest';
import { createDocument, displayList, toSvg } from '../src/index.js';
import { fixed, hebrew, picture, set } from './set.js';

const measurer = { ...fixed(10, { ascent: 8, descent: 2 }), outline: () => '' };
const chip = (start, end, more) => ({ start, end, padding: 3, style: 'chip', ...more });
const paint = (style) => style && { background: 'gold', radius: 4 };
const backgrounds = (layout) =>
  [...displayList(layout, { paint })]
    .filter(({ kind }) => kind === 'rect')
    .map(({ rect }) => [rect.x, rect.width]);

describe('padding', () => {
  test('takes room, which the background covers', () => {
    const options = { measurer, spans: [chip(2, 4)] };
    expect(backgrounds(set('a bc d', options))).toEqual([[20, 26]]);
    expect([66, 65].map((width) => set('a bc d', { ...options, width }).lines.length)).toEqual([
      1, 2,
    ]);
  });

  test('comes once if its span is broken, on the sides where the paragraph starts and ends', () => {
    const textXs = (text) =>
      set(text, { measurer, width: 30, spans: [chip(0, 5)] }).lines.map(({ x, width, runs }) => [
        x,
        width,
        runs.find((run) => run.text).x,
      ]);
    expect(textXs('ab cd')).toEqual([
      [0, 23, 3],
      [0, 23, 0],
    ]);
    expect(textXs(hebrew('AB CD'))).toEqual([
      [7, 23, 7],
      [7, 23, 10],
    ]);
  });

  test('goes round all of a span that has both directions', () => {
    const { runs } = set(hebrew('A @bob B'), { measurer, spans: [chip(2, 6)] }).lines[0];
    expect(runs.filter(({ style }) => style).map(({ text }) => text)).toEqual(['', 'bob', '@', '']);
  });

  test('adds up where spans nest, and leaves two chips that touch apart', () => {
    expect(set('abc', { measurer, spans: [chip(0, 3), chip(0, 1)] }).width).toBe(42);
    expect(backgrounds(set('ab', { measurer, spans: [chip(0, 1), chip(1, 2)] }))).toEqual([
      [0, 16],
      [16, 16],
    ]);
  });

  test('is counted before an ellipsis', () => {
    expect(set('abcdef', { measurer, width: 42, maxLines: 1, spans: [chip(0, 1)] }).width).toBe(36);
  });

  test('follows an edit in another paragraph', () => {
    const document = createDocument('ab\ncd', { measurer, width: 99, spans: [chip(0, 4)] });
    const widths = () => document.linesBetween(0, 99).map(({ width }) => width);
    expect(widths()).toEqual([23, 23]);
    document.replace({ start: 3, end: 4 }, '');
    expect(widths()).toEqual([26, 10]);
  });
});

describe('keepTogether', () => {
  const spans = [{ start: 2, end: 9, keepTogether: true }];

  test.each(['greedy', 'optimal', 'balanced'])('keeps a span on one line if it fits, %s', (fit) => {
    expect(picture(set('x Ada Lee y', { width: 7, spans, fit }))).toEqual(['x', 'Ada Lee', 'y']);
    expect(picture(set('x Ada Lee y', { width: 6, spans, fit }))).toEqual(['x', 'Ada', 'Lee y']);
  });

  test('leaves outside what is typed at its edges', () => {
    const document = createDocument('x Ada Lee', { width: 99, spans });
    for (const at of [9, 2]) document.replace({ start: at, end: at }, '!');
    expect(document.spans).toMatchObject([{ start: 3, end: 10 }]);
  });
});

test('a radius rounds the background, up to a half circle', () => {
  const svg = (radius) =>
    toSvg(set('ab', { measurer }), { paint: () => ({ background: 'gold', radius }) });
  expect(svg(4)).toContain('<path fill="gold" d="M4 0L16 0C');
  expect(svg(99)).toBe(svg(5));
  expect(() => svg(-1)).toThrow('radius');
});

test('an underline keeps one height and thickness across sizes', () => {
  const spans = [{ start: 1, end: 2, measurer: fixed(20, { ascent: 16, descent: 4 }) }];
  const items = [
    ...displayList(set('abc', { measurer, spans }), { paint: () => ({ underline: true }) }),
  ];
  expect(items.filter(({ kind }) => kind === 'rect').map(({ rect }) => rect)).toEqual([
    { x: 0, y: 17.5, width: 40, height: 1 },
  ]);
});

test('a subscript lowers only its own underline', () => {
  const layout = set('abc', {
    measurer,
    lineHeight: 10,
    spans: [{ start: 1, end: 2, baselineShift: -4 }],
  });
  const items = [...displayList(layout, { paint: () => ({ underline: true }) })];
  expect(items.filter(({ kind }) => kind === 'rect').map(({ rect }) => rect.y)).toEqual([
    8.75, 12.75, 8.75,
  ]);
});

test.each(['greedy', 'optimal'])(
  'a span that fits a line is parted from a word that it touches: %s',
  (fit) => {
    const spans = [{ start: 6, end: 12, keepTogether: true }];
    expect(picture(set('aaaaaa@A Lovbbbbb', { width: 9, fit, spans }))).toEqual([
      'aaaaaa',
      '@A Lov',
      'bbbbb',
    ]);
  },
);
