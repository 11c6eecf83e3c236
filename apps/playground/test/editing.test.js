import { expect, test } from 'vitest';
import { boxesOf, control, count, drawing, eventually, fontsLoaded, nextFrame } from './page.js';
import { onScreen, open, press, selected, status, textOf, write } from './page.js';

test('typing, Enter, Backspace and Delete change both panes', async () => {
  const page = await open();
  await write(page, '');
  const empty = await drawing(page);
  await page.keyboard.type('<b>one</b>\ntwo');
  await press(page, 'Backspace', 'Home', 'Delete');
  expect(await status(page)).toBe('11, downstream');
  expect(await page.locator('#browser-text div').allTextContents()).toEqual(['<b>one</b>', 'w']);
  expect(await page.textContent('#summary')).toBe('2 lines.');
  expect(await drawing(page)).not.toEqual(empty);
});

test('Backspace takes a vowel sign alone, and Delete its whole cluster', async () => {
  const page = await open();
  await write(page, 'किकि');
  await press(page, 'Backspace', 'Home', 'Delete');
  expect(await textOf(page)).toBe('क');
});

test('an input method composes in place, underlined, and is undone as one step', async () => {
  const page = await open();
  await write(page, 'ab');
  await press(page, 'ArrowLeft');
  const session = await page.context().newCDPSession(page);
  const compose = (text) =>
    session.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  for (const text of ['n', 'ni', 'ni h', 'ni hao']) await compose(text);
  expect(await status(page)).toBe('7, downstream');
  expect(await page.textContent('#browser-text')).toBe('ani haob');
  expect(await count(page, '.composed')).toBe(1);
  const [field, caret] = await boxesOf(page, ['#text', '.caret']);
  expect(Math.hypot(field.x - caret.x, field.y - caret.y)).toBeLessThan(2);

  await session.send('Input.insertText', { text: '你好' });
  await fontsLoaded(page);
  expect([await textOf(page), await count(page, '.composed')]).toEqual(['a你好b', 0]);
  await compose('x');
  await compose('');
  await press(page, 'Control+z');
  expect(await textOf(page)).toBe('ab');

  await compose('ka');
  await page.mouse.click(...(await onScreen(page, 0, 10)));
  await page.keyboard.type('!');
  expect(await textOf(page)).toBe('!akab');
});

test('keys move the caret visually, and Shift selects', async () => {
  const page = await open();
  await write(page, 'ab אבג cd\nsecond word');
  await page.mouse.click(...(await onScreen(page, 10, 10)));
  expect(await status(page)).toBe('1, downstream');
  const steps = [
    ['ArrowDown', '11, downstream'],
    ['ArrowUp', '1, downstream'],
    ['ArrowRight', '2, downstream'],
    ['ArrowRight', '3, upstream'],
    ['ArrowRight', '5, downstream'],
    ['Home', '0, downstream'],
    ['Shift+End', '9, downstream, selected from 0'],
    ['ArrowLeft', '0, downstream'],
    ['Control+End', '21, downstream'],
    ['Control+Shift+ArrowLeft', '17, downstream, selected from 21'],
    ['Alt+ArrowLeft', '10, downstream'],
    ['ArrowDown', '21, downstream'],
    ['PageUp', '0, downstream'],
  ];
  for (const [key, expected] of steps) {
    await press(page, key);
    expect([key, await status(page)]).toEqual([key, expected]);
  }
});

test('a selection crosses paragraphs of both directions, by key and by drag', async () => {
  const page = await open();
  const text = 'Hello\nשלום\n\nGoodbye';
  await write(page, text);
  await press(page, 'Control+Home', ...Array(text.length + 2).fill('Shift+ArrowRight'));
  expect(await selected(page)).toBe(text);

  await page.mouse.move(...(await onScreen(page, 13, 10)));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, 13, 95)), { steps: 4 });
  await page.mouse.up();
  await nextFrame(page);
  expect(await selected(page)).toBe('ello\nשלום\n\nG');
  const sides = await page.$$eval('.selection', (rects) =>
    rects.map((rect) => (rect.x.baseVal.value < 190 ? 'left' : 'right')),
  );
  expect(sides).toEqual(['left', 'right', 'right', 'left']);
  await page.keyboard.type('-');
  expect(await textOf(page)).toBe('H-oodbye');
});

test('two clicks select a word, three a paragraph, and Shift with a click extends', async () => {
  const page = await open();
  await write(page, 'one two three\nfour');
  const onTwo = await onScreen(page, 50, 10);
  await page.mouse.dblclick(...onTwo);
  expect(await selected(page)).toBe('two');
  await page.keyboard.down('Shift');
  await page.mouse.click(...(await onScreen(page, 300, 100)));
  await page.keyboard.up('Shift');
  expect(await selected(page)).toBe('two three\nfour');
  await page.mouse.click(...onTwo, { clickCount: 3 });
  expect(await selected(page)).toBe('one two three\n');
});

test("a right click keeps the selection, and opens the text field's menu", async () => {
  const page = await open();
  await write(page, 'one two three');
  const onTwo = await onScreen(page, 50, 10);
  await page.mouse.dblclick(...onTwo);
  await page.$eval('body', (body) =>
    body.addEventListener('contextmenu', ({ target }) => (body.dataset.menu = target.id)),
  );
  await page.mouse.click(...onTwo, { button: 'right' });
  await eventually(() => page.getAttribute('body', 'data-menu')).toBe('text');
  expect(await selected(page)).toBe('two');
});

test('cut, copy and paste use the clipboard, and can be undone and redone', async () => {
  const page = await open();
  await write(page, 'one two');
  await press(page, 'Control+Shift+ArrowLeft', 'Control+x', 'Home', 'Control+v');
  await press(page, 'Control+a', 'Control+c');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('twoone ');
  await page.evaluate(() => navigator.clipboard.writeText('a\r\nb'));
  await press(page, 'Control+v');
  await page.keyboard.type('cd ef');
  const steps = [
    ['Control+z', 'a\nbcd'],
    ['Control+z', 'a\nb'],
    ['Control+z', 'twoone '],
    ['Control+z', 'one '],
    ['Control+z', 'one two'],
    ['Control+Shift+z', 'one '],
    ['Control+y', 'twoone '],
  ];
  for (const [key, expected] of steps) {
    await press(page, key);
    expect(await textOf(page)).toBe(expected);
  }
});

test('picking a sample can be undone, with its settings', async () => {
  const page = await open();
  await write(page, 'my own words');
  await control(page, 'align').selectOption('center');
  await control(page, 'sample').selectOption('German');
  await eventually(() => control(page, 'align').inputValue()).toBe('justify');
  await page.click('#undo');
  await eventually(() => control(page, 'align').inputValue()).toBe('center');
  expect(await textOf(page)).toBe('my own words');
  expect(await control(page, 'sample').inputValue()).toBe('');
});

test('the caret scrolls into view in a long text, and the other pane follows', async () => {
  const page = await open();
  await write(page, '');
  await page.evaluate(() => navigator.clipboard.writeText('A line of text.\n'.repeat(1250)));
  await press(page, 'Control+v');
  await eventually(() => page.textContent('#summary')).toBe('1,251 lines.');
  for (const key of ['Control+Home', 'PageDown', 'Control+End']) {
    await press(page, key);
    await nextFrame(page);
    const [sheet, caret] = await boxesOf(page, ['#our-sheet', '.caret']);
    expect(caret.y).toBeGreaterThan(sheet.y);
    expect(caret.y + caret.height).toBeLessThan(sheet.y + sheet.height);
    const scrolls = () => page.$$eval('.sheet', (all) => all.map((each) => each.scrollTop));
    const [ours] = await scrolls();
    await eventually(scrolls).toEqual([ours, ours]);
  }
});

test('the Tab key reaches every control and the text, and leaves it', async () => {
  const page = await open();
  const expected = `undo redo choose-font save-svg save-pdf bold toggle-picture text A`.split(' ');
  expected.unshift(
    ...(await page.$$eval('#controls [name]', (all) => all.map(({ name }) => name))),
  );
  const reached = [];
  while (reached.length < expected.length) {
    await press(page, 'Tab');
    reached.push(await page.$eval(':focus', ({ name, id, tagName }) => name || id || tagName));
  }
  expect(reached).toEqual(expected);
  expect(await page.getByRole('textbox', { name: 'Our layout' }).count()).toBe(1);
});
