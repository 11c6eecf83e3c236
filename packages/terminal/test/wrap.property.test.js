import { toVisual } from '@layout/bidi';
import { wrap } from '@layout/linebreak';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ESCAPE } from '../src/escapes.js';
import {
  AnsiWrapper,
  stringWidth,
  stripAnsi,
  visualOrder,
  wrapAnsi,
  wrapAnsiLines,
} from '../src/index.js';
import { columns, indents, RTL_UNITS, styledText, UNITS, wrapOptions } from './arbitraries.js';

const options = fc
  .tuple(wrapOptions, indents)
  .map(([others, both]) => ({ whitespace: 'preserve', ...others, ...both }));
const orders = fc.constantFrom(undefined, visualOrder());
const anyText = styledText([...UNITS, ...RTL_UNITS]);
const withoutBlanks = (text) => text.replace(/[ \t\u00ad-]/g, '');

test('sequences never change the lines, and the plain shortcut equals the general path', () => {
  fc.assert(
    fc.property(anyText, columns, options, ({ text, plain }, width, chosen) => {
      const expected = wrap(plain, width, chosen);
      expect(stripAnsi(wrapAnsi(text, width, chosen))).toBe(expected.join('\n'));
      expect(wrapAnsiLines(plain, width, chosen).map((line) => line.text)).toEqual(expected);
    }),
  );
});

test('every sequence comes out whole and in its order', () => {
  fc.assert(
    fc.property(anyText, columns, options, ({ text }, width, chosen) => {
      const missing = text.match(ESCAPE) ?? [];
      for (const sequence of wrapAnsi(text, width, chosen).match(ESCAPE) ?? []) {
        if (sequence === missing[0]) missing.shift();
      }
      expect(missing).toEqual([]);
    }),
  );
});

test('a line gives its true width, and the span that holds its text', () => {
  fc.assert(
    fc.property(anyText, columns, wrapOptions, orders, ({ text }, width, chosen, visual) => {
      let previousEnd = 0;
      const logical = wrapAnsiLines(text, width, chosen);
      for (const line of logical) {
        expect(line.start).toBeGreaterThanOrEqual(previousEnd);
        const source = stripAnsi(text.slice(line.start, line.end));
        expect(withoutBlanks(source)).toBe(withoutBlanks(stripAnsi(line.text)));
        // Taking out a soft hyphen can join the halves of an emoji.
        if (!source.includes('\u00ad')) expect(line.width).toBe(stringWidth(line.text, chosen));
        previousEnd = line.end;
      }
      const spans = (lines) => lines.map(({ start, end }) => [start, end]);
      expect(spans(wrapAnsiLines(text, width, { ...chosen, visual }))).toEqual(spans(logical));
    }),
  );
});

test('sequences never change the visual order', () => {
  fc.assert(
    fc.property(anyText, columns, options, ({ text, plain }, width, chosen) => {
      const visual = { ...chosen, visual: visualOrder() };
      expect(stripAnsi(wrapAnsi(text, width, visual))).toBe(wrapAnsi(plain, width, visual));
    }),
  );
});

test('an unbroken line has the order of toVisual', () => {
  const units = [...UNITS.filter((unit) => !/[\t\r\u00ad]/.test(unit)), ...RTL_UNITS];
  const directions = fc.constantFrom('auto', 'ltr', 'rtl');
  fc.assert(
    fc.property(styledText(units), directions, ({ text, plain }, direction) => {
      const wrapped = wrapAnsi(text, Infinity, { visual: visualOrder({ direction }) });
      expect(stripAnsi(wrapped)).toBe(toVisual(plain, { direction }));
    }),
  );
});

test('a stream gives the same bytes wherever its blocks end', () => {
  const units = [...UNITS.filter((unit) => unit !== '\r'), '\n', '\n', ...RTL_UNITS];
  fc.assert(
    fc.property(styledText(units), columns, options, orders, ({ text }, width, chosen, visual) => {
      const wrapper = new AnsiWrapper(width, { ...chosen, visual });
      const streamed = text.split('\n').map((line) => wrapper.wrap(line));
      expect(streamed.join('\n')).toBe(wrapAnsi(text, width, { ...chosen, visual }));
    }),
  );
});
