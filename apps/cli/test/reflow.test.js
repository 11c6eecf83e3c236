import { loadCases } from '@layout/fixtures';
import { expect, test } from 'vitest';
import { runLayout, scratchFolder } from './run-layout.js';

const reflowed = (flags, input) => runLayout(['reflow', ...flags], { input }).stdout;

test.each(loadCases('reflow'))('$name', ({ args, input, output }) => {
  expect(runLayout(args, { input })).toEqual({ status: 0, stdout: output, stderr: '' });
});

test('the width is 72 for a commit message and 80 otherwise', () => {
  const input = `Subject\n\n${'ab '.repeat(40)}\n`;
  expect(reflowed(['--commit'], input).split('\n')[2]).toHaveLength(71);
  expect(reflowed([], input).split('\n')[2]).toHaveLength(80);
});

test('flags reach the library', () => {
  expect(reflowed(['--prefix', '%', '--prefix', 'REM'], '% a\n% b\nREM c\nREM d\n')).toBe(
    '% a b\nREM c d\n',
  );
  expect(reflowed(['-w', '5', '--markdown'], '# one two\n')).toBe('# one two\n');
  expect(reflowed(['-w', '9', '--tab-size', '2'], '\tone two\n')).toBe('\tone two\n');
  expect(reflowed(['-w', '4', '--ambiguous', 'wide'], '± ±\n')).toBe('±\n±\n');
});

test('each file is a document of its own, however it was saved', () => {
  const cwd = scratchFolder({
    'a b.txt': '\ufeff// one\r\n// two',
    'empty.txt': '',
    'c.txt': Buffer.from('\ufeffthree\rfour\r', 'utf16le'),
  });
  const { stdout } = runLayout(['reflow', 'a b.txt', 'empty.txt', 'c.txt'], { cwd });
  expect(stdout).toBe('// one two\nthree four\n');
});

test.each([
  [['-w', '0'], 2, /--width/],
  [['--commit', '--markdown'], 2, /cannot be used with/],
  [['--prefix', ' '], 2, /prefix must be/],
  [['missing.txt'], 1, /missing\.txt: no such file/],
])('%j is refused', (flags, status, message) => {
  expect(runLayout(['reflow', ...flags], { input: 'a\n' })).toEqual({
    status,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
