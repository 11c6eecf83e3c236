import { loadCases } from '@layout/fixtures';
import { describe, expect, test } from 'vitest';
import * as terminal from '../src/index.js';

const { completeLinesEnd, stringWidth, stripAnsi, truncate, wrapAnsi, wrapAnsiLines } = terminal;

test.each([...loadCases('escapes'), ...loadCases('spaces')].filter(({ call }) => call))(
  '$name',
  ({ call, args, expected }) => {
    expect(terminal[call](...args)).toEqual(expected);
  },
);

test.each([
  ['a palette entry of the Linux console', '\x1b]P1aabbcc'],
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
  ['a sixel picture in lines', '\x1bPq\n#0;2;0;0;0\r\n#0~~ @@$\n\x1b\\'],
  ['an iTerm picture in lines', '\x1b]1337;File=inline=1:AAAA\nBB+/\nCC==\n\x07'],
  ['a clipboard in lines', '\x1b]52;c;AAAA\nBBBB\x07'],
  ['tmux passthrough', '\x1bPtmux;\x1b\x1b]1337;File=:AA\nBB\x07\x1b\x1b_Ga\x1b\x1b\\\x1b\\'],
  ['a window name', '\x1bkmy café\x1b\\'],
  ...Array.from('\x90\x98\x9d\x9e\x9f').flatMap((opener) => [
    ['an eight-bit opener and terminator', `${opener}a\nb\x9c`],
    ['an eight-bit opener', `${opener}a b\x1b\\`],
  ]),
])('%s has no width, and passes through whole', (_, sequence) => {
  expect(stripAnsi(`a${sequence}b`)).toBe('ab');
  expect(stringWidth(`a${sequence}b`)).toBe(2);
  expect(wrapAnsi(`a${sequence}b`, 2)).toContain(`a${sequence}b`);
  expect(truncate(`a${sequence}bcd`, 3)).toContain(`a${sequence}b…`);
});

test.each([
  ['\x1b', ''],
  ['\x1b[', '['],
  ['\x1b[31', '[31'],
  ['\x1b[1;', '[1;'],
  ['\x1b]8;;url', ']8;;url'],
  ['\x1bPq', 'Pq'],
  ['\x1bPtmux;\x1b\x1b[K', 'Ptmux;'],
  ['\x1b]1337;File=:AA', ']1337;File=:AA'],
  ['\x1bk', ''],
  ['\x90q', '\x90q'],
])('the unfinished %j leaves the text after it to be wrapped', (unfinished, shown) => {
  expect(stripAnsi(`${unfinished} hello world`)).toBe(`${shown} hello world`);
  expect(wrapAnsi(`abcdefgh ${unfinished} 1 greeting everyone`, 8).split('\n').slice(-2)).toEqual([
    'greeting',
    'everyone',
  ]);
});

test('a string ends at no bell beyond its line, and at nothing beyond the next sequence', () => {
  expect(stripAnsi('\x1b]1337;a\nb c\x07')).toBe(']1337;a\nb c\x07');
  expect(stripAnsi('\x1bPq\na \x1b]8;;\x1b\\b')).toBe('Pq\na b');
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
  ['a\tb\n', 9],
])('stringWidth(%j) is %i', (text, width) => {
  expect(stringWidth(text)).toBe(width);
});

test('ambiguous characters are wide on request', () => {
  expect(stringWidth('\x1b[1m±a', { ambiguous: 'wide' })).toBe(3);
});

test('tab stops count from the start of each line', () => {
  expect(terminal.expandTabs('\x1b[1m漢\t\r\na\t')).toBe('\x1b[1m漢      \r\na       ');
  expect(stringWidth('\x1b[1m漢\x1b[22m\ta\nb\t', { tabSize: 4 })).toBe(9);
  expect(stringWidth('a\tb', { tabSize: 0 })).toBe(2);
});

describe('overstrike', () => {
  test.each([
    ['N\bN', 1],
    ['_\bx', 1],
    ['_\bx\bx', 1],
    ['+\b+\bo\bo', 1],
    ['e\u0301\be\u0301', 1],
    ['_\b ', 1],
    ['x\b ', 1],
    ['_\b漢', 2],
    ['漢\b\b漢', 2],
    ['__\b\b漢', 2],
  ])('%j takes %i, and is never split', (struck, width) => {
    expect(stringWidth(`\x1b[1m${struck}a`)).toBe(width + 1);
    const text = struck.repeat(3);
    expect(wrapAnsi(text, width).split('\n')).toEqual([struck, struck, struck]);
    const spans = wrapAnsiLines(text, width).map(({ start, end }) => text.slice(start, end));
    expect(spans).toEqual([struck, struck, struck]);
  });

  test.each([
    ['\ba', 1],
    ['a\b', 1],
    ['a\b\nb', 2],
    ['a\n\bb', 2],
  ])('%j is none', (text, width) => {
    expect(stringWidth(text)).toBe(width);
  });

  test('lines break as they do in the words that are shown', () => {
    expect(wrapAnsi('_\ba_\b-_\bb c\bc', 2)).toBe('_\ba_\b-\n_\bb\nc\bc');
  });

  test('it stays with its letter in visual order', () => {
    expect(wrapAnsi('_\bאב\bב', 2, { visual: terminal.visualOrder() })).toBe('ב\bב_\bא');
  });
});

test.each([
  ['a\nb\n', 'c'],
  ['', 'a'],
  ['a\n', 'b \x1bPq\n#0\n'],
  ['a\n', '\x1bPq\n\x1b\\ \x1bPtmux;\x1b\x1b]52;\n'],
  ['\x1bPq\n\x1b\\\n', ''],
  ['\x1bPq\n\x1b[1m\n', ''],
])('a stream is cut between %j and %j', (complete, rest) => {
  expect(completeLinesEnd(complete + rest)).toBe(complete.length);
});
