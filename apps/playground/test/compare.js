import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { udhrParagraphs } from '@layout/fixtures';
import { loadFont } from '@layout/font';
import { graphemeBoundaries } from '@layout/grapheme';
import { caretRect, layoutParagraph, prepareParagraph, selectionRects } from '@layout/paragraph';

const LANGUAGES = {
  English: ['eng', 'ltr'],
  German: ['deu_1996', 'ltr'],
  Russian: ['rus', 'ltr'],
  Hebrew: ['heb', 'rtl'],
  Arabic: ['arb', 'rtl'],
};
const LINE_HEIGHT = 24;

const FONT = readFileSync(
  createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf'),
);
// geometricPrecision keeps the system's font hinting from rounding advances to whole pixels.
const PAGE = `<!doctype html>
<style>
  @font-face { font-family: Compared; src: url(font.ttf) }
  body { margin: 0; font: 16px/${LINE_HEIGHT}px Compared; text-rendering: geometricPrecision }
  p { position: absolute; left: 0; top: 0; margin: 0; overflow-wrap: break-word }
</style>
<p></p>`;

/** Runs in the page: for each cluster of a text, its line, its edges and the caret before it. */
function readChromiumLayout({ text, direction, width, starts, lineHeight }) {
  const { document } = globalThis;
  const element = document.querySelector('p');
  element.textContent = text;
  element.dir = direction;
  element.style.width = `${width}px`;
  const range = document.createRange();
  return starts.map((start, index) => {
    range.setStart(element.firstChild, start);
    range.setEnd(element.firstChild, starts[index + 1] ?? text.length);
    const box = [...range.getClientRects()].findLast((rect) => rect.width > 0);
    if (!box) return null;
    range.collapse(true);
    const row = (rect) => Math.floor((rect.top + rect.height / 2) / lineHeight);
    const carets = [...range.getClientRects()].filter((rect) => row(rect) === row(box));
    return {
      start,
      row: row(box),
      left: box.left,
      right: box.right,
      carets: carets.map(({ x }) => x),
    };
  });
}

/** How far our caret before a cluster, and our edges of it, are from Chromium's. */
function caretError(layout, { start, left, right, carets }) {
  const [ours] = selectionRects(layout, { start, end: start + 1 });
  const ourCarets = ['upstream', 'downstream'].map(
    (affinity) => caretRect(layout, { offset: start, affinity }).x,
  );
  return Math.max(
    Math.abs(ours.x - left),
    Math.abs(ours.x + ours.width - right),
    // A range has no affinity, so at a change of direction it may have either of our two places.
    ...carets.map((x) => Math.min(...ourCarets.map((ourX) => Math.abs(ourX - x)))),
  );
}

async function compareLanguage(page, measurer, [code, direction], widths) {
  const result = { paragraphs: 0, same: 0, carets: 0, worstCaret: 0, differences: [] };
  for (const text of udhrParagraphs(code)) {
    const prepared = prepareParagraph(text, { measurer, direction });
    const starts = [0, ...graphemeBoundaries(text).slice(0, -1)];
    for (const width of widths) {
      const input = { text, direction, width, starts, lineHeight: LINE_HEIGHT };
      const clusters = (await page.evaluate(readChromiumLayout, input)).filter(Boolean);
      const theirs = clusters
        .filter(({ row }, index) => row !== clusters[index - 1]?.row)
        .map(({ start }) => start);
      const layout = layoutParagraph(prepared, { width });
      const ours = layout.lines.map(({ start }) => start);

      result.paragraphs++;
      if (ours.join() !== theirs.join()) {
        const row = [...ours, NaN].findIndex((start, index) => start !== theirs[index]) - 1;
        const [ourLine, theirLine] = [ours, theirs].map((at) => text.slice(at[row], at[row + 1]));
        result.differences.push({ width, ours: ourLine, chromium: theirLine });
        continue;
      }
      result.same++;
      result.carets += clusters.length;
      for (const cluster of clusters) {
        result.worstCaret = Math.max(result.worstCaret, caretError(layout, cluster));
      }
    }
  }
  return result;
}

/** Lays out each language's paragraphs here and in Chromium, with the same font file. */
export async function compareWithChromium(browser, widths) {
  const server = createServer((request, response) => {
    const isFont = request.url === '/font.ttf';
    response.setHeader('content-type', isFont ? 'font/ttf' : 'text/html');
    response.end(isFont ? FONT : PAGE);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const page = await browser.newPage();
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    await page.evaluate(() => globalThis.document.fonts.load('16px Compared'));
    const measurer = await loadFont(FONT, { size: 16 });
    const results = {};
    for (const [name, language] of Object.entries(LANGUAGES)) {
      results[name] = await compareLanguage(page, measurer, language, widths);
    }
    return results;
  } finally {
    await page.close();
    server.close();
  }
}
