import { loadFont } from '@layout/font';
import { expect, test } from 'vitest';
import { bounds, createDocument } from '../src/index.js';
import { fontsource } from './fonts.js';
import { fixed, set } from './set.js';

const measurer = fixed(10, { ascent: 8, descent: 2, capHeight: 6 });
const box = (x, y, width, height) => ({ x, y, width, height });

test('lines have the height of empty ones, and the width of the others', () => {
  expect(bounds(set('ab\nabcd', { measurer, width: 100, align: 'center' }), 'lines')).toEqual(
    box(30, 0, 40, 20),
  );
  expect(bounds(set('\nאב', { measurer, width: 100 }), 'lines')).toEqual(box(80, 0, 20, 20));
});

test('the cap box reaches from the highest capitals of the first line to the last baseline', () => {
  const large = fixed(20, { ascent: 16, descent: 4, capHeight: 12 });
  const spans = [{ start: 2, end: 3, measurer: large }];
  expect(bounds(set('\nab\nc\n\n', { measurer, spans }), 'cap')).toEqual(box(0, 14, 30, 24));
});

test('capitals fill the cap box of a real font', async () => {
  const font = await loadFont(fontsource('noto-sans', 'latin'), { size: 100 });
  const document = createDocument('HI\nTHE', { measurer: font, width: 500 });
  const [cap, ink] = ['cap', 'ink'].map((name) => bounds(document, name));
  expect(ink.y).toBeCloseTo(cap.y);
  expect(ink.height).toBeCloseTo(cap.height);
});

test('an empty label is centred as one with text is', () => {
  const layout = set('', { measurer, width: 100, align: 'center' });
  expect(['lines', 'cap', 'ink'].map((name) => bounds(layout, name))).toEqual([
    box(50, 0, 0, 10),
    box(50, 2, 0, 6),
    box(50, 5, 0, 0),
  ]);
});

test('follows lines that were moved', () => {
  const layout = set('ab', { measurer });
  layout.lines[0].x += 7;
  expect(bounds(layout, 'ink')).toEqual(box(7, 0, 20, 10));
});

test('refuses a box that it does not know', () => {
  expect(() => bounds(set('a'), 'em')).toThrow('one of lines, ink, cap');
});
