import { expect, test } from 'vitest';
import { PageBreaker, paginate } from '../src/index.js';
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
  [[], { height: 1, heights: [1, -1] }, 'heights[1]'],
  [[{ height: NaN }], { height: 1 }, 'blocks[0].height'],
  [[block(1, { breakBefore: 'page' })], { height: 1 }, 'blocks[0].breakBefore'],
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

test('the first pages have their own heights, and a short one stays empty to keep a rule', () => {
  expect(countsOf([block(12)], { height: 4, heights: [2, 6] })).toEqual([[2], [6], [4]]);
  expect(countsOf([block(4)], { height: 4, heights: [1] })).toEqual([[], [4]]);
  expect(countsOf([block(1)], { height: 4, heights: [0] })).toEqual([[], [1]]);
});

test('breakBefore starts a page, even after a heading, and leaves none empty', () => {
  const chapter = block(1, { breakBefore: true });
  const blocks = [chapter, block(1, { keepWithNext: true }), chapter, block(2)];
  expect(countsOf(blocks, { height: 9 })).toEqual([
    [1, 1],
    [1, 2],
  ]);
});

test('room is never parted, and can stay with its caption', () => {
  const picture = { height: 3, spaceBefore: 1, keepWithNext: true };
  const [, { parts, bottom }] = paginate([block(1), picture, block(1)], { height: 5 });
  expect(parts[0]).toEqual({ block: picture, lines: [], y: 0 });
  expect([parts[1].y, bottom]).toEqual([3, 4]);
});

test("a paragraph's own space is dropped at the top of a page", () => {
  const layout = set('a', { spans: [{ start: 0, end: 1, paragraph: { spaceBefore: 2 } }] });
  const tops = paginate([{ layout }, { layout }], { height: 9 })[0].parts.map(({ y }) => y);
  expect(tops).toEqual([0, 3]);
});

const beside = (count, y, height) => ({
  layout: set('a '.repeat(count).trim(), { width: 2, exclude: [{ x: 1, y, width: 1, height }] }),
});

test('the lines beside a rectangle stay together, unless no page holds them', () => {
  expect(countsOf([beside(9, 3, 3)], { height: 5 })).toEqual([[3], [4], [2]]);
  expect(countsOf([beside(9, 0, 99)], { height: 5 })).toEqual([[5], [4]]);
});

test('a rectangle that reaches below its text has room on the page', () => {
  expect(countsOf([block(2), beside(2, 0, 4)], { height: 5 })).toEqual([[2], [2]]);
  expect(paginate([beside(2, 0, 4), block(1)], { height: 5 })[0].parts[1].y).toBe(4);
});

test('a breaker reads only the blocks that its next page needs', () => {
  let read = 0;
  function* endless() {
    for (;;) yield block(2, { number: read++ });
  }
  const breaker = new PageBreaker(endless());
  const numbersIn = (height) => breaker.fill({ height }).parts.map(({ block }) => block.number);
  expect([numbersIn(4), numbersIn(2), read, breaker.done]).toEqual([[0, 1], [2], 4, false]);
});

test('under a heading, a short page gives up widows and orphans before it stays empty', () => {
  const partsUnder = (follows) =>
    new PageBreaker([block(3, { spaceBefore: 1 })])
      .fill({ height: 3, isShort: true, follows })
      .parts.map(({ y, lines }) => [y, lines.length]);
  expect([partsUnder('content'), partsUnder('heading')]).toEqual([[], [[1, 2]]]);
});
