// Padded spans beside Chromium's padded inlines, and exclusions beside its floats.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { udhrParagraphs } from '@layout/fixtures';
import { loadFont } from '@layout/font';
import { layoutParagraph, prepareParagraph } from '@layout/paragraph';
import { afterAll, expect, test } from 'vitest';
import { launchChromium } from './browser.js';

const bytes = readFileSync(
  createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf'),
);
const measurer = await loadFont(bytes);
const [WIDTH, LINE_HEIGHT, PADDING] = [330, 30, 7];

const browser = await launchChromium();
afterAll(() => browser.close());
const page = await browser.newPage();
await page.setContent(`<style>
  @font-face { font-family: F; src: url(data:font/ttf;base64,${bytes.toString('base64')}) }
  body { margin: 0; width: ${WIDTH}px; font: 16px/${LINE_HEIGHT}px F; text-rendering: geometricPrecision }
  .padded { padding: 0 ${PADDING}px }
</style>`);
await page.evaluate('Promise.all([...document.fonts].map((font) => font.load())).then(() => {})');

/** Runs in the page. Every other one of `parts` is padded. */
function readLineStarts({ parts, floats, direction }) {
  const { document } = globalThis;
  const add = (name) => document.body.appendChild(document.createElement(name));
  document.body.replaceChildren();
  document.body.dir = direction;
  for (const { x, width, height } of floats) {
    add('div').style.cssText =
      `float: ${x > 0 ? 'right' : 'left'}; width: ${width}px; height: ${height}px`;
  }
  const spans = parts.map((textContent, at) =>
    Object.assign(add('span'), { textContent, className: at % 2 ? 'padded' : '' }),
  );
  const starts = [];
  const range = document.createRange();
  let [offset, top] = [0, -Infinity];
  for (const { firstChild: node } of spans) {
    for (let unit = 0; unit < (node?.length ?? 0); unit++, offset++) {
      if (node.data[unit] === ' ') continue;
      range.setStart(node, unit);
      range.setEnd(node, unit + 1);
      const rect = [...range.getClientRects()].at(-1);
      if (rect.top > top + 1) starts.push(offset);
      top = Math.max(top, rect.top);
    }
  }
  return starts;
}

/** Each fifth word and the one after it. */
const padPairs = (text) => text.split(/(?<=^(?:(?:\S+ ){5})*(?:\S+ ){2})(\S+ \S+)/);
const LEFT = { x: 0, y: 0, width: 90, height: 70 };
const RIGHT = { x: WIDTH - 75, y: 0, width: 75, height: 115 };

test.each(
  ['eng', 'heb'].flatMap((code) => [
    [code, 'padding', padPairs, []],
    [code, 'a float on the left', (text) => [text], [LEFT]],
    [code, 'floats on both sides', (text) => [text], [LEFT, RIGHT]],
  ]),
)("%s with %s has Chromium's line starts", async (code, _, cut, exclude) => {
  const direction = code === 'heb' ? 'rtl' : 'ltr';
  const texts = udhrParagraphs(code);
  const differing = [];
  for (const text of texts) {
    const parts = cut(text);
    let end = 0;
    const spans = parts
      .map(({ length }) => ({ start: end, end: (end += length), padding: PADDING }))
      .filter((_, at) => at % 2);
    const prepared = prepareParagraph(text, { measurer, direction, spans });
    const { lines } = layoutParagraph(prepared, { width: WIDTH, lineHeight: LINE_HEIGHT, exclude });
    const theirs = await page.evaluate(readLineStarts, { parts, floats: exclude, direction });
    if (lines.map(({ start }) => start).join() !== theirs.join()) differing.push(text);
  }
  console.log(`${texts.length - differing.length} of ${texts.length}`);
  expect(1 - differing.length / texts.length, differing.join('\n')).toBeGreaterThanOrEqual(0.98);
});
