import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from './browser.js';

const server = await createServer({
  root: fileURLToPath(new URL('..', import.meta.url)),
  server: { host: '127.0.0.1', port: 0, watch: null, hmr: false },
  logLevel: 'error',
});
await server.listen();
const browser = await launchChromium();
afterAll(() => Promise.all([browser.close(), server.close()]));

const eventually = (read) => expect.poll(read, { timeout: 20_000 });

async function open(viewport = { width: 1200, height: 900 }) {
  const page = await browser.newPage({ viewport });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  onTestFinished(async () => {
    errors.push(await page.textContent('#problem'));
    await page.close();
    expect(errors).toEqual(['']);
  });
  await page.goto(server.resolvedUrls.local[0]);
  await page.waitForSelector('#ours .line');
  return page;
}

const control = (page, name) => page.locator(`[name=${name}]`);
const count = (page, selector) => page.locator(`#ours ${selector}`).count();
const status = (page) => page.textContent('#caret-status');
const drawing = (page) => page.innerHTML('#ours');

async function type(page, text) {
  await control(page, 'sample').selectOption('Whitespace');
  await control(page, 'text').fill(text);
  await eventually(() => page.textContent('#browser')).toBe(text);
}

test('draws every sample, with as many lines as the browser under greedy fit', async () => {
  const page = await open();
  for (const sample of await control(page, 'sample').locator('option').allTextContents()) {
    await control(page, 'sample').selectOption(sample);
    await control(page, 'fit').selectOption('greedy');
    await control(page, 'hyphenation').selectOption('');
    const text = await control(page, 'text').inputValue();
    await eventually(() => page.textContent('#browser')).toBe(text);
    const { height } = await page.locator('#browser').boundingBox();
    expect([sample, await count(page, '.line')]).toEqual([sample, height / 28]);
  }
});

test('fit, alignment, hyphenation and direction each change the layout', async () => {
  const page = await open();
  await control(page, 'width').fill('240');
  await eventually(() => page.textContent('#width-shown')).toBe('240 px');
  const changes = { hyphenation: '', align: 'start', fit: 'balanced', direction: 'rtl' };
  for (const [name, value] of Object.entries(changes)) {
    const before = await drawing(page);
    await control(page, name).selectOption(value);
    await eventually(() => drawing(page)).not.toBe(before);
  }
});

test('dragging the handle narrows both panes', async () => {
  const page = await open();
  const before = await count(page, '.line');
  const { x, y } = await page.locator('#handle').boundingBox();
  await page.mouse.move(x + 5, y + 5);
  await page.mouse.down();
  await page.mouse.move(x - 175, y + 5);
  await page.mouse.up();
  await eventually(() => page.locator('#browser').evaluate((pane) => pane.clientWidth)).toBe(200);
  expect(await count(page, '.line')).toBeGreaterThan(before);
});

test('overlays mark breaks, levels and changed whitespace', async () => {
  const page = await open();
  await type(page, 'one   אבג two');
  const marks = { breaks: ['.break', 2], levels: ['.level', 3], whitespace: ['.whitespace', 1] };
  for (const [name, [selector, expected]] of Object.entries(marks)) {
    expect(await count(page, selector)).toBe(0);
    await control(page, name).check();
    await eventually(() => count(page, selector)).toBe(expected);
  }
});

test('clicks and keys move the caret, visually, and Shift selects', async () => {
  const page = await open();
  await type(page, 'ab אבג cd\nsecond');
  await page.click('#ours', { position: { x: 12, y: 10 } });
  expect(await status(page)).toBe('Caret at 1, downstream');
  const steps = [
    ['ArrowDown', '11, downstream'],
    ['ArrowUp', '1, downstream'],
    ['ArrowRight', '2, downstream'],
    ['ArrowRight', '3, upstream'],
    ['ArrowRight', '5, downstream'],
    ['Home', '0, downstream'],
    ['Shift+End', '9, downstream, selected from 0'],
  ];
  for (const [key, expected] of steps) {
    await page.keyboard.press(key);
    expect(await status(page)).toBe(`Caret at ${expected}`);
  }
  expect(await count(page, '.selection')).toBe(3);
});

test('typed markup stays text', async () => {
  const page = await open();
  await type(page, '<b>漢</b>');
  expect(await page.locator('main b').count()).toBe(0);
  expect(await page.textContent('#ours .line')).toBe('<b>漢</b>');
});

test('the Tab key reaches every control and our pane', async () => {
  const page = await open();
  const reached = [];
  while (reached.length < 11) {
    await page.keyboard.press('Tab');
    reached.push(await page.locator(':focus').evaluate((element) => element.name ?? element.id));
  }
  expect(reached.join(' ')).toBe(
    'sample text fit align hyphenation direction width breaks levels whitespace ours',
  );
});

test('on a narrow screen, the panes stack and nothing scrolls sideways', async () => {
  const page = await open({ width: 320, height: 640 });
  const overflows = await page
    .locator('html, .sheet')
    .evaluateAll((elements) => elements.map((each) => each.scrollWidth - each.clientWidth));
  expect(overflows).toEqual([0, 0, 0]);
  const [ours, theirs] = await Promise.all(
    ['#ours', '#browser'].map((id) => page.locator(id).boundingBox()),
  );
  expect(theirs.y).toBeGreaterThan(ours.y + ours.height);
});
