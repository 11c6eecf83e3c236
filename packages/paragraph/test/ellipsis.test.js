import { loadFont } from '@layout/font';
import { expect, test } from 'vitest';
import { caretRect, moveCaret, toSvg } from '../src/index.js';
import { dejavu } from './fonts.js';
import { hebrew, picture, set } from './set.js';

const cut = (text, width, options) => set(text, { width, maxLines: 1, ...options });

test.each([
  ['end', 'My IMG_2024010…'],
  ['middle', 'My IMG_…dit.jpg'],
  ['start', '…9_HDR_edit.jpg'],
])('an ellipsis at the %s leaves a full line', (ellipsisAt, shown) => {
  expect(picture(cut('My IMG_20240101_123456789_HDR_edit.jpg', 15, { ellipsisAt }))).toEqual([
    shown,
  ]);
});

test.each([
  ['ABCDEF ghi JKLMNO', 'middle', 'ONM…CBA'],
  ['ABCDEF ghi JKLMNO', 'start', 'ONMLKJ…'],
  ['a BCDEFGHIJKLM z', 'middle', 'a M…B z'],
  ['abc DEFGHIJKL xyz', 'middle', 'abc…xyz'],
])('in %s, an ellipsis at the %s stands where the lost text was', (text, ellipsisAt, shown) => {
  expect(picture(cut(hebrew(text), 7, { ellipsisAt }))).toEqual([shown]);
});

test('the last line goes no farther than its hard break', () => {
  expect(picture(cut('one two three\nfour', 8, { ellipsisAt: 'start' }))).toEqual(['…o three']);
  // Only what follows is lost, so the mark is at the end.
  expect(picture(cut('one\ntwo', 8, { ellipsisAt: 'middle' }))).toEqual(['one…']);
});

test('an ellipsis is one step for the arrow keys, and hidden carets stand before it', () => {
  const layout = cut('abcdefghij', 5, { ellipsisAt: 'middle' });
  expect(moveCaret(layout, { offset: 2 }, 'right').offset).toBe(8);
  expect([2, 5, 8, 10].map((offset) => caretRect(layout, { offset }).x)).toEqual([2, 2, 3, 5]);
});

test('what is left out is in no label, and makes the line no higher', async () => {
  const measurer = await loadFont(dejavu());
  const spans = [{ start: 9, end: 15, font: { size: 80 } }];
  const layout = cut('aaaaaaaa secret zzzzzzzz', 70, { measurer, spans, ellipsisAt: 'middle' });
  expect(toSvg(layout)).toMatch(/<title>a+…z+<\/title>/);
  expect(layout.height).toBe(set('a', { measurer }).height);
});

test('an unknown place is refused', () => {
  expect(() => cut('a', 1, { ellipsisAt: 'center' })).toThrow('ellipsisAt');
});
