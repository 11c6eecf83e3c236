// Our selections beside those of an editable element in Chromium, on random texts of both directions.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { loadFont } from '@layout/font';
import { createDocument, dragSelection, hitTest, moveCaret } from '@layout/paragraph';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { launchChromium } from './browser.js';

const bytes = readFileSync(
  createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf'),
);
const measurer = await loadFont(bytes);
const [WIDTH, LINE_HEIGHT, MARGIN] = [170, 30, 40];

const browser = await launchChromium();
afterAll(() => browser.close());
const page = await browser.newPage();
await page.setContent(`<style>
  @font-face { font-family: F; src: url(data:font/ttf;base64,${bytes.toString('base64')}) }
  body { margin: 0; font: 16px/${LINE_HEIGHT}px F; text-rendering: geometricPrecision }
  div { width: ${WIDTH}px; padding: 0 ${MARGIN}px; white-space: pre-wrap }
</style><div contenteditable></div>`);
await page.evaluate('Promise.all([...document.fonts].map((font) => font.load())).then(() => {})');

const WORDS = ['word', 'Hello', 'café', 'שלום', 'עולם', 'גרסה', 'مرحبا', 'كتب', '123', '2,048'];
const cases = fc.sample(
  fc.record({
    text: fc
      .array(fc.constantFrom(...WORDS), { minLength: 3, maxLength: 10 })
      .map((words) => words.join(' ')),
    direction: fc.constantFrom('ltr', 'rtl'),
  }),
  { seed: 1, numRuns: 100 },
);

/** Gives a text to both sides. */
async function show({ text, direction }) {
  await page.$eval('div', (div, given) => void Object.assign(div, given), {
    textContent: text,
    dir: direction,
  });
  const options = { measurer, direction, width: WIDTH, lineHeight: LINE_HEIGHT };
  return createDocument(text, { ...options, whitespace: 'preserve' });
}

/** Each move, in the words of `Selection.modify`. */
const MOVES = {
  right: ['right', 'character'],
  left: ['left', 'character'],
  wordRight: ['right', 'word'],
  wordLeft: ['left', 'word'],
  lineStart: ['backward', 'lineboundary'],
  lineEnd: ['forward', 'lineboundary'],
};

/** Runs in the page: where each move takes the end of a selection, from each offset. */
function extendFromEach({ firstChild: node }, moves) {
  const selection = globalThis.getSelection();
  return Object.entries(moves).flatMap(([move, how]) =>
    Array.from({ length: node.length + 1 }, (_, offset) => {
      selection.collapse(node, offset);
      selection.modify('extend', ...how);
      return { move, offset, theirs: selection.focusOffset };
    }),
  );
}

const results = [];
for (const each of cases) {
  const document = await show(each);
  const lines = document.linesBetween(0, Infinity);
  for (const { move, offset, theirs } of await page.$eval('div', extendFromEach, MOVES)) {
    const ours = moveCaret(document, { offset }, move, { extend: true }).offset;
    const { runs } = lines.findLast(({ start }) => start <= offset);
    const isMixed = runs.some(({ direction }) => direction !== each.direction);
    results.push({ ...each, move, offset, ours, theirs, isMixed });
  }
}

function differences(move) {
  const all = results.filter((result) => result.move === move);
  const differing = all.filter(({ ours, theirs }) => ours !== theirs);
  console.log(`${move}: ${all.length - differing.length} of ${all.length}`);
  return differing;
}

test.each(['right', 'left', 'wordRight', 'wordLeft'])(
  "%s extends a selection to Chromium's offset",
  (move) => expect(differences(move)).toEqual([]),
);

// On a line of both directions, Chromium may stop at the offset of whichever run lies at the edge.
test.each(['lineStart', 'lineEnd'])(
  'on a line of one direction %s does too, but for a space that hangs',
  (move) => {
    const unexplained = differences(move).filter(
      ({ text, ours, theirs, isMixed }) => !isMixed && text.slice(theirs, ours) !== ' ',
    );
    expect(unexplained).toEqual([]);
  },
);

async function dragInChromium(y, ...xs) {
  await page.evaluate('getSelection().removeAllRanges()');
  await page.mouse.move(MARGIN + xs[0], y);
  await page.mouse.down();
  await page.mouse.move(MARGIN + xs[1], y);
  await page.mouse.up();
  return page.evaluate('String(getSelection())');
}

test('a drag across a run of the other direction selects that run', async () => {
  let [count, same] = [0, 0];
  for (const each of cases.slice(0, 40)) {
    const document = await show(each);
    for (const { y, end, runs, direction } of document.linesBetween(0, Infinity)) {
      for (const { x, width, text } of runs.filter((run) => run.direction !== direction)) {
        // From just inside each edge, or from just outside it.
        const [left, right] = [count & 1, count & 2].map((isInside) => (isInside ? 1.5 : -1.5));
        const xs = [x + left, x + width - right];
        if (count++ & 4) xs.reverse();
        const carets = xs.map((at) => hitTest(document, { x: at, y: y + LINE_HEIGHT / 2 }));
        const { anchor, focus } = dragSelection(document, ...carets);
        const ours = each.text.substring(anchor.offset, focus.offset);
        // At the box's edge, the pointer may have crossed all that shows of a space that hangs.
        const hasSpace = Math.max(anchor.offset, focus.offset) > end;
        expect(ours).toBe(hasSpace ? `${text} ` : text);
        if (text === (await dragInChromium(y + LINE_HEIGHT / 2, ...xs))) same++;
      }
    }
  }
  console.log(`Chromium selects the run in ${same} of ${count} drags`);
  expect(count).toBeGreaterThan(0);
});
