import { loadCases } from '@layout/fixtures';
import { expect, test } from 'vitest';
import { runLayout, scratchFolder } from './run-layout.js';

const reflowed = (flags, input) => runLayout(['reflow', ...flags], { input }).stdout;

const cases = ['reflow', 'syntax', 'damage', 'maintainers'].flatMap((set) => loadCases(set));

test.each(cases)('$name', ({ args, input, output }) => {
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

const SCRIPT = 'a\nb\n\n# c\n# d\n';

test.each([
  [['a.py'], 'a\nb\n\n# c d\n'],
  [['a.txt'], 'a b\n\n# c\n# d\n'],
  [['--stdin-name', 'b.rb'], 'a\nb\n\n# c d\n'],
  [['--language', 'toml', 'a.txt'], 'a\nb\n\n# c d\n'],
  [['--language', 'text', 'a.py'], 'a b\n\n# c\n# d\n'],
  [['--markdown', 'a.py'], 'a b\n\n# c\n# d\n'],
  [['go'], `#!/bin/sh\na\nb\n\n# c d\n`],
])('the language of %j', (args, stdout) => {
  const cwd = scratchFolder({ 'a.py': SCRIPT, 'a.txt': SCRIPT, go: `#!/bin/sh\n${SCRIPT}` });
  expect(runLayout(['reflow', ...args], { cwd, input: SCRIPT }).stdout).toBe(stdout);
});

test('--lines gives all other lines back as they came', () => {
  const input = '\ufeff# a\r\n# b\r\n# c\r\n# d';
  expect(reflowed(['--lines', '2:3'], input)).toBe('\ufeff# a\r\n# b c\r\n# d');
});

test('text that is not safe to change comes back with a message', () => {
  const input = '# a\n# b\ns = """\n';
  expect(runLayout(['reflow', '--language', 'python'], { input })).toEqual({
    status: 1,
    stdout: input,
    stderr: expect.stringMatching(/^layout: standard input: the text was left alone/),
  });
});

test('bytes below the scissors pass through', () => {
  const end = '% ------------------------ >8 ------------------------\n+\xe9\xff\r\n';
  const input = Buffer.from(`S\n\na\nb\n% c\n% d\n${end}`, 'latin1');
  const args = ['reflow', '--commit', '--comment-char', '%'];
  expect(runLayout(args, { input, encoding: 'latin1' }).stdout).toBe(`S\n\na b\n% c\n% d\n${end}`);
});

test.each([
  [['-w', '0'], 2, /--width/],
  [['--commit', '--markdown'], 2, /cannot be used with/],
  [['--prefix', ' '], 2, /prefix must be/],
  [['--language', 'pyton'], 2, /unknown --language 'pyton'/],
  [['--language', 'c', '--markdown'], 2, /cannot be used with/],
  [['--lines', '3:2'], 2, /FIRST:LAST/],
  [['--lines', '1:2', 'a', 'b'], 2, /one file/],
  [['--comment-char', '%'], 2, /needs --commit/],
  [['--write'], 2, /needs a file/],
  [['--write', '--check', 'a'], 2, /cannot be used with/],
  [['--check', '--prefix', '%', '.'], 2, /is a folder/],
  [['missing.txt'], 1, /missing\.txt: no such file/],
])('%j is refused', (flags, status, message) => {
  expect(runLayout(['reflow', ...flags], { input: 'a\n' })).toEqual({
    status,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
