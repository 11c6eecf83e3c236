import { expect, test } from 'vitest';
import { control, eventually, open, openTab, press, ready, textOf, write } from './page.js';

const pick = (page, label) => control(page, 'sample').selectOption({ label });
const earlierTexts = (page) => page.locator('#earlier-texts option').allTextContents();

async function reload(page) {
  await page.reload();
  await ready(page);
}

test('a typed text outlives a sample, picked in this tab or in another', async () => {
  const page = await open();
  await write(page, 'precious');
  await pick(page, 'German');
  await pick(page, 'Your own text');
  expect(await textOf(page)).toBe('precious');
  await pick(page, 'German');
  await reload(page);
  expect(await textOf(page)).toBe('precious');

  await pick(await openTab(page), 'English');
  expect(await textOf(await openTab(page))).toBe('precious');
});

test('editing a sample starts another text, and emptying a text removes it', async () => {
  const page = await open();
  await write(page, 'first');
  const tab = await openTab(page);
  await write(tab, 'second');
  await tab.keyboard.type(' one');
  await reload(tab);
  expect([await textOf(tab), await earlierTexts(tab)]).toEqual(['second one', ['first']]);
  await eventually(() => earlierTexts(page)).toEqual(['second one']);

  await pick(tab, 'first');
  expect([await textOf(tab), await earlierTexts(tab)]).toEqual(['first', ['second one']]);
  await tab.focus('#text');
  await press(tab, 'Control+a', 'Backspace');
  await tab.keyboard.type('third');
  expect(await earlierTexts(tab)).toEqual(['second one']);
});

test('two tabs that edit one text keep both versions', async () => {
  const page = await open();
  await write(page, 'a');
  const tab = await openTab(page);
  await page.keyboard.type('bc');
  await eventually(() => tab.evaluate(() => Object.values(localStorage))).toContain('abc');
  await tab.focus('#text');
  await tab.keyboard.type('x');
  const third = await openTab(page);
  expect([await textOf(third), await earlierTexts(third)]).toEqual(['xa', ['abc']]);
});

test('with no text of your own, a sample survives a reload', async () => {
  const page = await open();
  await pick(page, 'German');
  await reload(page);
  expect(await control(page, 'sample').inputValue()).toBe('German');
});
