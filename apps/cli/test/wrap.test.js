import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { loadCases } from '@layout/fixtures';
import { describe, expect, test } from 'vitest';
import { BIN, runLayout, scratchFolder } from './run-layout.js';

function wrap(flags, input, options) {
  const { status, stdout, stderr } = runLayout(['wrap', ...flags], { input, ...options });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

const records = (output) =>
  output
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

describe.each(['wrap', 'typeset', 'escapes', 'spaces', 'languages', 'lines'])('%s.jsonl', (set) => {
  test.each(loadCases(set).filter(({ call }) => !call))('$name', ({ args, input, output }) => {
    expect(runLayout(args, { input })).toEqual({ status: 0, stdout: output, stderr: '' });
  });
});

test.each([
  ['', `${'x'.repeat(81)}\n`, `${'x'.repeat(80)}\nx\n`],
  ['', '', ''],
  ['', '\n\n', '\n\n'],
  ['', '\ufeffa\r\nb\rc', 'a\nb\nc\n'],
  ['--whitespace preserve --tab-size 4', 'a\tb\n', 'a   b\n'],
  ['-w 4 --ambiguous wide', '±± ±\n', '±±\n±\n'],
  ['-w 4 --line-break anywhere', 'a bcd\n', 'a bc\nd\n'],
  ['-w 12 --no-protect-urls', 'use --dry-run\n', 'use --dry-\nrun\n'],
  ['-w 5 --visual --direction rtl', 'ab!\n', '  !ab\n'],
  ['-w 6 --align center', 'ab\n', '  ab\n'],
  ['-w 2', '\x1b[31mab cd\x1b[0m\n', '\x1b[31mab\x1b[39m\n\x1b[31mcd\x1b[0m\n'],
  ['-w 4 --markup --indent > --fit greedy', 'a~b c\nd\n', '>a b\nc\n>d\n'],
])('wrap %s on %j', (flags, input, output) => {
  expect(wrap(flags.match(/\S+/g) ?? [], input)).toBe(output);
});

test('a style carries over every line and block of a file, but not into the next file', () => {
  const count = 30_000;
  const cwd = scratchFolder({ 'red.txt': `\x1b[31m${'word\n'.repeat(count)}`, 'plain.txt': 'end' });
  expect(wrap(['red.txt', 'plain.txt'], '', { cwd })).toBe(
    `${'\x1b[31mword\x1b[39m\n'.repeat(count)}end\n`,
  );
});

test('a coloured CRLF is one line end wherever the input is cut, and a lone CR still is one', () => {
  const line = 'a\x1b[41m\r\x1b[m\n';
  const cwd = scratchFolder({ 'diff.txt': `${line.repeat(40_000)}b\r\x1b[Kc\r\x1b[K` });
  expect(wrap(['diff.txt'], '', { cwd })).toBe(
    `${line.replace('\r', '').repeat(40_000)}b\n\x1b[Kc\n\x1b[K\n`,
  );
});

test('a picture of many blocks passes whole, and an unfinished one is text', () => {
  const picture = `\x1bPq${'#0;2;0;0;0  #0~~@@$\n'.repeat(9000)}\x1b\\`;
  expect(wrap(['-w', '4'], `a${picture}b cde${picture}\n\x1bPq\nab cd\n`)).toBe(
    `a${picture}b\ncde${picture}\n\x1bPq\nab\ncd\n`,
  );
});

describe('--json', () => {
  test('gives the text, width and span of each line', () => {
    expect(records(wrap(['-w', '6', '--json'], '🙂  "a" \x1b[1m漢字\n\nb\n'))).toEqual([
      { text: '🙂 "a"', width: 6, start: 0, end: 7 },
      { text: '\x1b[1m漢字\x1b[22m', width: 4, start: 12, end: 14 },
      { text: '', width: 0, start: 15, end: 15 },
      { text: '\x1b[1mb\x1b[22m', width: 1, start: 16, end: 17 },
    ]);
  });

  test.each([[[]], [['--markup']]])('counts from the start of a long input, with %j', (flags) => {
    const input = Array.from({ length: 9000 }, (_, index) => `línea ${index} of text\n`).join('');
    const lines = records(wrap(['-w', '10', '--json', ...flags], input));
    expect(lines.map(({ start, end }) => `${input.slice(start, end)}\n`).join('')).toBe(
      wrap(['-w', '10', ...flags], input),
    );
  });

  test('names the file when there are several', () => {
    const cwd = scratchFolder({ 'a.txt': 'one\n' });
    expect(records(wrap(['--json', 'a.txt', '-'], 'two\n', { cwd }))).toEqual([
      { text: 'one', width: 3, start: 0, end: 3, file: 'a.txt' },
      { text: 'two', width: 3, start: 0, end: 3, file: '-' },
    ]);
  });
});

test.each([
  ['-w 0', 2, /--width.*'0'/],
  ['-w wide', 2, /--width.*'wide'/],
  ['--fit best', 2, /greedy, optimal, balanced/],
  ['--tab-size 0', 2, /--tab-size/],
  ['--hyphenate englsh', 2, /englsh/],
  ['--markup --visual', 2, /--visual does not apply to --markup/],
  ['--markup --no-protect-urls', 2, /--no-protect-urls does not apply/],
  ['missing.txt', 1, /missing\.txt: no such file/],
])('wrap %s fails with one line', (flags, status, cause) => {
  const result = runLayout(['wrap', ...flags.split(' ')], { input: 'text\n' });
  expect(result).toEqual({ status, stdout: '', stderr: expect.stringMatching(/^layout: .*\n$/) });
  expect(result.stderr).toMatch(cause);
});

test('answers each line as it comes, and ends quietly when its reader has gone', async () => {
  const child = spawn(process.execPath, [BIN, 'wrap', '-w', '3']);
  let stderr = '';
  child.stderr.on('data', (data) => (stderr += data));
  child.stdin.write('one two\n');
  expect(String(await once(child.stdout, 'data'))).toBe('one\ntwo\n');
  child.stdout.destroy();
  child.stdin.write('three\n');
  const [status] = await once(child, 'close');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});
