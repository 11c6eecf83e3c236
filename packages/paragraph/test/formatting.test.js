import { describe, expect, test } from 'vitest';
import { createDocument } from '../src/index.js';
import { set } from './set.js';

const range = (start, end = start) => ({ start, end });
const RIGHT = { paragraph: { align: 'end' } };
const open = (text, spans) => createDocument(text, { width: 9, spans });
/** For each line, whether it is on the left or on the right. */
const sides = (document) =>
  document
    .linesBetween(0, 99)
    .map(({ x }) => (x > 0 ? 'R' : 'L'))
    .join('');

describe('an empty last paragraph', () => {
  test.each([
    ['', 'R'],
    ['a\n', 'LR'],
  ])('of %j can be formatted, and typed text keeps that', (text, expected) => {
    const document = open(text);
    const undos = [document.format(range(text.length), RIGHT)];
    expect(sides(document)).toBe(expected);
    undos.push(document.replace(range(text.length), 'b'));
    expect(document.spans).toEqual([{ ...range(text.length, text.length + 1), ...RIGHT }]);
    document.apply(undos.pop());
    expect(sides(document)).toBe(expected);
    document.apply(undos.pop());
    expect(document.spans).toEqual([]);
  });

  test('does not start in the span before it', () => {
    const spans = [{ ...range(0, 2), style: 1, paragraph: { spaceBefore: 2, spaceAfter: 3 } }];
    const document = open('a\n', spans);
    expect([set('a\n', { spans }).height, document.height]).toEqual([7, 7]);
    document.replace(range(2), 'b');
    expect([document.height, document.formatOf(range(2, 3))]).toEqual([7, { style: 1 }]);
  });

  test('goes on in the style of the paragraph that Enter has split, until that is cleared', () => {
    const document = open('a', [{ ...range(0, 1), ...RIGHT }]);
    document.replace(range(1), '\n');
    expect(sides(document)).toBe('RR');
    document.format(range(2), { paragraph: undefined });
    expect(sides(document)).toBe('RL');
  });

  test('keeps its style when its last letter is deleted', () => {
    const document = open('a\nb', [{ ...range(2, 3), ...RIGHT }]);
    document.replace(range(2, 3), '');
    expect(sides(document)).toBe('LR');
  });
});

describe('two joined paragraphs', () => {
  test.each([
    [range(3, 5), 'LL'],
    [range(0, 1), 'RR'],
  ])("have the first one's style, also when they are split again", (styled, expected) => {
    const document = open('ab\ncd', [{ ...styled, ...RIGHT }]);
    document.replace(range(2, 3), '');
    document.replace(range(2), '\n');
    expect(sides(document)).toBe(expected);
  });

  test("do not get the second one's style when the first one's text goes", () => {
    const document = open('ab\ncd', [{ ...range(3, 5), ...RIGHT }]);
    document.replace(range(2, 3), '');
    document.replace(range(0, 2), '');
    expect(sides(document)).toBe('L');
  });

  test('have the style of the second, if all of the first is deleted', () => {
    const document = open('ab\ncd', [{ ...range(3, 5), ...RIGHT }]);
    document.replace(range(0, 3), '');
    expect(sides(document)).toBe('R');
  });
});

describe('text typed at the edge of a chip', () => {
  const CHIP = { padding: 1, keepTogether: true };

  test.each([0, 2, 4])('takes no style that was given to it separately, at %i', (offset) => {
    const document = open('@a@b.');
    for (const settings of [{ style: 'mention' }, CHIP, RIGHT]) {
      for (const start of [0, 2]) document.format(range(start, start + 2), settings);
    }
    document.replace(range(offset), 'x');
    expect(document.formatOf(range(offset, offset + 1))).toEqual(RIGHT);
    const styles = document.linesBetween(0, 9).flatMap(({ runs }) => runs);
    expect(styles.flatMap(({ style, text }) => (style ? text : [])).join('')).toBe('@a@b');
  });

  test('takes a style that reaches past the chip, and inside it takes all', () => {
    const document = open('a@b', [
      { ...range(0, 3), font: { weight: 700 } },
      { ...range(1, 3), ...CHIP },
      { ...range(1, 3), style: 'mention' },
    ]);
    expect(document.formatOf(range(3))).toEqual({ font: { weight: 700 } });
    expect(document.formatOf(range(2))).toEqual({
      font: { weight: 700 },
      style: 'mention',
      ...CHIP,
    });
  });
});

test('formatOf gives what all of a range has, member by member', () => {
  const document = open('abc\nde', [
    { ...range(0, 6), font: { weight: 700 }, style: { color: 'red' } },
    { ...range(1, 3), font: { italic: true }, style: { color: 'blue' } },
    { ...range(0, 1), ...RIGHT },
  ]);
  expect(
    [range(1, 3), range(0, 3), range(2, 5), range(4)].map((at) => document.formatOf(at)),
  ).toEqual([
    { font: { weight: 700, italic: true }, style: { color: 'blue' }, ...RIGHT },
    { font: { weight: 700 }, ...RIGHT },
    { font: { weight: 700 } },
    { font: { weight: 700 }, style: { color: 'red' } },
  ]);
  expect(() => document.formatOf(range(0, 7))).toThrow('span.end');
});

test('setLayout changes a layout option, which then holds through edits', () => {
  const document = createDocument('one two\nthree', { width: 8 });
  const exclude = [{ x: 0, y: 1, width: 2, height: 1 }];
  const starts = () => document.linesBetween(0, 9).map(({ x }) => x);
  document.setLayout({ exclude });
  expect(starts()).toEqual([0, 2]);
  expect(() => document.setLayout({ align: 'up' })).toThrow('align');
  document.replace({ start: 0, end: 0 }, '\n');
  expect(starts()).toEqual([0, 2, 0, 0]);
  document.setLayout({ exclude: undefined, align: 'end' });
  expect(starts()).toEqual([8, 1, 3]);
});
