import { extremeTexts } from '@layout/fixtures';
import { expect, test } from 'vitest';
import {
  caretRect,
  hitTest,
  layoutParagraph,
  moveCaret,
  prepareParagraph,
  selectionRects,
  toSvg,
} from '../src/index.js';
import { fixed, set } from './set.js';

test.each(Object.entries(extremeTexts(20_000)))('lays out a long run of %s', (_, text) => {
  for (const width of [0, 1e9]) {
    const layout = set(text, { measurer: fixed(1), width, align: 'justify' });
    const last = layout.lines.at(-1);
    expect(last.end).toBe(text.length);
    const caret = moveCaret(layout, { offset: text.length, affinity: 'downstream' }, 'left');
    const rect = caretRect(layout, caret);
    expect(caretRect(layout, hitTest(layout, rect))).toEqual(rect);
    expect(selectionRects(layout, { start: 0, end: text.length }).at(-1).y).toBe(last.y);
  }
});

test('takes spans nested to any depth', () => {
  const depth = 20_000;
  const spans = Array.from({ length: depth }, (_, style) => ({
    start: style,
    end: 2 * depth - style,
    style,
  }));
  const { runs } = set('a'.repeat(2 * depth), { spans }).lines[0];
  expect([runs[0].style, runs[depth - 1].style, runs.at(-1).style]).toEqual([0, depth - 1, 0]);
});

test('refuses a layout that would not fit in memory', () => {
  expect(() => set('a'.repeat(2 ** 23 + 1), { width: 0 })).toThrow(
    expect.objectContaining({ code: 'OUTPUT_TOO_LARGE' }),
  );
});

test('refuses too many line ends before it fits any', () => {
  const prepared = prepareParagraph('\n'.repeat(2 ** 22));
  // Fitting would throw at this option first.
  expect(() => layoutParagraph(prepared, { width: 9, fit: 'none' })).toThrow(
    /more than 4194304 lines/,
  );
});

test('refuses too large an SVG before it draws anything', () => {
  const layout = set(`${'x'.repeat(999)} `.repeat(7100), { width: 1000 });
  // Drawing would throw first, since cells have no outlines.
  expect(() => toSvg(layout)).toThrow(expect.objectContaining({ code: 'OUTPUT_TOO_LARGE' }));
});
