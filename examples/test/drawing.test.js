import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inflateSync } from 'node:zlib';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { afterAll, expect, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'layout-examples-'));
afterAll(() => rmSync(folder, { recursive: true }));

function runExample(name, ...files) {
  const script = fileURLToPath(new URL(`../${name}`, import.meta.url));
  execFileSync(process.execPath, [script, ...files], { cwd: folder });
  return readFileSync(join(folder, files.at(-1)));
}

test('the canvas example draws its colours, and justifies to the margins', async () => {
  const image = await loadImage(runExample('canvas.js', 'out.png'));
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const pixels = (x, y, width, height) =>
    Buffer.from(context.getImageData(x, y, width, height).data)
      .toString('hex')
      .match(/.{8}/g);
  const hasInk = (...area) => pixels(...area).some((pixel) => pixel !== 'ffffffff');

  const colours = [...new Set(pixels(0, 0, image.width, image.height))];
  expect(colours).toEqual(expect.arrayContaining(['c00000ff', '008000ff', 'c0d8ffff']));
  for (const top of [20, 50, 80, 110]) {
    expect([hasInk(20, top, 4, 30), hasInk(376, top, 4, 30)]).toEqual([true, true]);
  }
  expect([hasInk(0, 0, 18, image.height), hasInk(382, 0, 18, image.height)]).toEqual([
    false,
    false,
  ]);
});

test('the PDF example sets every line within the margins, over several pages', () => {
  writeFileSync(join(folder, 'in.txt'), 'One line, with שלום in it.\n'.repeat(40));
  const pdf = runExample('pdf.js', 'in.txt', 'out.pdf').toString('latin1');
  const pages = Array.from(pdf.matchAll(/\nstream\n(.*?)\nendstream/gs), ([, stream]) =>
    inflateSync(Buffer.from(stream, 'latin1')).toString('latin1'),
  ).filter((content) => content.includes(' Tm\n'));
  const baselines = pages.map(
    (page) => new Set(Array.from(page.matchAll(/ ([\d.]+) Tm\n/g), ([, y]) => Number(y))),
  );

  expect(pdf).toContain('DejaVuSans');
  expect(baselines.map(({ size }) => size)).toEqual([30, 10]);
  for (const y of baselines[0]) expect(y > 50 && y < 545).toBe(true);
});
