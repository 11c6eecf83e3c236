// pnpm pictures: draws the pictures in docs/images. It needs Chromium, and Poppler's pdftoppm.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { preview } from 'vite';
import { launchChromium } from '../../../apps/playground/test/browser.js';
import { root } from '../../bootstrap/set-up.js';
import { diagrams } from './diagrams.js';

const image = (name) => join(root, 'docs/images', name);
const scratch = mkdtempSync(join(tmpdir(), 'layout-pictures-'));
const run = (program, ...args) => execFileSync(program, args, { cwd: scratch, maxBuffer: 2 ** 26 });
const firstPage = (pdf, width) =>
  run('pdftoppm', '-png', '-singlefile', '-scale-to-x', width, '-scale-to-y', '-1', pdf);

/** The edge shows where a white page ends. */
async function saveWebp(name, png) {
  const picture = await loadImage(png);
  const context = createCanvas(picture.width, picture.height).getContext('2d');
  context.drawImage(picture, 0, 0);
  context.strokeStyle = '#8888';
  context.strokeRect(0.5, 0.5, picture.width - 1, picture.height - 1);
  writeFileSync(image(name), await context.canvas.encode('webp', 75));
}

/** Runs the tutorial's own code, so that its pictures are what a reader gets. */
async function drawTutorial() {
  const tutorial = readFileSync(join(root, 'docs/tutorial.md'), 'utf8');
  symlinkSync(join(root, 'examples/node_modules'), join(scratch, 'node_modules'));
  for (const [, source, name] of tutorial.matchAll(/^```js\n(\/\/ (\S+)\n[^]*?)^```$/gm)) {
    writeFileSync(join(scratch, name), source);
    run(process.execPath, name);
  }
  for (const name of ['line.svg', 'paragraph.svg']) {
    cpSync(join(scratch, name), image(`tutorial-${name}`));
  }
  await saveWebp('tutorial-card.webp', readFileSync(join(scratch, 'card.png')));
  await saveWebp('tutorial-page.webp', firstPage('page.pdf', '480'));
}

async function drawReport() {
  run(process.execPath, join(root, 'examples/report.js'), 'report.pdf');
  await saveWebp('report.webp', firstPage('report.pdf', '760'));
}

async function photographPlayground() {
  const server = await preview({ root: join(root, 'apps/playground'), preview: { port: 0 } });
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1100, height: 600 } });
  await page.goto(server.resolvedUrls.local[0]);
  await page.selectOption('[name=sample]', { label: 'Rich text' });
  await page.waitForSelector('#summary:not(:empty)');
  await page.waitForLoadState('networkidle');
  await saveWebp('playground.webp', await page.screenshot({ fullPage: true }));
  await Promise.all([browser.close(), server.close()]);
}

for (const [name, draw] of Object.entries(diagrams)) writeFileSync(image(`${name}.svg`), draw());
await drawTutorial();
await drawReport();
await photographPlayground();
rmSync(scratch, { recursive: true });
