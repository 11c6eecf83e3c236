import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { control, count, download, drawing, eventually, fontsLoaded, nextFrame } from './page.js';
import { open, ready, textOf, write } from './page.js';

const MONOSPACE = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf');

const problems = (page) => page.textContent('#problems');
const legend = (page) => page.locator('#legend li').allTextContents();
const widthOf = (page, selector) => page.$eval(selector, (element) => element.clientWidth);

test("each sample fetches the fonts it needs, and under greedy fit has the browser's lines", async () => {
  const page = await open();
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const needs = { Chinese: 'chinese', Hindi: 'devanagari', Thai: 'thai', Emoji: 'emoji' };
  const hasFetched = (name) => fetched.some((url) => url.includes(name));
  for (const sample of await control(page, 'sample').locator(':enabled').allTextContents()) {
    if (needs[sample]) expect(hasFetched(needs[sample]), sample).toBe(false);
    await control(page, 'sample').selectOption(sample);
    await control(page, 'fit').selectOption('greedy');
    await control(page, 'hyphenation').selectOption('');
    await fontsLoaded(page);
    if (needs[sample]) expect(hasFetched(needs[sample]), sample).toBe(true);
    const heights = await page.$$eval('#ours, #browser', (all) =>
      all.map((each) => Math.round(parseFloat(globalThis.getComputedStyle(each).blockSize))),
    );
    expect(heights[0], sample).toBe(heights[1]);
  }
});

test('each menu changes the drawing', async () => {
  const page = await open();
  await write(page, 'One   or two words to fill up a line, and more.');
  await control(page, 'width').fill('240');
  await nextFrame(page);
  const changes = {
    whitespace: 'collapse',
    fit: 'balanced',
    align: 'center',
    direction: 'rtl',
    alignLast: 'end',
  };
  for (const [name, value] of Object.entries(changes)) {
    const before = await drawing(page);
    await control(page, name).selectOption(value);
    await eventually(() => drawing(page)).not.toEqual(before);
  }
});

test('dragging the handle sizes both panes, but never past their edge', async () => {
  const page = await open();
  const { x, y } = await page.locator('#handle').boundingBox();
  await page.mouse.move(x + 5, y + 5);
  await page.mouse.down();
  await page.mouse.move(x - 175, y + 5);
  await nextFrame(page);
  expect([await widthOf(page, '#ours'), await widthOf(page, '#browser')]).toEqual([200, 200]);
  await page.mouse.move(x + 700, y + 5);
  await page.mouse.up();
  for (const width of [1200, 320]) {
    await page.setViewportSize({ width, height: 640 });
    const overflows = () =>
      page.$$eval('html, .sheet', (all) => all.map((each) => each.scrollWidth - each.clientWidth));
    await eventually(overflows).toEqual([0, 0, 0]);
    expect(await widthOf(page, '#our-sheet')).toBeLessThan((await widthOf(page, '#ours')) + 40);
  }
});

test('Breaks shows hyphens, and leaves a URL whole', async () => {
  const page = await open();
  await write(page, 'a hyphenation https://example.com/a/b');
  await control(page, 'showsBreaks').check();
  const marks = async () => [await count(page, '.break'), await count(page, '.hyphen')];
  await eventually(marks).toEqual([2, 0]);
  await control(page, 'hyphenation').selectOption({ label: 'English (United States)' });
  await eventually(marks).toEqual([2, 2]);
  expect(await legend(page)).toHaveLength(3);
});

test('Breaks marks where a URL breaks as a last resort, and every end of our lines', async () => {
  const page = await open();
  await write(page, 'https://example.com/a/anunbrokenstepofthepath/b');
  await control(page, 'showsBreaks').check();
  await eventually(() => count(page, '.last-resort')).toBe(4);
  await control(page, 'width').fill('120');
  await nextFrame(page);
  const rows = await page.$$eval('#marks .last-resort', (marks) =>
    marks.map(({ y }) => y.baseVal.value),
  );
  expect(new Set(rows).size).toBeGreaterThanOrEqual(
    parseInt(await page.textContent('#summary')) - 1,
  );
  expect(rows.length).toBeGreaterThan(4);
});

test('the numbers of two overlays stay apart', async () => {
  const page = await open();
  await write(page, '  one');
  for (const name of ['showsLevels', 'showsWhitespace']) await control(page, name).check();
  await nextFrame(page);
  const [level, run] = await page.$$eval('#marks text', (all) =>
    all.map((each) => each.getBoundingClientRect().toJSON()),
  );
  expect(level.bottom).toBeLessThanOrEqual(run.top);
});

test('a symbol has a font, and the same one whatever else the text has', async () => {
  const page = await open();
  const firstLine = () =>
    page.$eval('#glyphs', (canvas) =>
      canvas.getContext('2d').getImageData(0, 0, 380, 46).data.join(),
    );
  for (const symbols of ['⏱ ⏸ ⛷', '❤ ☺ → ★ ₹ †']) {
    await write(page, `${symbols}\n\n`);
    const alone = await firstLine();
    await page.keyboard.insertText('😀 かな ł क');
    await fontsLoaded(page);
    expect((await firstLine()) === alone, symbols).toBe(true);
  }
});

test('the page of differences fits a phone', async () => {
  const page = await open({ viewport: { width: 360, height: 640 } });
  await page.getByRole('link', { name: 'known differences' }).click();
  await page.getByText('Breaks in ASCII').waitFor();
  const edges = await page.$$eval('td', (cells) =>
    cells.map((cell) => cell.getBoundingClientRect().right),
  );
  expect(Math.max(...edges)).toBeLessThan(360);
});

test('saving waits for a font that is loading, and is refused if the font fails', async () => {
  const page = await open({ complains: true });
  const held = new Promise((resolve) => void page.route(/thai-400/, resolve));
  await control(page, 'sample').selectOption('Thai');
  const route = await held;
  const early = download(page, '#save-svg');
  await page.waitForSelector('#save-svg[aria-disabled=true]');
  await route.continue();
  await fontsLoaded(page);
  expect(await early).toBe(await download(page, '#save-svg'));

  await page.route(/devanagari-400/, (each) => each.abort());
  await control(page, 'sample').selectOption('Hindi');
  await page.click('#save-pdf');
  await eventually(() => problems(page)).toContain('layout.pdf could not be made: a font');
});

test('the keys name the levels, and say what becomes of whitespace', async () => {
  const page = await open();
  await write(page, 'one אבג two');
  await control(page, 'showsLevels').check();
  await control(page, 'showsWhitespace').check();
  await eventually(() => legend(page)).toEqual([
    'Level 0 runs left to right.',
    'Level 1 runs right to left.',
    'Normalizing changes no whitespace in this text.',
  ]);
  expect(await count(page, '.level')).toBe(3);
  await control(page, 'showsLevels').uncheck();
  await write(page, 'a  \tb\u00a0c\u00a0d');
  expect(await legend(page)).toEqual([
    'Mark 1: 2 spaces + 1 tab → 1 space',
    'Mark 2: 1 no-break space → 1 space',
  ]);
});

test("only the lines that differ from the browser's are marked", async () => {
  const page = await open();
  await write(page, 'the same\n\nwell, --abc-defgh\nagain');
  await page.waitForSelector('#comparison[aria-busy=false]');
  expect(await count(page, '.differs')).toBe(0);
  // Chromium breaks inside the flag, and we do not.
  await control(page, 'width').fill('130');
  await nextFrame(page);
  await page.waitForSelector('#comparison[aria-busy=false]');
  const rows = await page.$$eval('#marks .differs', (marks) =>
    marks.map(({ y }) => Math.floor(y.baseVal.value / 28)),
  );
  expect(rows).toEqual([2, 3]);
});

test('the text and the settings survive Back and a reload', async () => {
  const page = await open();
  await write(page, 'Kept\nשלום');
  await control(page, 'align').selectOption('end');
  await control(page, 'width').fill('222');
  await control(page, 'showsLevels').check();
  await nextFrame(page);
  const runs = () => page.$$eval('#marks .level', (bands) => bands.map((band) => band.outerHTML));
  const before = await runs();
  expect(before).toHaveLength(2);
  await page.getByRole('link', { name: 'known differences' }).click();
  await page.getByRole('table').first().waitFor();
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await ready(page);
    await eventually(runs).toEqual(before);
    expect(await textOf(page)).toBe('Kept\nשלום');
    expect(await control(page, 'align').inputValue()).toBe('end');
    expect(await control(page, 'width').inputValue()).toBe('222');
    expect(await control(page, 'showsLevels').isChecked()).toBe(true);
    expect(await widthOf(page, '#browser')).toBe(222);
  }
});

test('broken stored settings get a message, and the text stays', async () => {
  const page = await open({ complains: true });
  await write(page, 'precious');
  const fits = { '{"fit":': 'optimal', '{"fit":"balanced","width":"wide"}': 'balanced' };
  for (const [stored, fit] of Object.entries(fits)) {
    await page.evaluate(
      (json) => sessionStorage.setItem('layout-playground-settings', json),
      stored,
    );
    await page.reload();
    await ready(page);
    expect(await problems(page)).toMatch(/^Some stored settings could not be read/);
    expect([await textOf(page), await control(page, 'fit').inputValue()]).toEqual([
      'precious',
      fit,
    ]);
  }
});

test('a font or patterns that do not load get a message, and typing goes on', async () => {
  const page = await open({ complains: true });
  await page.route(/thai-400|\/de[.-][^/]*js/, (route) => route.abort());
  await control(page, 'sample').selectOption('Thai');
  await control(page, 'hyphenation').selectOption('de');
  await eventually(() => problems(page)).toContain('The font for Thai did not load.');
  await eventually(() => problems(page)).toContain('patterns for German did not load.');
  await write(page, 'still here');
  await eventually(() => problems(page)).toBe('');
  expect(await page.textContent('#browser-text')).toBe('still here');
});

test('a font file is used and kept until it is removed, and a bad one is refused', async () => {
  const page = await open({ complains: true });
  await write(page, 'illicit');
  const usual = await drawing(page);
  await page.setInputFiles('#font-file', MONOSPACE);
  await eventually(() => drawing(page)).not.toEqual(usual);
  const monospaced = await drawing(page);

  const buffer = Buffer.from('no font');
  await page.setInputFiles('#font-file', { name: 'bad.ttf', mimeType: 'font/ttf', buffer });
  await eventually(() => problems(page)).toMatch(/^bad\.ttf cannot be used: /);
  await page.reload();
  await eventually(() => drawing(page)).toEqual(monospaced);
  await page.getByRole('button', { name: 'Remove DejaVuSansMono.ttf' }).click();
  await eventually(() => drawing(page)).toEqual(usual);
});

test('saves an SVG with the text as its title, and a PDF of as many pages as it takes', async () => {
  const page = await open();
  await write(page, '<b>one</b>\n'.repeat(40));
  expect(await download(page, '#save-svg')).toMatch(/^<svg .*\n<title>&lt;b&gt;one/);
  const pdf = await download(page, '#save-pdf');
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(2);
  expect(pdf).toContain('/ToUnicode');
});
