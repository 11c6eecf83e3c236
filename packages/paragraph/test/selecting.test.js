import { describe, expect, test } from 'vitest';
import { caretRect, createDocument, dragSelection, hitTest, moveCaret } from '../src/index.js';
import { hebrew, set } from './set.js';

/** The offsets that a key passes while it is held down with Shift. */
function extend(layout, move, offset = 0) {
  const offsets = [];
  for (let caret = { offset }; ; offsets.push(caret.offset)) {
    const next = moveCaret(layout, caret, move, { extend: true });
    if (next.offset === caret.offset) return offsets;
    caret = next;
  }
}

function drag(layout, y, ...xs) {
  const { anchor, focus } = dragSelection(layout, ...xs.map((x) => hitTest(layout, { x, y })));
  return [anchor.offset, focus.offset];
}

describe('a wrapped line that starts with the other direction', () => {
  // Its second line shows as "  FE 123".
  const layout = set(hebrew('ABCDAB 123 EF'), { width: 8 });

  test('has a caret beside each end of that run', () => {
    const carets = [5.1, 7.9].map((x) => hitTest(layout, { x, y: 1.5 }));
    expect(carets.map(({ offset }) => offset)).toEqual([7, 10]);
    expect(carets.map((caret) => caretRect(layout, caret).x)).toEqual([5, 8]);
  });

  test('has another at its own edge, where Home goes', () => {
    const home = moveCaret(layout, { offset: 12 }, 'lineStart');
    expect(home).toEqual({ offset: 7, affinity: 'downstream', atLineEdge: true });
    expect(caretRect(layout, home)).toMatchObject({ x: 8, y: 1 });
    expect(caretRect(layout, moveCaret(layout, home, 'wordLeft'))).toMatchObject({ x: 5, y: 1 });
  });

  test.each([4.9, 5, 5.1].flatMap((left) => [7.9, 8, 99].map((right) => [left, right])))(
    'gives the run to a drag between %d and %d',
    (left, right) => {
      expect(drag(layout, 1.5, left, right).sort((a, b) => a - b)).toEqual([7, 10]);
      expect(drag(layout, 1.5, right, left).sort((a, b) => a - b)).toEqual([7, 10]);
    },
  );
});

test('a line that ends inside the other direction has a caret beside its last letter', () => {
  const layout = set(hebrew('ABCDEF'), { width: 4, direction: 'ltr' });
  expect([0.1, 3.9].map((x) => hitTest(layout, { x, y: 0 }).offset)).toEqual([4, 0]);
});

test('a drag selects what it crosses, and nothing if it stays at one place', () => {
  const layout = set(hebrew('ab CDE fg'));
  expect(drag(layout, 0, 2.9, 4)).toEqual([6, 5]);
  expect(drag(layout, 0, 3.1, 8)).toEqual([3, 8]);
  expect(drag(layout, 0, 2.9, 3.1)).toEqual([3, 3]);
  expect(drag(layout, 0, 1, 4)).toEqual([1, 5]);
});

test.each([
  ['a BC 12', {}, 'right', 0, [1, 2, 3, 4, 5, 6, 7]],
  ['AB cd', {}, 'left', 0, [1, 2, 3, 4, 5]],
  ['a\nBC\n\nd', {}, 'right', 0, [1, 2, 3, 4, 5, 6, 7]],
  ['a   e\u0301\r\nb', {}, 'right', 0, [1, 4, 6, 8, 9]],
  ['a   e\u0301\r\nb', {}, 'left', 9, [8, 6, 4, 1, 0]],
  ['ab cd', { width: 2 }, 'left', 5, [4, 3, 2, 1, 0]],
  ['ab  cd', { width: 2, whitespace: 'preserve' }, 'right', 0, [1, 2, 3, 4, 5, 6]],
  ['ab CD EF, g', {}, 'wordRight', 0, [2, 5, 8, 11]],
  ['ab CD EF, g', {}, 'wordLeft', 11, [10, 6, 3, 0]],
])('%j with %j is extended by %s in logical order', (text, options, move, from, offsets) => {
  expect(extend(set(hebrew(text), options), move, from)).toEqual(offsets);
});

describe('an empty paragraph', () => {
  const directions = (lines) => lines.map(({ direction }) => direction).join(' ');

  test('takes the direction of the one before, unless it is given one', () => {
    const text = hebrew('\nA\n\n\nb\n');
    expect(directions(set(text).lines)).toBe('ltr rtl rtl rtl ltr ltr');
    const spans = [{ start: 0, end: 2, paragraph: { direction: 'rtl' } }];
    expect(directions(set('a\n\n', { spans, direction: 'ltr' }).lines)).toBe('rtl ltr ltr');
  });

  test('turns when that one is edited', () => {
    const document = createDocument('a\n\n\n\nb', { width: 9 });
    const undo = document.replace({ start: 0, end: 1 }, hebrew('A'));
    expect(directions(document.linesBetween(0, 9))).toBe('rtl rtl rtl rtl ltr');
    expect(caretRect(document, { offset: 4 }).x).toBe(9);
    document.apply(undo);
    expect(directions(document.linesBetween(0, 9))).toBe('ltr ltr ltr ltr ltr');
  });
});

test('a drag past the end of a reversed run selects that run, not the space that hangs beside it', () => {
  // Its first line shows as "ab 12 BA", and the space after 12 hangs on the right.
  const layout = set(hebrew('ab AB 12 cdef'), { width: 10, whitespace: 'preserve' });
  expect(drag(layout, 0.5, 5.1, 9.9)).toEqual([6, 3]);
});
