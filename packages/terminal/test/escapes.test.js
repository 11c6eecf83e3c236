import { expect, test } from 'vitest';
import { stringWidth, stripAnsi, wrapAnsi } from '../src/index.js';

test.each([
  ['a colour', '\x1b[38:2::1:2:3m'],
  ['an eight-bit colour code', '\x9b31m'],
  ['a private mode', '\x1b[?25l'],
  ['a cursor shape', '\x1b[2 q'],
  ['a character set', '\x1b(B'],
  ['a saved cursor', '\x1b7'],
  ['a title with spaces', '\x1b]0;my café title\x07'],
  ['a hyperlink', '\x1b]8;id=1;https://example.org/a;b\x1b\\'],
  ['an eight-bit string', '\x9d0;title\x9c'],
  ['a sixel picture', '\x1bPq#0;2;0;0;0#0~~-\x1b\\'],
  ['a kitty picture', '\x1b_Gf=100;AAAA\x1b\\'],
])('%s has no width, and passes through whole', (_, sequence) => {
  expect(stripAnsi(`a${sequence}b`)).toBe('ab');
  expect(stringWidth(`a${sequence}b`)).toBe(2);
  expect(wrapAnsi(`a${sequence}b`, 2)).toContain(`a${sequence}b`);
});

test.each([
  ['\x1b', ''],
  ['\x1b[', '['],
  ['\x1b[31', '[31'],
  ['\x1b[1;', '[1;'],
  ['\x1b]8;;url', ']8;;url'],
  ['\x1bPq', 'Pq'],
])('the unfinished %j leaves the text after it to be wrapped', (unfinished, shown) => {
  expect(stripAnsi(`${unfinished} hello world`)).toBe(`${shown} hello world`);
  expect(wrapAnsi(`abcdefgh ${unfinished} 1 greeting everyone`, 8).split('\n').slice(-2)).toEqual([
    'greeting',
    'everyone',
  ]);
});

test('a string ends at no terminator beyond its line or the next sequence', () => {
  expect(stripAnsi('\x1b]0;a\nb\x07')).toBe(']0;a\nb\x07');
  expect(stripAnsi('\x1b]0;a \x1b[1mb\x07')).toBe(']0;a b\x07');
});

test('taking one sequence out does not complete another', () => {
  expect(stripAnsi('\x1b\x1b[0m[31m')).toBe('[31m');
});

test.each([
  ['', 0],
  ['plain', 5],
  ['\x1b[1m漢字\x1b[22m', 4],
  ['e\x1b[31m\u0301', 1],
  ['👩\x1b[31m\u200d🚀', 2],
  ['a\tb\n', 2],
])('stringWidth(%j) is %i', (text, width) => {
  expect(stringWidth(text)).toBe(width);
});

test('ambiguous characters are wide on request', () => {
  expect(stringWidth('\x1b[1m±a', { ambiguous: 'wide' })).toBe(3);
});
