import { loadCases } from '@layout/fixtures';
import { expect, test } from 'vitest';
import { markupLines, wrapMarkup } from '../src/index.js';

test.each(loadCases('markup'))('$name: $source', ({ source, width, lines }) => {
  expect(wrapMarkup(source, width)).toEqual(lines);
});

test('indents take room from the line', () => {
  expect(wrapMarkup('aa bb cc', 6, { indent: '- ', hangingIndent: ' ' })).toEqual([
    '- aa',
    ' bb cc',
  ]);
});

test('lines have their spans in the source', () => {
  expect(markupLines('a~b  com\\-po', 7)).toEqual([
    { text: 'a b com-', start: 0, end: 10, width: 8 },
    { text: 'po', start: 10, end: 12, width: 2 },
  ]);
});

test.each([0, -1, NaN, '5'])('the width %j is refused', (width) => {
  expect(() => wrapMarkup('a', width)).toThrow(/width must be a number of at least 1/);
});
