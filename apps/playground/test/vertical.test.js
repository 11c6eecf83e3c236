// Vertical text, ruby, kashida and hanging punctuation. Places come from the browser's pane.
import { expect, test } from 'vitest';
import {
  boxesOf,
  control,
  count,
  download,
  drawing,
  eventually,
  fontsLoaded,
  nextFrame,
  open,
  press,
  ready,
  selected,
  status,
  textOf,
  write,
} from './page.js';

async function settled(page) {
  await fontsLoaded(page);
  await page.waitForSelector('#comparison[aria-busy=false]');
}

async function openSample(options) {
  const page = await open(options);
  await control(page, 'sample').selectOption('Vertical text');
  await settled(page);
  return page;
}

/** Runs in the page: where the browser has a word, moved over to our pane. */
function findWord(body, word) {
  const node = [...body.querySelectorAll('#browser span')].find((span) =>
    span.textContent.includes(word),
  ).firstChild;
  const range = new globalThis.Range();
  range.setStart(node, node.data.indexOf(word));
  range.setEnd(node, range.startOffset + word.length);
  const [ours, theirs] = ['#ours', '#browser'].map((id) =>
    body.querySelector(id).getBoundingClientRect(),
  );
  const { x, width, top, bottom } = range.getBoundingClientRect();
  const down = ours.top - theirs.top;
  return { x: x + width / 2 + ours.right - theirs.right, top: top + down, bottom: bottom + down };
}
const placeOf = (page, word) => page.$eval('body', findWord, word);

/** Runs in the page: whether our canvas has ink in a rectangle of the screen. */
function hasInk(canvas, { x, y, width, height }) {
  const origin = canvas.getBoundingClientRect();
  const { data } = canvas.getContext('2d').getImageData(x - origin.x, y - origin.y, width, height);
  return data.some((value) => value > 0);
}
const isInked = (page, rect) => page.$eval('#glyphs', hasInk, rect);

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
  await nextFrame(page);
}

test("the sample has the browser's lines, with each reading on the right of its base", async () => {
  const page = await openSample();
  expect(await count(page, '.differs')).toBe(0);
  expect(await page.locator('#browser ruby').first().textContent()).toBe('祖母そぼ');
  const rightOf = async (word) => {
    const { x, top, bottom } = await placeOf(page, word);
    return isInked(page, { x: x + 11, y: top, width: 6, height: bottom - top });
  };
  expect([await rightOf('紫陽花'), await rightOf('うなずいた')]).toEqual([true, false]);
  await control(page, 'fit').selectOption('balanced');
  await control(page, 'width').fill('200');
  await control(page, 'hangingPunctuation').check();
  await settled(page);
  expect(await count(page, '.differs')).toBeGreaterThan(0);
});

test('the pointer, the selection, the caret and the overlays are where the browser has the text', async () => {
  const page = await openSample();
  await control(page, 'showsBreaks').check();
  const { x, top, bottom } = await placeOf(page, 'うなずいた');
  await drag(page, [x, top + 2], [x, bottom - 2]);
  expect(await selected(page)).toBe('うなずいた');
  const [band] = await boxesOf(page, ['.selection']);
  const misses = [band.x + band.width / 2 - x, band.top - top, band.bottom - bottom];
  expect(Math.max(...misses.map(Math.abs))).toBeLessThan(2);

  await press(page, 'ArrowUp');
  await nextFrame(page);
  const [caret] = await boxesOf(page, ['.caret']);
  expect([caret.width, caret.height].map(Math.round)).toEqual([42, 2]);
  expect(caret.y + 1).toBeCloseTo(band.top, 1);
  const breaks = await page.$$eval('#marks .break', (all) =>
    all.map((each) => each.getBoundingClientRect().toJSON()),
  );
  const atCaret = breaks.filter(
    (each) => Math.abs(each.y - caret.y) < 0.1 && each.x > band.left && each.right < band.right,
  );
  expect(atCaret).toHaveLength(1);

  const latin = await placeOf(page, 'Morning');
  await page.mouse.dblclick(latin.x, latin.top + 20);
  expect(await selected(page)).toBe('Morning');
});

test('Down and Up go along a line, and Left and Right across the lines', async () => {
  const page = await open();
  await write(page, 'あいう\nえおか\none two');
  await control(page, 'writingMode').selectOption('vertical-rl');
  await page.focus('#text');
  await nextFrame(page);
  const offsets = [];
  // prettier-ignore
  for (const key of ['Control+Home', 'ArrowDown', 'ArrowDown', 'ArrowLeft', 'ArrowUp', 'ArrowRight', 'End', 'Control+End', 'Control+ArrowUp']) {
    await press(page, key);
    offsets.push(parseInt(await status(page)));
  }
  expect(offsets).toEqual([0, 1, 2, 6, 5, 1, 3, 15, 12]);
  await press(page, 'Control+Home', 'Shift+ArrowDown', 'Shift+ArrowLeft');
  expect(await selected(page)).toBe('あいう\nえ');
});

test('text typed beside a ruby stays outside it, and the drawing has the ink of a fresh one', async () => {
  const page = await openSample();
  const { x, bottom } = await placeOf(page, '紫陽花');
  await page.mouse.click(x, bottom - 2);
  await page.keyboard.insertText('の花');
  await press(page, 'ArrowUp', 'ArrowUp', 'Shift+ArrowUp', 'Control+u');
  await settled(page);
  expect(await textOf(page)).toContain('紫陽花の花');
  expect(await page.locator('#browser ruby').allTextContents()).toContain('紫陽花あじさい');
  const coverage = () =>
    page.$eval('#glyphs', (canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return [...data.filter((_, index) => index % 4 === 3)];
    });
  const edited = await coverage();
  await page.reload();
  await ready(page);
  await fontsLoaded(page);
  const fresh = await coverage();
  expect(fresh).toHaveLength(edited.length);
  // Skia smooths a glyph otherwise where a redraw's clip cuts it, so this counts ink that is stale or missing.
  expect(fresh.filter((alpha, index) => Math.abs(alpha - edited[index]) > 127)).toHaveLength(0);
});

test('on a phone, a long text scrolls sideways to the caret, and the other pane follows', async () => {
  const page = await openSample({ viewport: { width: 360, height: 640 } });
  await page.focus('#text');
  await press(page, 'Control+End');
  await page.keyboard.insertText(`${'\nあ'.repeat(60)}\nおわり`);
  await settled(page);
  const [sheet, caret] = await boxesOf(page, ['#our-sheet', '.caret']);
  expect([caret.left > sheet.left, caret.right < sheet.right]).toEqual([true, true]);
  expect(await isInked(page, { x: caret.x + 10, y: caret.y - 18, width: 18, height: 18 })).toBe(
    true,
  );
  const [ours, theirs] = await page.$$eval('.sheet', (all) => all.map((each) => each.scrollLeft));
  expect(ours).toBeLessThan(-1000);
  expect(theirs).toBeCloseTo(ours, -1);
  expect(await page.$eval('html', (root) => root.scrollWidth)).toBe(360);
});

test('the handle and the picture follow the pointer, and both files are vertical', async () => {
  const page = await openSample();
  await page.click('#toggle-picture');
  await nextFrame(page);
  const [handle, start] = await boxesOf(page, ['#handle', '#picture']);
  await drag(page, [handle.x + 9, handle.y + 9], [handle.x + 9, handle.y - 51]);
  await drag(page, [start.x + 9, start.y + 9], [start.x - 31, start.y + 19]);
  await press(page, 'ArrowLeft', 'ArrowDown');
  await settled(page);
  const [pane, end] = await boxesOf(page, ['#ours', '#picture']);
  expect([pane.height, end.x - start.x, end.y - start.y]).toEqual([320, -48, 18]);
  expect([await isInked(page, end), await count(page, '.differs')]).toEqual([false, 0]);

  const svg = await download(page, '#save-svg');
  expect(svg).toContain(`width="${pane.width + 32}" height="${pane.height + 32}"`);
  expect(svg).toContain(`translate(${end.x - pane.x} ${end.y - pane.y})`);
  // An A4 page has room for 16 of these lines across, and for 24 down.
  await page.focus('#text');
  await press(page, 'Control+a');
  await page.keyboard.insertText('あ\n'.repeat(22));
  expect((await download(page, '#save-pdf')).match(/\/Type \/Page\b/g)).toHaveLength(2);
});

test('the Arabic sample has kashidas, until they are switched off', async () => {
  const page = await open();
  await control(page, 'sample').selectOption('Arabic');
  await fontsLoaded(page);
  const stretched = await drawing(page);
  await control(page, 'kashida').uncheck();
  await eventually(() => drawing(page)).not.toBe(stretched);
});

test('a full stop that would not fit hangs in the margin', async () => {
  const page = await open();
  await write(page, 'あいうえお。');
  await control(page, 'width').fill('90');
  await eventually(() => page.textContent('#summary')).toBe('2 lines.');
  await control(page, 'hangingPunctuation').check();
  await eventually(() => page.textContent('#summary')).toBe('1 line.');
  const [pane] = await boxesOf(page, ['#ours']);
  expect(await isInked(page, { x: pane.right + 1, y: pane.y, width: 12, height: 28 })).toBe(true);
});
