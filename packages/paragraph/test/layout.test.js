import { udhrParagraphs } from '@layout/fixtures';
import { wrap } from '@layout/linebreak';
import { describe, expect, test } from 'vitest';
import { layoutParagraph, prepareParagraph } from '../src/index.js';
import { fixed, hebrew, picture, set } from './set.js';

const boxes = (line) => line.runs.map(({ text, x, width }) => [text, x, width]);

describe('lines and runs', () => {
  test('with no measurer, the unit is cells and lines are 1 high', () => {
    expect(set('one 漢字 three', { width: 8 })).toMatchObject({
      width: 8,
      height: 2,
      truncated: false,
      lines: [
        { start: 0, end: 6, x: 0, y: 0, width: 8, height: 1, baseline: 1, direction: 'ltr' },
        { start: 7, end: 12, x: 0, y: 1, width: 5, height: 1, baseline: 2, direction: 'ltr' },
      ],
    });
  });

  test('an empty text has one line, and hard breaks stay', () => {
    expect(set('')).toMatchObject({ width: 0, height: 1, lines: [{ start: 0, end: 0, runs: [] }] });
    expect(picture(set('a\r\n\nb\u2028c\n'))).toEqual(['a', '', 'b', 'c', '']);
  });

  test('collapsed spaces and soft hyphens do not cut a run', () => {
    expect(set('a\t  b\u00adc').lines[0].runs).toMatchObject([
      { kind: 'text', text: 'a bc', start: 0, end: 7, width: 4 },
    ]);
  });

  test('runs are in visual order, and hold logical text', () => {
    expect(set('ab אב 12 cd').lines[0].runs).toMatchObject([
      { text: 'ab ', start: 0, end: 3, x: 0, level: 0, direction: 'ltr' },
      { text: '12', start: 6, end: 8, x: 3, level: 2, direction: 'ltr' },
      { text: 'אב ', start: 3, end: 6, x: 5, level: 1, direction: 'rtl' },
      { text: ' cd', start: 8, end: 11, x: 8, level: 0, direction: 'ltr' },
    ]);
  });

  test('each line is reordered by itself', () => {
    expect(picture(set(hebrew('x AB CD EF y'), { width: 7 }))).toEqual(['x DC BA', 'FE y']);
  });

  test('a collapsed tab is a space to the bidi algorithm, and a kept one is a separator', () => {
    expect(picture(set(hebrew('x A\tB')))).toEqual(['x B A']);
    expect(picture(set(hebrew('x A\tB'), { whitespace: 'preserve' }))).toEqual(['x A     B']);
  });

  test('an added hyphen follows its word in either direction', () => {
    expect(picture(set(hebrew('AB\u00adCD'), { width: 3 }))).toEqual(['-BA', ' DC']);
    const { runs } = set('abcd', { width: 3, hyphenator: () => [2] }).lines[0];
    expect(runs[1]).toMatchObject({ kind: 'hyphen', text: '-', start: 2, end: 2, x: 2, width: 1 });
  });

  test.each(['greedy', 'optimal', 'balanced'])('%s lines in cells are those of wrap', (fit) => {
    for (const text of ['eng', 'rus', 'jpn', 'hin'].flatMap(udhrParagraphs)) {
      for (const align of ['justify', 'center']) {
        expect(picture(set(text, { width: 31, fit, align }))).toEqual(
          wrap(text, 31, { fit, align }),
        );
      }
    }
  });

  test('content widths are the narrowest that cut nothing and wrap nothing', () => {
    const prepared = prepareParagraph('a wide text', { measurer: fixed(0.1) });
    const count = (width) => layoutParagraph(prepared, { width }).lines.length;
    expect([prepared.minContentWidth, prepared.maxContentWidth].map(count)).toEqual([3, 1]);
  });
});

describe('alignment', () => {
  test.each([
    [undefined, 0, 6],
    ['start', 0, 6],
    ['end', 6, 0],
    ['left', 0, 0],
    ['right', 6, 6],
    ['center', 3, 3],
    ['justify', 0, 6],
  ])('%s', (align, ltr, rtl) => {
    expect(set('abcd\nאבגד', { width: 10, align }).lines.map(({ x }) => x)).toEqual([ltr, rtl]);
  });

  test('with no width, lines align with the longest', () => {
    expect(picture(set('a\nabc', { align: 'right' }))).toEqual(['  a', 'abc']);
  });

  test('indents and narrower lines count from the side where the paragraph starts', () => {
    const options = { width: [5, 8], indent: 2, hangingIndent: 1 };
    expect(picture(set('ab cd ef', options))).toEqual(['  ab', ' cd ef']);
    expect(picture(set(hebrew('AB CD EF'), options))).toEqual(['    BA', '  FE DC']);
  });

  test.each(['\u2028', '\v', '\f'])('%j ends a line, and not its paragraph', (separator) => {
    const layout = set(`a${separator}b\nc`, { width: 9, indent: 2, hangingIndent: 1 });
    expect(picture(layout)).toEqual(['  a', ' b', '  c']);
    expect(layout.lines.map(({ first }) => first)).toEqual([true, false, true]);
  });

  test('a line that is too long sticks out at its end', () => {
    const { lines } = set('abcd\nאבגד', { width: 3, overflow: 'keep', align: 'center' });
    expect(lines.map(({ x }) => x)).toEqual([0, -1]);
  });

  test('justification stretches spaces, no-break ones too, but not on the last line', () => {
    const { lines } = set('a b\u00a0c dddd e', {
      measurer: fixed(10),
      width: 70,
      align: 'justify',
    });
    const letters = (line) => line.runs.filter(({ kind }) => kind === 'text').map(({ x }) => x);
    expect(lines.map(letters)).toEqual([[0, 30, 60], [0]]);
  });

  test('optimal fitting shrinks spaces, and no run gets a negative width', () => {
    const options = { measurer: fixed(10), width: 48, align: 'justify', fit: 'optimal' };
    expect(boxes(set('a b\u00a0c dddd', options).lines[0])).toEqual([
      ['a', 0, 10],
      [' ', 10, 9],
      ['b', 19, 10],
      [' ', 29, 9],
      ['c', 38, 10],
    ]);
  });

  test('Chinese and Japanese widen between characters, but not inside a Latin word', () => {
    const { lines } = set('漢ab字かな', { measurer: fixed(10), width: 56, align: 'justify' });
    expect(boxes(lines[0]).filter(([text]) => text)).toEqual([
      ['漢', 0, 10],
      ['ab', 12, 20],
      ['字', 34, 10],
      ['か', 46, 10],
    ]);
    expect(boxes(lines[1])).toEqual([['な', 0, 10]]);
  });

  test('nothing widens between characters in cells, or in other scripts', () => {
    const options = { measurer: fixed(10), width: 45, align: 'justify' };
    expect(set('漢字かな', { width: 5, align: 'justify' }).lines[0].width).toBe(4);
    expect(set('ab·cdef', options).lines[0].width).toBe(40);
  });

  test('the optimal fit knows that such lines grow between characters too', () => {
    const measure = (text, start, end) =>
      [...text.slice(start, end)].reduce(
        (sum, one) => sum + (one > '~' ? 16 : one === ' ' ? 4 : 9),
        0,
      );
    // With no penalties, demerits are the sixth powers of what each gap on a line grows by.
    const bare = {
      measurer: { measure },
      align: 'justify',
      shrink: 0,
      linePenalty: 0,
      hyphenPenalty: 0,
      adjacentDemerits: 0,
    };
    const cost = (text, options) =>
      set(text, { ...bare, ...options }).lines.reduce(
        (sum, { runs }) => sum + (runs.find((run) => !run.text)?.width ?? 0) ** 6,
        0,
      );
    const texts = udhrParagraphs('jpn').map((text) => text.replace(/.{17}/g, '$& Web 2 '));
    const gains = [200, 290, 410].flatMap((width) =>
      texts.map((text) => cost(text, { width }) - cost(text, { width, fit: 'optimal' })),
    );
    expect(Math.min(...gains)).toBeGreaterThan(-1e-9);
    expect(Math.max(...gains)).toBeGreaterThan(1);
  });

  test('a space gets no more room than the gaps between ideographs', () => {
    const [line] = set('漢字 かな', { measurer: fixed(10), width: 46, align: 'justify' }).lines;
    expect(boxes(line).filter(([text]) => text)).toEqual([
      ['漢', 0, 10],
      ['字', 12, 10],
      [' ', 24, 12],
      ['か', 36, 10],
    ]);
  });
});

describe('heights', () => {
  const small = fixed(1, { ascent: 8, descent: 2, lineGap: 2 });
  const large = fixed(1, { ascent: 16, descent: 4 });
  const heights = ({ lines }) => lines.map(({ y, height, baseline }) => [y, height, baseline]);
  const spans = [{ start: 2, end: 3, measurer: large }];

  test('each line holds its own fonts', () => {
    expect(heights(set('a\nb\n', { measurer: small, spans }))).toEqual([
      [0, 12, 9],
      [12, 20, 28],
      [32, 12, 41],
    ]);
  });

  test('lineHeight fixes the height, and centres the text in it', () => {
    expect(heights(set('a\nb', { measurer: small, spans, lineHeight: 30 }))).toEqual([
      [0, 30, 18],
      [30, 30, 51],
    ]);
    expect(heights(set('a', { lineHeight: 2 }))).toEqual([[0, 2, 2]]);
  });

  test('a box makes its line grow on either side of the baseline', () => {
    const box = { width: 1, height: 40, baseline: 30 };
    const options = { measurer: small, lineHeight: 12, spans: [{ start: 0, end: 1, box }] };
    expect(heights(set('*\na', options))).toEqual([
      [0, 40, 30],
      [40, 12, 49],
    ]);
  });
});

describe('maxLines', () => {
  test.each([
    ['one two three', 8, ['one two…']],
    ['one two three', 7, ['one tw…']],
    ['one t three', 5, ['one…']],
    ['ab\u00adcd', 3, ['ab…']],
    ['漢字かな', 4, ['漢…']],
    ['one\ntwo', 8, ['one…']],
    ['one\n', 8, ['one']],
    ['ab', 1, ['…']],
    [hebrew('AB CD EF'), 6, ['…DC BA']],
    [hebrew('x AB CD'), 6, ['x BA…']],
  ])('%j at %i', (text, width, expected) => {
    const layout = set(text, { width, maxLines: 1 });
    expect(picture(layout)).toEqual(expected);
    expect(layout.truncated).toBe(expected[0].includes('…'));
    expect(layout.height).toBe(1);
  });

  test('takes another ellipsis, and does not justify its line', () => {
    const options = { width: 8, maxLines: 2, ellipsis: '>>', align: 'justify' };
    expect(picture(set('aaa bbb c d eeeeee', options))).toEqual(['aaa  bbb', 'c d ee>>']);
  });
});

test.each([
  { width: NaN },
  { width: -1 },
  { width: undefined },
  { width: [] },
  { align: 'middle' },
  { lineHeight: NaN },
  { maxLines: 0 },
  { maxLines: 1.5 },
  { ellipsis: 1 },
  { direction: 'up' },
  { measurer: {} },
  { measurer: fixed(1, { ascent: NaN, descent: 0 }) },
  { spans: {} },
  { spans: [{ start: 0, end: 9 }] },
  { spans: [{ start: 2, end: 1 }] },
  { spans: [{ start: 1, end: 1, box: { width: 1, height: 1 } }] },
  { spans: [{ start: 0, end: 1, box: { width: 1 } }] },
])('refuses %o', (options) => {
  expect(() => set('text', options)).toThrow(expect.objectContaining({ code: 'INVALID_ARGUMENT' }));
});

test('a cut word fits, though the same letters have other widths elsewhere', () => {
  const sized = (size) => ({ measure: (_, start, end) => (end - start) * size });
  const spans = [
    { start: 7, end: 10, measurer: sized(3) },
    { start: 10, end: 13, measurer: sized(1) },
  ];
  const prepared = prepareParagraph('abcdef abcdef', { measurer: sized(2), spans });
  expect(layoutParagraph(prepared, { width: 6 }).lines.map((line) => line.width)).toEqual([
    6, 6, 6, 6,
  ]);
});

test('options may be inherited', () => {
  const options = Object.create({ whitespace: 'preserve', align: 'justify', width: 9, indent: 1 });
  expect(picture(layoutParagraph(prepareParagraph('a   b', options), options))).toEqual([' a   b']);
});
