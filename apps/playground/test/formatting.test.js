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
} from './page.js';
import { open, press, ready, textOf, write } from './page.js';

const pressed = async (page) => {
  await nextFrame(page);
  return page.$$eval('#toolbar [aria-pressed=true]', (buttons) => buttons.map(({ id }) => id));
};

/** The text of the browser's pane that has a CSS property. */
async function textWith(page, property) {
  await nextFrame(page);
  return page.locator(`#browser span[style*=${property}]`).allTextContents();
}

async function differences(page) {
  await fontsLoaded(page);
  await page.waitForSelector('#comparison[aria-busy=false]');
  return count(page, '.differs');
}

test.each(['bold', 'italic', 'underline', 'chip', 'heading', 'quote', 'list', 'center', 'right'])(
  '%s changes the drawing as it does the browser, and is undone by its button and by Undo',
  async (id) => {
    const page = await open();
    await write(page, 'Some words of a text that takes more than one line, and then שלום too');
    // The words on both sides of the wrap.
    await press(page, 'Home', 'Control+ArrowLeft', ...Array(2).fill('Control+Shift+ArrowRight'));
    await nextFrame(page);
    const plain = await drawing(page);
    for (const undo of [`#${id}`, '#undo']) {
      await page.click(`#${id}`);
      expect([await pressed(page), await differences(page)]).toEqual([[id], 0]);
      expect(await drawing(page)).not.toBe(plain);
      await page.click(undo);
      await eventually(() => drawing(page)).toBe(plain);
      expect(await pressed(page)).toEqual([]);
    }
  },
);

test('a format chosen with no selection goes to what is typed next, even between equal letters', async () => {
  const page = await open();
  await write(page, 'aa');
  await press(page, 'ArrowLeft', 'Control+b');
  expect(await pressed(page)).toEqual(['bold']);
  await press(page, 'a', 'a', 'Control+b', 'Control+i', 'a');
  expect([await textWith(page, 'weight'), await textWith(page, 'italic')]).toEqual([['aa'], ['a']]);
  await press(page, 'Home', 'Delete');
  await nextFrame(page);
  expect(await page.locator('#browser span').allTextContents()).toEqual(['aa', 'a', 'a']);
});

test('formats survive the clipboard, a sample and a reload', async () => {
  const page = await open();
  await write(page, 'one two');
  await press(page, 'Control+Shift+ArrowLeft', 'Control+b', 'Control+c', 'Home', 'Control+v');
  await page.click('#center');
  await control(page, 'sample').selectOption('Rich text');
  await eventually(() => control(page, 'sample').inputValue()).toBe('Rich text');
  await page.reload();
  await ready(page);
  expect([await textOf(page), await textWith(page, 'weight')]).toEqual([
    'twoone two',
    ['two', 'two'],
  ]);
  expect(await pressed(page)).toEqual(['bold', 'center']);
});

test('broken stored formats get a message, and the text stays', async () => {
  const page = await open({ complains: true });
  await page.evaluate(() =>
    sessionStorage.setItem('layout-playground-text', 'kept\0spans:[{"start":9}]'),
  );
  await page.reload();
  await ready(page);
  expect(await textOf(page)).toBe('kept');
  expect(await page.textContent('#problems')).toMatch(/^The stored formats/);
});

test("the picture moves by mouse and by keys, the lines stay the browser's, and it is saved", async () => {
  const page = await open();
  await control(page, 'sample').selectOption('Rich text');
  expect(await differences(page)).toBe(0);
  expect(await control(page, 'sample').inputValue()).toBe('Rich text');
  const before = await drawing(page);
  const [start] = await boxesOf(page, ['#picture']);
  await page.mouse.move(start.x + 20, start.y + 20);
  await page.mouse.down();
  await page.mouse.move(start.x + 270, start.y + 50, { steps: 5 });
  await page.mouse.up();
  await press(page, 'ArrowRight', 'ArrowUp');
  expect(await differences(page)).toBe(0);
  const [end] = await boxesOf(page, ['#picture']);
  expect([end.x - start.x, end.y - start.y]).toEqual([258, 22]);
  expect(await drawing(page)).not.toBe(before);
  expect(await download(page, '#save-svg')).toContain('translate(258 102)');
  expect(await download(page, '#save-pdf')).toMatch(/NotoSans-Bold/);
});
