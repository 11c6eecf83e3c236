import { expect, test } from 'vitest';
import wrapAnsi from '../src/index.js';

test.each([
  ['a well-made 漢字。 !', 4, {}, 'a\nwell-made\n漢字。\n!'],
  [' a  b \r\n  \n c', 9, {}, 'a  b\n\nc'],
  ['abcd  efgh ', 4, { trim: false }, 'abcd\n  \nefgh\n '],
  ['a bcdefghij', 4, { hard: true }, 'a bc\ndefg\nhij'],
  ['a bcdefgh', 4, { hard: true }, 'a\nbcde\nfgh'],
  ['a bcdefgh', 4, { wordWrap: false }, 'a bc\ndefg\nh'],
  ['a\tb\tc', 10, { trim: false }, 'a       b \n      c'],
  ['a\rb\u00adc\u2028d e\u0301', 5, {}, 'a\rb\u00adc\u2028d\n\u00e9'],
  ['\x1b[31ma b\nc', 1, {}, '\x1b[31ma\x1b[39m\n\x1b[31mb\x1b[39m\n\x1b[31mc'],
  ['\x1b[1ma\n\nb\n', 9, {}, '\x1b[1ma\x1b[22m\n\n\x1b[1mb\x1b[22m\n'],
  ['\x1b[38;2;255ma b', 1, {}, '\x1b[38;2;255ma\nb'],
  ['a\x1b[1m\u0301', 9, {}, 'a\x1b[1m\u0301'],
  ['\x1b]8;;e\u0301\x07a', 9, {}, '\x1b]8;;e\u0301\x07a'],
  ['⌚\ufe0e⌚\ufe0e\ta', 9, { hard: true }, '⌚\ufe0e⌚\ufe0e      a'],
  ['ab  c', 2.5, { trim: false }, 'ab \n c'],
  ['ab c', 0, { hard: true }, 'a\nb\nc'],
  ['ab c', -1, {}, 'ab\nc'],
  ['ab c ', NaN, { hard: true }, 'ab c'],
  ['ab c', undefined, undefined, 'ab c'],
  ['ab c', '2', {}, 'ab\nc'],
  [1234, 2, { hard: true }, '12\n34'],
])('wrapAnsi(%j, %s, %j)', (text, columns, options, wrapped) => {
  expect(wrapAnsi(text, columns, options)).toBe(wrapped);
});
