// Carets and selections in our pane, each beside what the same input does in an editable element.
import { expect, test } from 'vitest';
import {
  boxesOf,
  control,
  fontsLoaded,
  nextFrame,
  open,
  press,
  selected,
  textOf,
  write,
} from './page.js';

/** Runs in the page: lets Chromium edit its own pane, and gives the place of a word there. */
function editAndFind(pane, word) {
  pane.contentEditable = 'true';
  const node = pane.querySelector('span').firstChild;
  const range = new globalThis.Range();
  range.setStart(node, node.data.indexOf(word));
  range.setEnd(node, range.startOffset + word.length);
  const { x, y, width, height } = range.getBoundingClientRect();
  const origin = pane.getBoundingClientRect();
  return { left: x - origin.x, right: x + width - origin.x, y: y + height / 2 - origin.y };
}

/** Both editors, and where `word` is in each. */
async function editors(page, word) {
  await fontsLoaded(page);
  await page.waitForSelector('#comparison[aria-busy=false]');
  const place = await page.$eval('#browser-text', editAndFind, word);
  const boxes = await boxesOf(page, ['#ours', '#browser-text']);
  const [ours, theirs] = boxes.map(({ x, y }) => ({
    left: x + place.left,
    right: x + place.right,
    y: y + place.y,
  }));
  return {
    ours: { ...ours, selected: () => selected(page) },
    theirs: { ...theirs, selected: () => page.evaluate('String(getSelection())') },
  };
}

/** The Hebrew sample, whose second line starts with a number. */
async function wrappedNumber() {
  const page = await open();
  await control(page, 'sample').selectOption('Hebrew');
  const both = await editors(page, '2,048');
  const [pane] = await boxesOf(page, ['#ours']);
  expect(both.ours.right).toBeCloseTo(pane.right, 0);
  return { page, ...both };
}

test('a drag across a number that starts a right-to-left line selects it, from either side', async () => {
  const { page, ours } = await wrappedNumber();
  const edges = [ours.left + 1, ours.right - 1];
  for (const [from, to] of [edges, edges.toReversed()]) {
    await page.mouse.move(from, ours.y);
    await page.mouse.down();
    await page.mouse.move(to, ours.y, { steps: 3 });
    await page.mouse.up();
    expect(await selected(page)).toBe('2,048');
  }
});

test('a digit typed before that number lands before it, and Ctrl with an arrow stops at it', async () => {
  const { page, ours } = await wrappedNumber();
  await page.mouse.click(ours.right - 1, ours.y);
  await press(page, 'Home', 'Control+ArrowLeft');
  await nextFrame(page);
  const [caret] = await boxesOf(page, ['.caret']);
  expect(caret.x + caret.width / 2).toBeCloseTo(ours.left, 0);
  await page.mouse.click(ours.left + 1, ours.y);
  await page.keyboard.type('9');
  expect(await textOf(page)).toContain(' 92,048 ');
});

test('Shift+Right into text of the other direction selects what it does in Chromium', async () => {
  const page = await open();
  await control(page, 'sample').selectOption('Mixed directions');
  const seen = [];
  for (const editor of Object.values(await editors(page, 'said'))) {
    await page.mouse.click(editor.right - 1, editor.y);
    const selections = [];
    while (selections.length < 16) {
      await press(page, 'Shift+ArrowRight');
      selections.push(await editor.selected());
    }
    seen.push(selections);
  }
  expect(seen[0]).toEqual(seen[1]);
  expect(seen[0].at(-1)).toBe(' שלום עולם 123 i');
});

test('after right-to-left text, each Enter leaves the caret on the right', async () => {
  const page = await open();
  await write(page, 'שלום');
  for (let count = 0; count < 3; count++) {
    await press(page, 'Enter');
    await nextFrame(page);
    const [pane, caret] = await boxesOf(page, ['#ours', '.caret']);
    expect(caret.x + caret.width / 2).toBeCloseTo(pane.right, 0);
  }
});

test("spaces after right-aligned text move it as Chromium's, and the caret stays in the box", async () => {
  const page = await open();
  await write(page, 'right');
  await control(page, 'align').selectOption('right');
  await control(page, 'width').fill('120');
  // Its band shows where our line starts.
  await control(page, 'showsLevels').check();
  await page.focus('#text');
  const starts = [];
  while (starts.length < 24) {
    await press(page, 'Space');
    await nextFrame(page);
    const selectors = ['#ours', '#marks .level', '.caret', '#browser', '#browser span'];
    const [pane, line, caret, theirPane, theirLine] = await boxesOf(page, selectors);
    starts.push(line.x - pane.x);
    expect(line.x - pane.x).toBeCloseTo(theirLine.x - theirPane.x, 1);
    expect(caret.x + caret.width / 2).toBeCloseTo(pane.right, 1);
  }
  expect([starts[0] > 60, starts.at(-1)]).toEqual([true, 0]);
});
