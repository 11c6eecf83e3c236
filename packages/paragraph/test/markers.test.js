import { loadFont } from '@layout/font';
import { expect, test } from 'vitest';
import { caretRect, glyphRuns, hitTest, toSvg } from '../src/index.js';
import { dejavu } from './fonts.js';
import { hebrew, set } from './set.js';

const item = (paragraph) => [
  { start: 0, end: 1, paragraph: { inset: 4, marker: '10.', ...paragraph } },
];
const markersOf = ({ lines }) =>
  lines.flatMap(({ runs }) => runs.filter(({ kind }) => kind === 'marker'));

test('a marker hangs a space before the inset of the first line, on the side where that starts', () => {
  expect(markersOf(set('one two', { width: 8, spans: item() }))).toMatchObject([
    { text: '10.', x: 0, width: 3, start: 0, end: 0 },
  ]);
  expect(markersOf(set(hebrew('ABC DEF'), { width: 8, spans: item() }))).toMatchObject([
    { x: 5, width: 3 },
  ]);
});

test('a marker takes no part in justification, alignment or carets', () => {
  for (const align of ['justify', 'center', 'end']) {
    const [marked, plain] = ['10.', undefined].map((marker) =>
      set('a b cdef', { width: 9, spans: item({ align, marker }) }),
    );
    expect(markersOf(marked)[0].x).toBe(0);
    expect(marked.lines[0].runs.slice(1)).toEqual(plain.lines[0].runs);
    expect(caretRect(marked, hitTest(marked, { x: 0, y: 0 }))).toEqual(
      caretRect(plain, { offset: 0 }),
    );
  }
});

test('a marker has the font of its whole paragraph, not that of its first word', async () => {
  const measurer = await loadFont(dejavu(), { size: 10 });
  const spans = [
    ...item({ inset: 40 }),
    { start: 0, end: 7, font: { size: 20 } },
    { start: 0, end: 3, font: { size: 30 } },
  ];
  const layout = set('one two', { measurer, width: 200, spans });
  expect(glyphRuns(layout, 0)[0]).toMatchObject({ role: 'marker', added: '10.', size: 20 });
  expect(toSvg(layout)).toContain('<title>10. one two</title>');
});

test('a marker with a line end is refused', () => {
  expect(() => set('a', { spans: item({ marker: '1\n' }) })).toThrow('spans[0].paragraph.marker');
});
