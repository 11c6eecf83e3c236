import { expect, test } from 'vitest';
import { padAnsi, sliceAnsi, stringWidth, truncate, wrapAnsi } from '../src/index.js';

const ROW = 'id\t\x1b[1m名前\x1b[22m\tsize';

test.each([undefined, { tabSize: 3 }])(
  'every function counts a tab as wrapAnsi does: %j',
  (options) => {
    const spaced = wrapAnsi(ROW, Infinity, options);
    expect(stringWidth(ROW, options)).toBe(stringWidth(spaced));
    for (let columns = 0; columns < 24; columns++) {
      expect(padAnsi(ROW, columns, options)).toBe(padAnsi(spaced, columns));
      expect(sliceAnsi(ROW, 3, columns, options)).toBe(sliceAnsi(spaced, 3, columns));
      for (const position of ['start', 'middle', 'end']) {
        expect(truncate(ROW, columns, { ...options, position })).toBe(
          truncate(spaced, columns, { position }),
        );
      }
    }
  },
);

test('a tab in an ellipsis cannot make the line too wide', () => {
  expect(truncate('incomprehensible', 12, { ellipsis: '\t>' })).toBe('inc        >');
});

test('a tabSize of 0 gives a tab no room', () => {
  expect(stringWidth(ROW, { tabSize: 0 })).toBe(10);
});
