import { lstatSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runLayout, scratchFolder } from './run-layout.js';

const { resolve } = createRequire(import.meta.url);
const dejavu = (name) => resolve(`dejavu-fonts-ttf/ttf/DejaVu${name}.ttf`);
const render = (args, input = 'text', cwd) => runLayout(['render', ...args], { input, cwd });
const heightOf = ({ stdout }) => Number(/ height="([\d.]+)"/.exec(stdout)[1]);
const startsOf = ({ stdout }) =>
  Array.from(stdout.matchAll(/ d="M([-\d.]+)/g), ([, x]) => Number(x));

test('draws outlines, with the text as an escaped label', () => {
  const { status, stdout, stderr } = render(
    ['-w', '300', '--line-height', '20'],
    '<a> & b\r\n\r\n',
  );
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/^<svg [^>]* width="300" height="20" [^>]*role="img">\n/);
  expect(stdout).toContain('<title>&lt;a&gt; &amp; b</title>');
  expect(stdout.match(/<\w+/g)).toEqual(['<svg', '<title', '<rect', '<path']);
});

test('an empty input gives an empty picture', () => {
  expect(render([], '').stdout.match(/<\w+/g)).toEqual(['<svg', '<title', '<rect']);
});

test('takes the typesetting flags', () => {
  const narrow = ['-w', '70', '--line-height', '10', '--overflow', 'keep'];
  expect(heightOf(render(narrow, 'hyphenation'))).toBe(10);
  expect(heightOf(render([...narrow, '--hyphenate', 'en-us'], 'hyphenation'))).toBe(20);
  expect(heightOf(render([...narrow, '--max-lines', '2'], 'a\nb\nc'))).toBe(20);
  expect(startsOf(render(['--direction', 'rtl', '--indent', '100']))[0]).toBeCloseTo(469, -1);
});

describe('fonts', () => {
  test('characters that no font has are named, and a fallback supplies them', () => {
    const serif = ['--font', dejavu('Serif')];
    expect(render(serif, 'a אא\x07')).toMatchObject({
      status: 0,
      stderr: 'layout: no font has U+05D0 א, U+0007; add one that does with --font\n',
    });
    expect(render([...serif, '--font', dejavu('Sans')], 'a א').stderr).toBe('');
  });

  test.each([
    ['web.woff2', 'web.woff2: WOFF2 fonts are not supported; convert the file to TTF or OTF'],
    ['notes.txt', 'notes.txt: not a TTF, OTF or TTC font'],
    ['absent.ttf', 'absent.ttf: no such file or directory'],
    [`${dejavu('Sans')}#1`, `${dejavu('Sans')}: no font at index 1: the file holds 1`],
  ])('a bad font is named (%#)', (font, message) => {
    const folder = scratchFolder({ 'web.woff2': 'wOF2', 'notes.txt': 'notes' });
    expect(render(['--font', dejavu('Sans'), '--font', font], 'a', folder)).toEqual({
      status: 1,
      stdout: '',
      stderr: `layout: ${message}\n`,
    });
  });
});

describe('-o', () => {
  test('writes what would have been printed, through a link too', () => {
    const folder = scratchFolder({ 'old.svg': 'old' });
    symlinkSync('old.svg', join(folder, 'link.svg'));
    expect(render(['-o', 'link.svg'], 'text', folder)).toMatchObject({ status: 0, stdout: '' });
    expect(readFileSync(join(folder, 'old.svg'), 'utf8')).toBe(render([]).stdout);
    expect(lstatSync(join(folder, 'link.svg')).isSymbolicLink()).toBe(true);
    expect(readdirSync(folder)).toEqual(['link.svg', 'old.svg']);
  });

  test('never overwrites the input, and leaves an earlier picture if the input is bad', () => {
    const folder = scratchFolder({ 'in.txt': 'text', 'old.svg': 'old' });
    symlinkSync('in.txt', join(folder, 'link.svg'));
    expect(render(['in.txt', '-o', 'link.svg'], '', folder).status).toBe(2);
    expect(render(['-o', 'old.svg'], Buffer.from([0x61, 0xff]), folder).status).toBe(1);
    const contents = ['in.txt', 'old.svg'].map((name) => readFileSync(join(folder, name), 'utf8'));
    expect(contents).toEqual(['text', 'old']);
  });

  test('names a file that cannot be written', () => {
    expect(render(['-o', 'absent/out.svg'], 'text', scratchFolder())).toMatchObject({
      status: 1,
      stderr: 'layout: absent/out.svg: no such file or directory\n',
    });
  });
});

test.each([
  ['-w', '0'],
  ['--size', 'big'],
  ['--padding', '-1'],
  ['--hyphenate', 'klingon'],
  ['-o', 'picture.png'],
  ['one.txt', 'two.txt'],
])('%s %s is bad usage', (...args) => {
  const { status, stdout, stderr } = render(args, 'text', scratchFolder());
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^layout: .+\n$/);
});
