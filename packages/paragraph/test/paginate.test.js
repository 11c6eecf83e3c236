import { expect, test } from 'vitest';
import { paginate } from '../src/index.js';
import { set } from './set.js';

/** A paragraph of `count` lines, each 1 high. */
const block = (count, more) => ({ layout: set('a '.repeat(count).trim(), { width: 1 }), ...more });
const countsOf = (blocks, options) =>
  paginate(blocks, options).map(({ parts }) => parts.map(({ lines }) => lines.length));

test('fills pages, and drops the space at the top of one', () => {
  const blocks = [3, 2, 4].map((count) => block(count, { spaceBefore: 1 }));
  const tops = paginate(blocks, { height: 6 }).map(({ parts }) => parts.map(({ y }) => y));
  expect(tops).toEqual([[0, 4], [0]]);
  expect(paginate([], { height: 6 })).toEqual([]);
});

test('leaves no widow and no orphan, unless asked to', () => {
  expect(countsOf([block(6)], { height: 5 })).toEqual([[4], [2]]);
  expect(countsOf([block(6)], { height: 5, widows: 1 })).toEqual([[5], [1]]);
  expect(countsOf([block(4), block(4)], { height: 5 })).toEqual([[4], [4]]);
  expect(countsOf([block(4), block(4)], { height: 5, orphans: 1 })).toEqual([[4, 1], [3]]);
});

test('a hard break starts a paragraph of its own', () => {
  expect(countsOf([{ layout: set('a\nb\nc') }], { height: 2 })).toEqual([[2], [1]]);
});

test('headings go with what follows, until they fill a page', () => {
  const heading = block(1, { keepWithNext: true });
  expect(countsOf([block(2), heading, heading, block(2)], { height: 5 })).toEqual([[2], [1, 1, 2]]);
  expect(countsOf([heading, heading, heading], { height: 2 })).toEqual([[1, 1], [1]]);
});

test('a line taller than the page has one to itself', () => {
  expect(countsOf([block(3)], { height: 0.5 })).toEqual([[1], [1], [1]]);
});

test.each([
  [[], { height: 0 }, 'height'],
  [[], { height: 1, widows: NaN }, 'widows'],
  [[], { height: 1, orphans: -1 }, 'orphans'],
  [[{}], { height: 1 }, 'blocks[0].layout'],
  [[block(1, { spaceBefore: NaN })], { height: 1 }, 'blocks[0].spaceBefore'],
])('names a bad argument (%#)', (blocks, options, name) => {
  expect(() => paginate(blocks, options)).toThrow(name);
});

test('a copy of a layout gives the same pages', () => {
  const layout = set('a b c\nd e f\ng h', { width: 1 });
  const counts = (given) =>
    paginate([{ layout: given }], { height: 4 }).map(({ parts }) => parts[0].lines.length);
  expect(counts(layout)).toEqual([3, 3, 2]);
  expect(counts({ ...layout })).toEqual([3, 3, 2]);
  expect(counts(JSON.parse(JSON.stringify(layout)))).toEqual([3, 3, 2]);
});
