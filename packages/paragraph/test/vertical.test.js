import { loadFont } from '@layout/font';
import { expect, test } from 'vitest';
import {
  caretRect,
  clusterAt,
  createDocument,
  displayList,
  fitText,
  glyphRuns,
  hitTest,
  moveCaret,
  selectionRects,
} from '../src/index.js';
import { fontsource } from './fonts.js';
import { fixed, set } from './set.js';

const measurer = await loadFont(
  ['japanese', 'latin'].map((subset) => fontsource('noto-sans-jp', subset)),
  { size: 20 },
);
const vertical = { measurer, writingMode: 'vertical-rl', width: 60, lineHeight: 40 };
const down = (text, options) => set(text, { ...vertical, ...options });

/** The middle of each glyph's ink on the page, for upright glyphs. */
const middlesOf = (runs) =>
  runs.flatMap(({ face, size, ids, xs, ys }) =>
    ids.map((id, at) => {
      const { left, right, top, bottom } = face.bounds(id);
      const scale = size / face.unitsPerEm / 2;
      return [
        Math.round(xs[at] + (left + right) * scale),
        Math.round(ys[at] - (top + bottom) * scale),
      ];
    }),
  );

test('a layout keeps the coordinates of its lines, and glyphs have those of the page', () => {
  const layout = down('十十十十');
  expect(layout).toMatchObject({
    width: 60,
    height: 80,
    lines: [
      { x: 0, y: 0 },
      { x: 0, y: 40 },
    ],
  });
  expect([0, 1].map((line) => middlesOf(glyphRuns(layout, line)))).toEqual([
    [
      [60, 10],
      [60, 30],
      [60, 50],
    ],
    [[20, 10]],
  ]);
});

test('Latin lies sideways with its kerning, and punctuation has its vertical form', () => {
  const layout = down('「AVA」、', { width: Infinity });
  const runs = glyphRuns(layout, 0);
  expect(runs.map(({ orientation }) => orientation)).toEqual(['upright', 'sideways', 'upright']);
  expect(layout.width).toBeCloseTo(60 + measurer.measure('AVA', 0, 3), 9);
  const [x, y] = middlesOf(runs.slice(-1)).at(-1);
  expect([x > 22, y < layout.width - 12]).toEqual([true, true]);
});

test('text of all sizes, and a box, share the middle of the line', () => {
  const spans = [
    { start: 1, end: 2, font: { size: 30 } },
    { start: 2, end: 3, box: { width: 5, height: 30 } },
  ];
  for (const lineHeight of [60, undefined]) {
    const layout = down('十十\ufffc', { spans, lineHeight });
    for (const [x] of middlesOf(glyphRuns(layout, 0)))
      expect(x).toBe(Math.round(layout.height / 2));
  }
});

test('ruby stands to the right', () => {
  const layout = down('十', { spans: [{ start: 0, end: 1, ruby: '十' }] });
  expect(middlesOf(glyphRuns(layout, 0))).toEqual([
    [20, 10],
    [35, 10],
  ]);
});

test('marks that meet are trimmed', () => {
  expect(down('十。」「十', { width: Infinity, punctuation: 'trim' }).width).toBe(80);
});

test('carets, clicks and selections are on the page', () => {
  const layout = down('十十十十');
  expect(caretRect(layout, { offset: 1 })).toEqual({ x: 40, y: 20, width: 40, height: 0 });
  expect(hitTest(layout, { x: 10, y: 18 }).offset).toBe(4);
  expect(clusterAt(layout, { x: 70, y: 30 })).toEqual({ start: 1, end: 2 });
  expect(selectionRects(layout, { start: 2, end: 4 })).toEqual([
    { x: 40, y: 40, width: 40, height: 20 },
    { x: 0, y: 0, width: 40, height: 20 },
  ]);
});

test('the arrow keys go the way that they point', () => {
  const layout = down('十'.repeat(9));
  expect(
    ['down', 'up', 'left', 'right'].map((key) => moveCaret(layout, { offset: 4 }, key).offset),
  ).toEqual([5, 3, 7, 1]);
});

test('a drawer puts the top left corner of the lines that it draws at x and y', () => {
  const layout = down('十'.repeat(7));
  const drawn = (options) =>
    middlesOf([...displayList(layout, { x: 100, y: 5, ...options })].map(({ run }) => run));
  expect(drawn()[0]).toEqual([200, 15]);
  expect(drawn({ lines: layout.lines.slice(0, 1) })[0]).toEqual([120, 15]);
  expect(drawn({ lines: layout.lines.slice(1) })[0]).toEqual([160, 15]);
});

test('an underline is on the right, and a background is on the middle', () => {
  const paint = () => ({ underline: true, background: 'pink' });
  const [background, underline] = [...displayList(down('十十'), { paint })].map(({ rect }) => rect);
  expect(background.x + background.width / 2).toBeCloseTo(20, 9);
  expect(underline).toMatchObject({ y: 0, height: 40 });
  expect(underline.x).toBeGreaterThanOrEqual(30);
});

test('documents and fitText take it too', () => {
  const document = createDocument('十十十', vertical);
  document.replace({ start: 3, end: 3 }, '十');
  expect(caretRect(document, { offset: 1 })).toEqual(caretRect(down('十十十十'), { offset: 1 }));
  expect(
    fitText('十十', {
      ...vertical,
      lineHeight: undefined,
      lineSpacing: 1,
      height: 30,
      minSize: 1,
      maxSize: 99,
    }).size,
  ).toBe(30);
});

test('any other measurer is refused', () => {
  for (const options of [
    { measurer: undefined },
    { measurer: fixed(1) },
    { spans: [{ start: 0, end: 1, measurer: fixed(1) }] },
  ]) {
    expect(() => down('十', options)).toThrow('loadFont');
  }
  expect(() => down('十', { writingMode: 'vertical-lr' })).toThrow('writingMode');
});
