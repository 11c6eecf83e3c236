// Uses the rich-text box in Chromium, served as its npm script serves it.
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../../apps/playground/test/browser.js';

const server = await createServer({
  root: fileURLToPath(new URL('../../rich-text', import.meta.url)),
  server: { host: '127.0.0.1', port: 0 },
  logLevel: 'error',
});
await server.listen();
const browser = await launchChromium();
afterAll(() => Promise.all([browser.close(), server.close()]));

async function open() {
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  onTestFinished(() => page.close().then(() => expect(errors).toEqual([])));
  await page.goto(server.resolvedUrls.local[0]);
  await page.click('canvas');
  return page;
}

const textOf = (page) => page.getAttribute('canvas', 'aria-label');
const isBold = async (page) => (await page.getAttribute('#bold', 'aria-pressed')) === 'true';
const drawing = (page) => page.$eval('canvas', (canvas) => canvas.toDataURL());
async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('bold goes to a dragged selection, moves with its text, and is undone', async () => {
  const page = await open();
  await page.keyboard.type('one two');
  const { x, y } = await page.locator('canvas').boundingBox();
  await page.mouse.move(x + 300, y + 20);
  await page.mouse.down();
  await page.mouse.move(x, y + 20);
  await page.mouse.up();
  const plain = await drawing(page);
  await page.click('#bold');
  const bold = await drawing(page);
  expect(bold).not.toBe(plain);
  await press(page, 'Control+z');
  expect(await drawing(page)).toBe(plain);
  await press(page, 'Control+Shift+z');
  expect(await drawing(page)).toBe(bold);

  await press(page, 'ArrowLeft', 'Control+b');
  await page.keyboard.type('so ');
  expect([await textOf(page), await isBold(page)]).toEqual(['so one two', false]);
  await press(page, 'Shift+End');
  expect(await isBold(page)).toBe(true);
});

test('a mention is typed round, deleted whole, and brought back with its look', async () => {
  const page = await open();
  await page.keyboard.type('Hi ');
  await page.getByText('@Ada').click();
  await press(page, 'Backspace', '!', 'ArrowLeft', 'ArrowLeft', 's');
  expect(await textOf(page)).toBe('Hi @Ada Lovelaces!');
  await press(page, 'Backspace');
  const withMention = await drawing(page);
  await press(page, 'Backspace');
  expect(await textOf(page)).toBe('Hi !');
  await page.click('#undo');
  expect(await drawing(page)).toBe(withMention);
});

test('it takes an input method and the clipboard', async () => {
  const page = await open();
  const session = await page.context().newCDPSession(page);
  await session.send('Input.imeSetComposition', { text: 'ni', selectionStart: 2, selectionEnd: 2 });
  expect(await textOf(page)).toBe('');
  await session.send('Input.insertText', { text: '你' });
  await press(page, 'Control+a', 'Control+x', 'Control+v', 'Enter', 'Control+v');
  expect(await textOf(page)).toBe('你\n你');
});
