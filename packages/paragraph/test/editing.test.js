import { describe, expect, test, vi } from 'vitest';
import {
  caretRect,
  clusterAt,
  createDocument,
  deletionAt,
  moveCaret,
  selectionRects,
  wordAt,
} from '../src/index.js';
import { fixed, hebrew, picture, set } from './set.js';

/** The carets that a key passes when it is held down. */
function hold(layout, move, offset = 0) {
  const carets = [];
  for (let caret = { offset, affinity: 'downstream' }; ; carets.push(caret)) {
    const next = moveCaret(layout, caret, move);
    if (JSON.stringify(next) === JSON.stringify(caret)) return carets;
    caret = next;
  }
}
const offsetsOf = (carets) => carets.map(({ offset }) => offset);

describe('a held key', () => {
  test('passes through a paragraph of the other direction', () => {
    expect(offsetsOf(hold(set(hebrew('ab\nAB\ncd')), 'right'))).toEqual([1, 2, 5, 4, 3, 6, 7, 8]);
  });

  test('passes a blank line between right-to-left paragraphs', () => {
    expect(offsetsOf(hold(set(hebrew('AB\n\nCD')), 'left'))).toEqual([1, 2, 3, 4, 5, 6]);
    expect(moveCaret(set(hebrew('AB\n\nCD')), { offset: 3 }, 'left').offset).toBe(4);
  });

  test('moves by words, in visual order', () => {
    const layout = set('Hello, big  world\n\nend');
    expect(offsetsOf(hold(layout, 'wordRight'))).toEqual([5, 10, 17, 22]);
    expect(offsetsOf(hold(layout, 'wordLeft', 22))).toEqual([19, 12, 7, 0]);
    const mixed = set(hebrew('ab AB CD ef'));
    expect(hold(mixed, 'wordRight').map((caret) => caretRect(mixed, caret).x)).toEqual([
      2, 5, 8, 11,
    ]);
  });

  test.each([
    ['ab', [3, 4, 4, 4, 4]],
    [hebrew('AB'), [1, 0, 0, 0, 0]],
  ])('moves through spaces that hang after %s, and stays in the box', (word, xs) => {
    const layout = set(`${word}     `, { width: 4, whitespace: 'preserve' });
    const carets = hold(layout, word === 'ab' ? 'right' : 'left', 2);
    expect(carets.map((caret) => caretRect(layout, caret).x)).toEqual(xs);
    expect(carets.map(({ offset }) => offset)).toEqual([3, 4, 5, 6, 7]);
    expect(moveCaret(layout, { offset: 0 }, 'lineEnd').offset).toBe(7);
  });
});

test('Home and End go to the edges of a wrapped line of the other direction', () => {
  const layout = set(hebrew('abcd ABCDEFGHIJ'), { width: 4 });
  const [home, end] = ['lineStart', 'lineEnd'].map((move) =>
    moveCaret(layout, { offset: 7 }, move),
  );
  expect([home.offset, end.offset]).toEqual([5, 9]);
  expect([caretRect(layout, home), caretRect(layout, end)]).toMatchObject([
    { x: 0, y: 1 },
    { x: 4, y: 1 },
  ]);
});

test('spaces that hang are selected up to the edge', () => {
  const layout = set('ab   cd', { width: 3, whitespace: 'preserve' });
  expect(selectionRects(layout, { start: 2, end: 5 })).toEqual([
    { x: 2, y: 0, width: 1, height: 1 },
  ]);
});

test.each([2, 3])('a word that sticks out of the last of %i lines gets an ellipsis', (maxLines) => {
  const layout = set('a lengthy', { width: 4, maxLines, overflow: 'keep' });
  expect([picture(layout), layout.truncated]).toEqual([['a', 'len…'], true]);
});

test.each([
  ["don't stop", 2, "don't"],
  ['one  two', 4, '  '],
  ['one\ntwo', 3, 'one'],
  ['a\n\nb', 2, ''],
  ['ฉันชอบกิน', 4, 'ชอบ'],
  [`${'x '.repeat(127)}boundary y`, 258, 'boundary'],
])('the word at a caret, case %#', (text, offset, word) => {
  const { start, end } = wordAt(set(text), { offset });
  expect(text.slice(start, end)).toBe(word);
});

test('clusterAt finds only what is under the point', () => {
  const layout = set('a👩‍🚀\nbcdef');
  const points = [
    [2.9, 0.5],
    [3.1, 0.5],
    [-0.1, 1],
    [1, 2],
  ];
  expect(points.map(([x, y]) => clusterAt(layout, { x, y }))).toEqual([
    { start: 1, end: 6 },
    undefined,
    undefined,
    undefined,
  ]);
});

test.each([
  ['e\u0301', '\u0301'],
  ['कि', 'ि'],
  ['葛\u{e0100}', '葛\u{e0100}'],
  ...['👩‍🚀', '👍🏽', '🇧🇷', '1️⃣', '\r\n', '𠮷'].map((whole) => [whole, whole]),
])('Delete takes all of %j, and Backspace %j', (cluster, last) => {
  const text = `a${cluster}b`;
  const removed = (offset, way) => {
    const { start, end } = deletionAt(set(text), { offset }, way);
    return text.slice(start, end);
  };
  expect([removed(1, 'forward'), removed(1 + cluster.length, 'backward')]).toEqual([cluster, last]);
  expect([removed(0, 'backward'), removed(text.length, 'forward')]).toEqual(['', '']);
});

describe('a document', () => {
  test('prepares again only the paragraphs that an edit touches', () => {
    const measure = vi.fn(fixed(1).measure);
    const document = createDocument('one\ntwo\nthree\nfour', { measurer: { measure }, width: 9 });
    measure.mockClear();
    document.replace({ start: 7, end: 8 }, ' ');
    document.setWidth(5);
    expect(new Set(measure.mock.calls.map(([text]) => text))).toEqual(
      new Set(['two three\n', '…']),
    );
  });

  test.each([
    ['before', 0, 1, 'xx', [[3, 5]]],
    ['at the start', 2, 2, 'x', [[3, 5]]],
    ['at the end', 4, 4, 'x', [[2, 5]]],
    ['over the start', 1, 3, 'x', [[2, 3]]],
    ['over the end', 3, 5, 'xxx', [[2, 6]]],
    ['in place of it', 2, 4, 'x', [[2, 3]]],
    ['removing it', 2, 4, '', []],
  ])('moves a span for an edit %s', (_, start, end, text, spans) => {
    const document = createDocument('abcdef', {
      width: 9,
      spans: [{ start: 2, end: 4, style: 1 }],
    });
    document.replace({ start, end }, text);
    expect(document.spans).toEqual(spans.map(([start, end]) => ({ start, end, style: 1 })));
  });

  test('gives the lines of a view', () => {
    const document = createDocument('a\nb\nc\nd', { width: 9, lineHeight: 10 });
    expect(document.linesBetween(10, 25).map(({ start }) => start)).toEqual([2, 4]);
    expect(document.linesBetween(40, 90)).toEqual([]);
  });

  test('is unchanged by an edit that throws', () => {
    const measure = (text, start, end) => (text.includes('!') ? NaN : end - start);
    const document = createDocument('a\nb', { measurer: { measure }, width: 9 });
    expect(() => document.replace({ start: 0, end: 1 }, '!')).toThrow('finite width');
    expect(() => document.replace({ start: 2, end: 9 }, '')).toThrow('span.end');
    expect(() => document.setWidth(-1)).toThrow('width');
    document.replace({ start: 3, end: 3 }, 'c');
    expect([document.text, document.height]).toEqual(['a\nbc', 2]);
  });
});
