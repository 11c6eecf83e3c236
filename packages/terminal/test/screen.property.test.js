import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sliceAnsi, truncate, visualOrder, wrapAnsi } from '../src/index.js';
import { columns, styledText, wrapOptions } from './arbitraries.js';
import { show, showApart } from './screen.js';

const UNITS = [
  'a',
  'bc',
  'word',
  ' ',
  ' ',
  '  ',
  '\t',
  '\n',
  '\u00a0',
  '漢',
  '字。',
  'e\u0301',
  '12',
];

/** Wrapping adds and drops spaces, and adds hyphens. */
const ink = (cells) => cells.filter(({ text }) => text !== ' ' && text !== '-');
const sorted = (cells) => cells.map(({ text, style }) => text + style).sort();

test('each wrapped line, shown alone, has the cells of the unwrapped text', () =>
  fc.assert(
    fc.asyncProperty(styledText(UNITS), columns, wrapOptions, async ({ text }, width, options) => {
      const wrapped = await showApart(wrapAnsi(text, width, options));
      expect(ink(wrapped)).toEqual(ink(await show(text)));
    }),
  ));

test('spaces that stay keep their style too', () =>
  fc.assert(
    fc.asyncProperty(styledText(['a', ' ', '  ', '\n']), async ({ text }) => {
      expect(await showApart(wrapAnsi(text, 500))).toEqual(await show(text));
    }),
  ));

test('under visual order a style stays on its own characters', () =>
  fc.assert(
    fc.asyncProperty(
      styledText(['x', 'x', 'ع', 'ع', 'ع', '1', ' ', ' ', '\t', '\n', '!']),
      columns,
      wrapOptions,
      async (styled, width, options) => {
        // No letter comes twice, so none can pass with the style of another.
        let [latin, arabic] = [0, 0];
        const text = styled.text
          .replace(/x/g, () => String.fromCharCode(0x100 + latin++))
          .replace(/ع/g, () => String.fromCharCode(0x671 + arabic++));
        const wrapped = await showApart(
          wrapAnsi(text, width, { ...options, visual: visualOrder() }),
        );
        expect(sorted(ink(wrapped))).toEqual(sorted(ink(await show(text))));
      },
    ),
  ));

test('a slice and a truncated line show the cells of their columns', () =>
  fc.assert(
    fc.asyncProperty(
      styledText(['a', 'b', ' ']),
      columns,
      columns,
      async ({ text }, from, width) => {
        const cells = await show(text);
        const shown = (position) => showApart(truncate(text, width, { position, ellipsis: '' }));
        expect(await showApart(sliceAnsi(text, from, from + width))).toEqual(
          cells.slice(from, from + width),
        );
        expect(await shown('end')).toEqual(cells.slice(0, width));
        expect(await shown('start')).toEqual(cells.slice(-width));
        const cut = Math.max(0, cells.length - width);
        expect(await shown('middle')).toEqual(cells.toSpliced(Math.ceil(width / 2), cut));
      },
    ),
  ));
