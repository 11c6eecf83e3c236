import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { loadFont } from '@layout/font';
import { expect, test } from 'vitest';
import { canvasMeasurer, createDocument, fitText, glyphRuns } from '../src/index.js';
import { set } from './set.js';

const { resolve } = createRequire(import.meta.url);
const read = (style) => readFileSync(resolve(`dejavu-fonts-ttf/ttf/DejaVuSans${style}.ttf`));
const measurer = await loadFont(['', '-Bold', '-Oblique', '-BoldOblique'].map(read));
const spans = [
  { start: 1, end: 3, font: { weight: 700 } },
  { start: 2, end: 5, font: { italic: true } },
  { start: 4, end: 5, font: { size: 32, italic: false } },
];

test.each([
  ['layout', () => set('abcde', { measurer, spans })],
  ['document', () => createDocument('abcde', { measurer, spans, width: 999 })],
])('the fonts of spans that overlap in a %s are merged', (_, create) => {
  expect(glyphRuns(create(), 0).map(({ face, size }) => `${face.name} ${size}`)).toEqual([
    'DejaVuSans 16',
    'DejaVuSans-Bold 16',
    'DejaVuSans-BoldOblique 16',
    'DejaVuSans-Oblique 16',
    'DejaVuSans 32',
  ]);
});

test("a span changes another span's measurer, and raises its line", () => {
  const layout = set('ab', {
    measurer,
    spans: [
      { start: 0, end: 1, font: { size: 32 } },
      { start: 0, end: 2, measurer: measurer.with({ weight: 700 }) },
    ],
  });
  expect(glyphRuns(layout, 0).map(({ face, size }) => [face.name, size])).toEqual([
    ['DejaVuSans-Bold', 32],
    ['DejaVuSans-Bold', 16],
  ]);
  expect(layout.height).toBeCloseTo(2 * set('ab', { measurer }).height, 9);
});

test('padding parts a ligature', () => {
  const count = (spans) =>
    glyphRuns(set('office', { measurer, spans }), 0).flatMap(({ ids }) => ids).length;
  expect([count([]), count([{ start: 2, end: 6, padding: 9 }])]).toEqual([4, 5]);
});

test('a style inside a bold span moves no glyph', () => {
  const bold = { start: 0, end: 3, font: { weight: 700 } };
  const widthWith = (...more) => set('AVA', { measurer, spans: [bold, ...more] }).width;
  expect(widthWith({ start: 1, end: 2, style: 'red' })).toBe(widthWith());
});

test.each([
  ['16px serif', ['700 16px serif', 'italic 700 16px serif', 'italic 16px serif', '32px serif']],
  [
    'oblique 10deg small-caps 300 12pt/2 "A 9px", b',
    [
      'oblique 10deg small-caps 700 12pt "A 9px", b',
      'italic small-caps 700 12pt "A 9px", b',
      'italic small-caps 300 12pt "A 9px", b',
      'small-caps 300 32px "A 9px", b',
    ],
  ],
])('on a canvas they change %s', (font, expected) => {
  const context = {
    font,
    measureText: (text) => ({ width: text.length * (context.font.includes('700') ? 2 : 1) }),
  };
  const { runs } = set('abcde', { measurer: canvasMeasurer(context), spans }).lines[0];
  expect(runs.map((run) => run.measurer.font)).toEqual([font, ...expected]);
  expect(runs.map(({ width }) => width)).toEqual([1, 2, 2, 1, 1]);
  expect(context.font).toBe(font);
});

test('fitText keeps their proportion, and they fit', () => {
  const { size, layout } = fitText('abcde', {
    measurer,
    spans,
    width: 300,
    height: 900,
    minSize: 4,
    maxSize: 400,
  });
  expect(glyphRuns(layout, 0).map((run) => run.size / size)).toEqual([1, 1, 1, 1, 2]);
  expect(layout.width).toBeLessThanOrEqual(300);
  expect(layout.width).toBeGreaterThan(299.9);
});

test.each(['bold', { size: 0 }, { weight: '700' }, { italic: 1 }])(
  'the font %j is refused',
  (font) => {
    expect(() => set('a', { measurer, spans: [{ start: 0, end: 1, font }] })).toThrow(
      'spans[0].font',
    );
  },
);
