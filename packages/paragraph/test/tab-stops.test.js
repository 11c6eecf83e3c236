import { loadFont } from '@layout/font';
import { expect, test } from 'vitest';
import {
  caretRect,
  createDocument,
  glyphRuns,
  layoutParagraph,
  prepareParagraph,
} from '../src/index.js';
import { dejavu } from './fonts.js';
import { hebrew, picture, set } from './set.js';

const font = await loadFont(dejavu(), { size: 16 });
const rows = (text, tabStops, options) => picture(set(text, { width: 20, tabStops, ...options }));

test.each(['collapse', 'preserve', 'break-spaces'])('fields align under %s', (whitespace) => {
  const stops = [{ at: 18, align: 'end' }, { at: 3 }, { at: 10, align: 'center' }];
  expect(rows('a\tb\tcccc\tdd\n\t\t\te', stops, { whitespace })).toEqual([
    'a  b    cccc    dd',
    '                 e',
  ]);
});

test('decimal stops line up numbers, whatever is round them', () => {
  const stops = [{ at: 8, align: 'decimal' }];
  expect(rows('\t12.50\n\t7 €\n\t(1,204.5)\n\tRs. 12\n\t.5\n\tfree', stops)).toEqual([
    '      12.50',
    '       7 €',
    '  (1,204.5)',
    '  Rs. 12',
    '        .5',
    '    free',
  ]);
  expect(rows('\t1.204,5', [{ ...stops[0], separator: ',' }])).toEqual(['   1.204,5']);
});

test('stops count from the right in right-to-left text, where numbers still line up', () => {
  expect(
    rows(hebrew('AB\t12.50\nABC\t1204.5\nA\t7'), [{ at: 10, align: 'decimal', leader: '.' }]),
  ).toEqual(['        12.50.....BA', '      1204.5.....CBA', '         7.........A']);
});

test('a field that is too wide keeps a space, and tabs past the last stop are regular', () => {
  expect(rows('abcd\t12345\tx', [{ at: 6, align: 'end' }])).toEqual(['abcd 12345      x']);
});

test('a page number takes the last word along if it does not fit', () => {
  expect(rows('A title that is long\t12', [{ at: 20, align: 'end', leader: '. ' }])).toEqual([
    'A title that is',
    'long. . . . . . . 12',
  ]);
});

test('a last tab is kept, and rules a line', () => {
  expect(rows('Name:\t', [{ at: 12, leader: '_' }])).toEqual(['Name:_______']);
});

test('a paragraph has stops of its own, which count its inset', () => {
  const spans = [{ start: 0, end: 1, paragraph: { inset: 2, tabStops: [{ at: 6 }] } }];
  expect(rows('a\tb\nc\td', undefined, { spans })).toEqual(['  a   b', 'c d']);
  const document = createDocument('a\tb\nc\td', { width: 20, spans });
  document.replace({ start: 0, end: 0 }, 'x');
  expect(caretRect(document, { offset: 3 }).x).toBe(6);
  expect(prepareParagraph('a\tb', { spans }).maxContentWidth).toBe(7);
});

test.each(['greedy', 'optimal', 'balanced'])(
  'a justified line keeps its stops in the %s fit',
  (fit) => {
    const text = 'Term\tis explained in many words, which go on for several lines';
    const layout = set(text, {
      measurer: font,
      width: 240,
      tabStops: [{ at: 70 }],
      hangingIndent: 70,
      align: 'justify',
      fit,
    });
    expect(caretRect(layout, { offset: 5 }).x).toBeCloseTo(70, 9);
    expect(layout.lines[0].width).toBeCloseTo(240, 9);
  },
);

test('leaders are glyphs on one grid, and stay inside their tab', () => {
  const layout = set('Tea\t1\nBiscuits\t200', {
    measurer: font,
    width: 200,
    tabStops: [{ at: 200, align: 'end', leader: '.' }],
  });
  const [first, second] = layout.lines.map((line) =>
    glyphRuns(layout, line).filter(({ role }) => role === 'leader'),
  );
  expect([first.length, second.length]).toEqual([1, 1]);
  expect(first[0].added).toBe('.'.repeat(first[0].ids.length));
  expect(first[0].xs).toEqual(
    expect.arrayContaining(second[0].xs.map((x) => expect.closeTo(x, 9))),
  );
  const tab = layout.lines[1].runs[1];
  expect(second[0].xs[0]).toBeGreaterThanOrEqual(tab.x);
  expect(second[0].xs.at(-1) + font.measure('.', 0, 1)).toBeLessThanOrEqual(tab.x + tab.width);
  expect(layout.lines.map(({ width }) => width)).toEqual([
    expect.closeTo(200, 9),
    expect.closeTo(200, 9),
  ]);
});

test.each([
  [5],
  [[null]],
  [[{ at: -1 }]],
  [[{ at: 1, align: 'right' }]],
  [[{ at: 1, leader: '\n' }]],
  [[{ at: 1, separator: '' }]],
])('tabStops: %j is refused', (tabStops) =>
  expect(() => set('a', { tabStops })).toThrow('tabStops'),
);

test('text that would be aligned past the width ends at the margin', () => {
  const prepared = prepareParagraph('Title\t12', {
    tabStops: [{ at: 30, align: 'end', leader: '.' }],
  });
  expect([10, 12, 31].map((width) => picture(layoutParagraph(prepared, { width })))).toEqual([
    ['Title...12'],
    ['Title.....12'],
    [`Title${'.'.repeat(23)}12`],
  ]);
});
