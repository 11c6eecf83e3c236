import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { loadFont } from '../src/index.js';
import { genericOf } from '../src/installed/names.js';
import { findFonts } from '../src/node.js';
import { collection, dejavu, fontsource } from './fonts.js';

const folder = mkdtempSync(join(tmpdir(), 'layout-fonts-'));
afterAll(() => rmSync(folder, { recursive: true }));
mkdirSync(join(folder, 'deep'));
symlinkSync(folder, join(folder, 'deep/loop'));
symlinkSync('absent', join(folder, 'dangling.ttf'));
const files = {
  'a-bold.ttf': dejavu('Serif-Bold'),
  'a-cut.ttf': dejavu('Serif-Italic').subarray(0, 50_000),
  'a-zeros.ttf': dejavu('Serif-BoldItalic').fill(0, 300_000),
  'b-regular.TTF': dejavu('Serif'),
  'empty.otf': '',
  'deep/both.ttc': collection([dejavu('SansMono'), dejavu('Sans')]),
  'deep/hindi.woff2': fontsource('noto-sans-devanagari', 'devanagari'),
};
for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);

const find = (families, text) => findFonts(families, { folders: [folder], text });
const placesOf = (fonts) => fonts.map(({ path, index }) => `${basename(path)}#${index}`);

test.each([
  ['dejavu  serif', ['b-regular.TTF#0', 'a-bold.ttf#0']],
  [`Absent, 'DejaVu Sans' , "DejaVu Sans Mono"`, ['both.ttc#1', 'both.ttc#0']],
  ['monospace, sans-serif, DejaVu Sans', ['both.ttc#0', 'both.ttc#1']],
])('%s gives its sound files, the regular first', async (families, places) => {
  expect(placesOf(await find(families))).toEqual(places);
});

test('adds fonts for what a text lacks, and no others', async () => {
  const text = 'Hello, नमस्ते שלום\n世';
  const fonts = await find('serif', text);
  expect(placesOf(fonts).slice(2)).toEqual(['hindi.woff2#0', 'both.ttc#1']);
  expect((await loadFont(fonts)).missing(text)).toEqual(['世']);
  expect(await find('serif', 'Hello\u200d\t')).toHaveLength(2);
});

test.each([
  ['DejaVu Serf', 'FONT_NOT_FOUND', 'did you mean "DejaVu Serif"'],
  ['"serif"', 'FONT_NOT_FOUND', 'is named "serif"'],
  ['"DejaVu Serif', 'INVALID_ARGUMENT', 'commas'],
  ['', 'INVALID_ARGUMENT', 'name a family'],
])('refuses %s', async (families, code, message) => {
  await expect(find(families)).rejects.toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
});

test.each([
  ['Source Code Pro', 'monospace'],
  ['FiraCode Nerd Font', 'monospace'],
  ['Arial Unicode MS', 'sans-serif'],
  ['Encode Sans', 'sans-serif'],
])('%s gets %s fallbacks', (name, generic) => {
  expect(genericOf(name)).toBe(generic);
});
