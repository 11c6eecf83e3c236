import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { afterAll, expect, test } from 'vitest';

const cwd = mkdtempSync(join(tmpdir(), 'layout-examples-'));
afterAll(() => rmSync(cwd, { recursive: true }));

function runExample(name, output, ...args) {
  const script = fileURLToPath(new URL(`../${name}`, import.meta.url));
  const { status, stderr } = spawnSync(process.execPath, [script, output, ...args], { cwd });
  expect([status, String(stderr)]).toEqual([0, '']);
  return readFileSync(join(cwd, output));
}

test.each([
  ['a short title', 'Hello 🎉'],
  ['a long title', `${'A title that goes on and on, '.repeat(7)}🎉`],
])('the card fits %s inside its margins, with a colour emoji', async (_, title) => {
  const image = await loadImage(runExample('card.js', 'card.png', title));
  expect([image.width, image.height]).toEqual([1200, 630]);
  const context = createCanvas(1200, 630).getContext('2d');
  context.drawImage(image, 0, 0);
  const coloursIn = (...area) =>
    new Set(new Uint32Array(context.getImageData(...area).data.buffer));

  for (const margin of [
    [0, 0, 76, 630],
    [1124, 0, 76, 630],
    [0, 110, 1200, 30],
    [0, 490, 1200, 30],
  ]) {
    expect(coloursIn(...margin).size).toBe(1);
  }
  const colours = [...coloursIn(80, 145, 1040, 340)];
  const isWarm = (pixel) => (pixel & 0xff) > 200 && ((pixel >> 16) & 0xff) < 80;
  expect(colours).toContain(0xffffffff);
  expect(colours.some(isWarm)).toBe(true);
});

test('the caption is white with a black outline, and only its spoken word is yellow', async () => {
  const context = createCanvas(1280, 720).getContext('2d');
  context.drawImage(
    await loadImage(runExample('caption.js', 'caption.png', 'HIGH LOW', 'HIGH')),
    0,
    0,
  );
  const [left, right] = [0, 680].map(
    (x) => new Set(new Uint32Array(context.getImageData(x, 0, 600, 720).data.buffer)),
  );
  const has = (colours) => [0xff0ad6ff, 0xffffffff, 0xff000000].map((each) => colours.has(each));
  expect([has(left), has(right)]).toEqual([
    [true, false, true],
    [false, true, true],
  ]);
});

test('the report has several pages, its links, and a subset for each script', () => {
  const pdf = runExample('report.js', 'report.pdf').toString('latin1');
  expect(pdf.match(/\/Type \/Page\n/g)).toHaveLength(2);
  expect(new Set(pdf.match(/(?<=\/URI \().*(?=\))/g)).size).toBe(3);
  const fonts = new Set(pdf.match(/(?<=\/FontName \/[A-Z]{6}\+)[A-Za-z]+/g));
  expect([...fonts].sort()).toEqual(['Amiri', 'DejaVuSans', 'Inter', 'NotoSansDevanagari']);
  expect(pdf).toContain('/Type3');
});

test('the last message of the chat ends just above its lower edge', async () => {
  const image = await loadImage(runExample('yoga.js', 'chat.png'));
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const coloursIn = (...area) =>
    new Set(new Uint32Array(context.getImageData(...area).data.buffer));
  expect(coloursIn(0, image.height - 4, image.width, 4).size).toBe(1);
  expect(coloursIn(0, image.height - 40, image.width, 30)).toContain(0xff000000);
});

test('the invoice has its rows and its numbered terms', () => {
  const svg = String(runExample('invoice.js', 'invoice.svg'));
  expect(svg).toContain('Proofs\t3\t37.50\n');
  expect(svg).toContain('3. The files are yours');
});

test('the novel has two pages, and a heading', () => {
  const pdf = runExample('novel.js', 'novel.pdf').toString('latin1');
  expect(pdf.match(/\/Type \/Page\n/g)).toHaveLength(2);
  expect(pdf).toContain('/S /H1');
});
