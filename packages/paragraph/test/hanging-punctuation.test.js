import { udhrParagraphs } from '@layout/fixtures';
import { loadFont } from '@layout/font';
import { loadHyphenator } from '@layout/hyphenate';
import { expect, test } from 'vitest';
import { dejavu } from './fonts.js';
import { fixed, hebrew, set } from './set.js';

const edgesOf = (text, options) =>
  set(text, { measurer: fixed(10), hangingPunctuation: true, ...options }).lines.map(
    ({ x, width }) => [x, x + width],
  );

test('quotes, commas, stops and hyphens stand in the margin of justified text', () => {
  expect(edgesOf('“a bb cc, dd ee f\u00adggg hh.” end', { width: 70, align: 'justify' })).toEqual([
    [-10, 80],
    [0, 80],
    [0, 80],
    [0, 30],
  ]);
});

test('they hang on the other sides in right-to-left text, but not from inside a run of the other direction', () => {
  expect(edgesOf(hebrew('"AB CD, EF'), { width: 50 })[0]).toEqual([-10, 60]);
  expect(edgesOf(hebrew('AB cd, ef'), { width: 70, align: 'justify' })[0]).toEqual([0, 70]);
});

test('an ideographic stop hangs only if it would not otherwise fit', () => {
  expect(edgesOf('一二三。四五六', { width: 30 })).toEqual([
    [0, 40],
    [0, 30],
  ]);
  expect(edgesOf('一二三。四五六', { width: 45, align: 'justify' })[0]).toEqual([0, 45]);
  expect(edgesOf('一二三。四五六', { width: 30, hangingPunctuation: false })[0]).toEqual([0, 20]);
});

test('contentWidth leaves out what hangs, and a tab stays on its stop', () => {
  expect(set('“ab”', { hangingPunctuation: true })).toMatchObject({ width: 3, contentWidth: 2 });
  const { lines } = set('“a\tb', { hangingPunctuation: true, tabStops: [{ at: 5 }] });
  expect(lines[0].runs.at(-1).x).toBe(5);
});

test.each(['greedy', 'optimal'])(
  'in a font, the letters of each %s line end at the margin',
  async (fit) => {
    const [measurer, hyphenator] = [await loadFont(dejavu()), await loadHyphenator('en-us')];
    let hanging = 0;
    for (const text of udhrParagraphs('eng')) {
      const { lines } = set(text, {
        measurer,
        hyphenator,
        width: 260,
        align: 'justify',
        fit,
        hangingPunctuation: true,
      });
      for (const { runs, width } of lines.slice(0, -1)) {
        const last = runs.at(-1);
        const mark = /[.,\u2010-]?$/.exec(last.text)[0];
        hanging += mark.length;
        expect(last.x + last.width).toBeCloseTo(width, 6);
        expect(width - measurer.measure(mark, 0, mark.length)).toBeCloseTo(260, 6);
      }
    }
    expect(hanging).toBeGreaterThan(30);
  },
);
