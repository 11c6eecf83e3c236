import { LayoutError } from '@layout/core';
import { expect, test } from 'vitest';
import { cellMeasurer, cellWidth, graphemeBoundaries, nextGraphemeBoundary } from '../src/index.js';

test.each([
  [[]],
  [['a', '\r\n', 'e\u0301']],
  [['🇧🇷', '🇯🇵', '🇦']],
  [['👩‍👩‍👧', '👍🏽']],
  [['क्षि', '각']],
  [['\ud800', 'a', '\udc00']],
])('the clusters of %j', (clusters) => {
  let end = 0;
  expect(graphemeBoundaries(clusters.join(''))).toEqual(
    clusters.map(({ length }) => (end += length)),
  );
});

test.each([
  ['', 0],
  ['café', 4],
  ['cafe\u0301', 4],
  ['漢字ｱＡ', 7],
  ['\u1100\u1161\u11a8', 2],
  ['\t\u200b\u00ad\x1b', 0],
  ['कि', 2],
  ['❤', 1],
  ['❤️', 2],
  ['a\ufe0f', 1],
  ['1️⃣2\u20e33', 5],
  ['☝🏽', 2],
  ['a🏽', 3],
  ['🇧🇷🇦', 3],
  ['👨‍👩‍👧‍👦', 2],
  ['\ud800', 1],
])('%j is %i cells', (text, width) => {
  expect(cellWidth(text)).toBe(width);
});

test('ambiguous characters can be wide, but marks stay at zero', () => {
  expect(cellWidth('±α\u0301a')).toBe(3);
  expect(cellWidth('±α\u0301a', { ambiguous: 'wide' })).toBe(5);
});

test('the measurer reads only its range', () => {
  expect(cellMeasurer().measure('a❤️b', 1, 2)).toBe(1);
});

test('bad arguments', () => {
  expect(() => graphemeBoundaries()).toThrow(LayoutError);
  expect(() => cellWidth('a', { ambiguous: 2 })).toThrow(LayoutError);
  expect(() => nextGraphemeBoundary('abc', 1, 2)).toThrow(LayoutError);
});
