// Serves the playground, and drives it as a user would.
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';
import { afterAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from './browser.js';

const PATIENCE = 60_000;

// A built page loads many times faster than the development server's hundreds of modules.
const outDir = await mkdtemp(join(tmpdir(), 'playground-'));
const config = {
  root: fileURLToPath(new URL('..', import.meta.url)),
  build: { outDir },
  preview: { host: '127.0.0.1', port: 0 },
  logLevel: 'error',
};
await build(config);
const server = await preview(config);
const browser = await launchChromium();
afterAll(() => Promise.all([browser.close(), server.close(), rm(outDir, { recursive: true })]));

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE });
export const control = (page, name) => page.locator(`[name=${name}]`);
export const count = (page, selector) => page.locator(`#marks ${selector}`).count();
export const textOf = (page) => page.inputValue('#text');
export const drawing = (page) => page.$eval('#glyphs', (canvas) => canvas.toDataURL());

/** The page draws once a frame. */
export const nextFrame = (page) =>
  page.evaluate(() => new Promise((resolve) => globalThis.requestAnimationFrame(resolve)));

export async function status(page) {
  await nextFrame(page);
  return (await page.textContent('#caret-status')).replace('Caret at ', '');
}

export const selected = (page) =>
  page.$eval('#text', (field) => field.value.slice(field.selectionStart, field.selectionEnd));

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export const ready = (page) => page.waitForSelector('#summary:not(:empty)');

/** Opens the page with no stored state. Unless a test expects one, any message fails it. */
export async function open({ viewport = { width: 1200, height: 900 }, complains = false } = {}) {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const context = await browser.newContext({ viewport, permissions });
  context.setDefaultTimeout(PATIENCE);
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  onTestFinished(async () => {
    if (!complains) errors.push(...(await page.locator('#problems p').allTextContents()));
    await context.close();
    expect(errors).toEqual([]);
  });
  await page.goto(server.resolvedUrls.local[0]);
  await ready(page);
  return page;
}

/** Opens the page again, in another tab of the same browser. */
export async function openTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(server.resolvedUrls.local[0]);
  await ready(tab);
  return tab;
}

/** Waits until every character is drawn in a font that has it. */
export async function fontsLoaded(page) {
  await nextFrame(page);
  await eventually(() => page.textContent('#font-status')).toBe('');
  await nextFrame(page);
}

/** Puts a text in our pane, with plain settings, and the caret at its end. */
export async function write(page, text) {
  await control(page, 'sample').selectOption('Whitespace');
  await page.focus('#text');
  await press(page, 'Control+a', 'Backspace');
  if (text) await page.keyboard.insertText(text);
  await fontsLoaded(page);
}

/** Where a point of our layout is on the screen. */
export async function onScreen(page, x, y) {
  const box = await page.locator('#ours').boundingBox();
  return [box.x + x, box.y + y];
}

/** Read in one step, since each frame makes a new caret. */
export const boxesOf = (page, selectors) =>
  page.$eval(
    'body',
    (body, all) => all.map((each) => body.querySelector(each).getBoundingClientRect().toJSON()),
    selectors,
  );

export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.click(button)]);
  return readFile(await file.path(), 'utf8');
}
