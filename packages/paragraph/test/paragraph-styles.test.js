import { describe, expect, test } from 'vitest';
import { createDocument, measureParagraph, paginate, prepareParagraph } from '../src/index.js';
import { hebrew, picture, set } from './set.js';

const styled = (start, end, paragraph) => ({ start, end, paragraph });

describe('a paragraph style', () => {
  test.each([
    [{ align: 'end' }, ['x', '   a b c', '       d', 'y']],
    [{ align: 'justify' }, ['x', 'a  b  c', 'ddd', 'y'], 'x\na b c ddd\ny', 7],
    [{ inset: 2, indent: 1 }, ['x', '   a b c', '  d', 'y']],
    [{ hangingIndent: 3 }, ['x', 'a b c', '   d', 'y'], undefined, 6],
    [{ direction: 'rtl', inset: 2 }, ['x', ' a b c', '     d', 'y']],
  ])(
    '%j sets the paragraphs that start in its span',
    (style, expected, text = 'x\na b c d\ny', width = 8) => {
      const indent = style.align === 'end' ? { indent: 3 } : {};
      expect(picture(set(text, { width, spans: [styled(1, 3, { ...style, ...indent })] }))).toEqual(
        expected,
      );
    },
  );

  test('is merged with those that it overlaps', () => {
    const spans = [styled(0, 3, { inset: 1, indent: 1 }), styled(2, 3, { indent: 3 })];
    expect(picture(set('a\nb', { width: 9, spans }))).toEqual(['  a', '    b']);
  });

  test('can turn justification off', () => {
    const spans = [styled(0, 1, { align: 'start' })];
    expect(picture(set('a b ccc', { width: 4, align: 'justify', spans }))).toEqual(['a b', 'ccc']);
  });

  test('gives its own line height, and room above and below', () => {
    const options = {
      width: 9,
      spans: [styled(2, 3, { lineHeight: 2, spaceBefore: 3, spaceAfter: 4 })],
    };
    const layout = set('a\nb\nc', options);
    expect(layout.lines.map(({ y, height }) => [y, height])).toEqual([
      [0, 1],
      [4, 2],
      [10, 1],
    ]);
    expect(measureParagraph(prepareParagraph('a\nb\nc', options), options).height).toBe(11);
    const ysOf = (height) =>
      paginate([{ layout }], { height }).map(({ parts: [{ y, lines }] }) => [y, lines.length]);
    expect([ysOf(11), ysOf(7)]).toEqual([
      [[0, 3]],
      [
        [0, 2],
        [0, 1],
      ],
    ]);
  });

  test('keeps a heading on the page of its text', () => {
    const counts = (keepWithNext) =>
      paginate([{ layout: set('a\nb\nH\nc', { spans: [styled(4, 5, { keepWithNext })] }) }], {
        height: 3,
      }).map(({ parts }) => parts[0].lines.length);
    expect([counts(false), counts(true)]).toEqual([
      [3, 1],
      [2, 2],
    ]);
  });

  test('stays when text is typed at its start', () => {
    const document = createDocument('a\nTitle', {
      width: 9,
      spans: [styled(2, 7, { align: 'end' })],
    });
    document.replace({ start: 2, end: 2 }, 'A ');
    expect(document.spans).toMatchObject([{ start: 2, end: 9 }]);
    expect(document.linesBetween(1, 2)[0].x).toBe(2);
  });

  test.each([null, { align: 'top' }, { inset: -1 }, { direction: 'up' }, { keepWithNext: 1 }])(
    '%j is refused',
    (style) => expect(() => set('a', { spans: [styled(0, 1, style)] })).toThrow(/must be/),
  );
});

test.each([
  ['center', ['a  b  c', '  d e']],
  ['end', ['a  b  c', '    d e']],
  ['justify', ['a  b  c', 'd     e']],
  ['auto', ['a  b  c', 'd e']],
])('alignLast: %s', (alignLast, expected) => {
  expect(
    picture(
      set('a b c d e', { width: [7], align: 'justify', alignLast, allowBreak: (at) => at === 6 }),
    ),
  ).toEqual(expected);
});

test('a last line with nothing to stretch stays at its start', () => {
  expect(picture(set(hebrew('AB'), { width: 5, alignLast: 'justify' }))).toEqual(['   BA']);
});

test("the room after a block's last paragraph comes before the next block", () => {
  const heading = set('H', { spans: [styled(0, 1, { spaceAfter: 3 })] });
  const [{ parts }] = paginate([{ layout: heading }, { layout: set('a') }], { height: 9 });
  expect(parts.map(({ y }) => y)).toEqual([0, 4]);
});
