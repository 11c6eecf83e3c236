import { expect, test } from 'vitest';
import { runLayout, scratchFolder } from './run-layout.js';

function bidi(args, input, options) {
  const { status, stdout, stderr } = runLayout(['bidi', ...args], { input, ...options });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}
const records = (output) =>
  output
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

test.each([
  [[], 'אב (cd)!\r\n\r\nab גד!', '!(cd) בא\n\nab דג!\n'],
  [['--direction', 'rtl'], 'ab!\n', '!ab\n'],
  [['--direction', 'ltr'], 'אב!\n', 'בא!\n'],
  [['--encoding', 'windows-1255'], Buffer.from([0xe0, 0xe1]), 'בא\n'],
  [[], '', ''],
])('bidi %j on %j', (args, input, output) => {
  expect(bidi(args, input)).toBe(output);
});

test('--json gives the runs from left to right, with offsets in the input', () => {
  expect(records(bidi(['--json'], '\nאב 12\n'))).toEqual([
    { text: '', start: 0, end: 0, level: 0, runs: [] },
    {
      text: '12 בא',
      start: 1,
      end: 6,
      level: 1,
      runs: [
        { start: 4, end: 6, level: 2 },
        { start: 1, end: 4, level: 1 },
      ],
    },
  ]);
});

test('--json counts through a long file, and starts again in the next', () => {
  const cwd = scratchFolder({ 'long.txt': `${'א'.repeat(999)}\n`.repeat(600), 'short.txt': 'a' });
  const lines = records(bidi(['--json', 'long.txt', 'short.txt'], '', { cwd }));
  expect(lines.slice(-2)).toMatchObject([
    { file: 'long.txt', start: 599_000, runs: [{ start: 599_000, end: 599_999 }] },
    { file: 'short.txt', start: 0, runs: [{ start: 0, end: 1 }] },
  ]);
});

test('--explain shows each code point, and prints no control', () => {
  expect(bidi(['--explain'], '𐤀\u0301\x1b1\n')).toBe(`paragraph at 0: rtl, level 1
offset  code point  class  level  character
0       U+10900     R      1      𐤀
2       U+0301      NSM    1      ◌\u0301
3       U+001B      BN     1
4       U+0031      EN     2      1
`);
});

test.each([
  [['--direction', 'up'], 2, /up/],
  [['--json', '--explain'], 2, /--explain/],
  [['missing.txt'], 1, /missing\.txt/],
])('bidi %j fails with one line', (args, code, cause) => {
  const { status, stdout, stderr } = runLayout(['bidi', ...args], { input: '' });
  expect({ status, stdout }).toEqual({ status: code, stdout: '' });
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(cause)]);
});
