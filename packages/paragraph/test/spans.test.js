import { expect, test } from 'vitest';
import { caretRect } from '../src/index.js';
import { fixed, picture, set } from './set.js';

const styled = (line) => line.runs.map(({ text, style }) => [text, style]);

test('a span has its own measurer and style, and so has its hyphen', () => {
  const wide = fixed(20);
  const spans = [{ start: 2, end: 7, measurer: wide, style: 'bold' }];
  expect(
    set('a bc\u00adde', { measurer: fixed(10), spans, width: 80 }).lines[0].runs,
  ).toMatchObject([
    { text: 'a ', width: 20, style: undefined },
    { text: 'bc', width: 40, style: 'bold', measurer: wide },
    { text: '-', width: 20, style: 'bold', measurer: wide },
  ]);
});

test("a span's edge is no break opportunity", () => {
  const spans = [{ start: 4, end: 6, style: 'bold' }];
  expect(picture(set('a bcde', { spans, width: 4 }))).toEqual(['a', 'bcde']);
});

test('spans come in any order, and a later one overrides only what it gives', () => {
  const spans = [
    { start: 4, end: 5, style: 'last' },
    { start: 0, end: 3, style: 'outer', measurer: fixed(2) },
    { start: 1, end: 2, style: 'inner' },
  ];
  const [line] = set('abcde', { spans }).lines;
  expect(styled(line)).toEqual([
    ['a', 'outer'],
    ['b', 'inner'],
    ['c', 'outer'],
    ['d', undefined],
    ['e', 'last'],
  ]);
  expect(line.width).toBe(8);
});

test('a cluster takes the style of its first character', () => {
  const spans = [{ start: 0, end: 1, style: 'red' }];
  expect(styled(set('e\u0301a', { spans }).lines[0])).toEqual([
    ['e\u0301', 'red'],
    ['a', undefined],
  ]);
});

test('a box stands for its text as one neutral cluster, with a break on each side', () => {
  const spans = [{ start: 2, end: 7, box: { width: 3, height: 1 }, style: 'picture' }];
  const text = 'אב[a\nb]גד';
  const layout = set(text, { spans });
  expect(layout.lines[0].runs).toMatchObject([
    { text: 'גד', x: 0 },
    { kind: 'box', text: '', start: 2, end: 7, x: 2, width: 3, level: 1, style: 'picture' },
    { text: 'אב', x: 5 },
  ]);
  expect(caretRect(layout, { offset: 4, affinity: 'downstream' }).x).toBe(5);
  expect(set(text, { spans, width: 2 }).lines.map(({ start }) => start)).toEqual([0, 2, 7]);
});

test('two boxes side by side stay two', () => {
  const box = { width: 3, height: 1 };
  const spans = [0, 1].map((start) => ({ start, end: start + 1, box }));
  expect(set('\ufffc\ufffc', { spans }).lines[0].runs.map(({ x }) => x)).toEqual([0, 3]);
});
