import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { udhrParagraphs } from '@layout/fixtures';
import { loadFont } from '@layout/font';
import { graphemeBoundaries } from '@layout/grapheme';
import { caretRect, layoutParagraph, prepareParagraph, selectionRects } from '@layout/paragraph';

const SIZE = 16;
/** High enough that no font's boxes reach into the next line. */
const LINE_HEIGHT = 80;

// geometricPrecision keeps the system's font hinting from rounding advances to whole pixels.
const pageFor = (files) => `<!doctype html>
<style>
  ${files.map((_, index) => `@font-face { font-family: F${index}; src: url(${index}) }`).join('\n')}
  body {
    margin: 0; text-rendering: geometricPrecision; text-autospace: no-autospace;
    font: ${SIZE}px/${LINE_HEIGHT}px ${files.map((_, index) => `F${index}`)};
  }
  p { position: absolute; left: 0; top: 0; margin: 0; overflow-wrap: break-word; line-break: strict }
</style>
<p></p>`;

/** Runs in the page: at each width, each cluster's line, its edges and the caret before it. */
function readChromiumLayouts({ text, style, widths, starts, lineHeight }) {
  const { document } = globalThis;
  const element = document.querySelector('p');
  element.textContent = text;
  const range = document.createRange();
  const row = (rect) => Math.floor((rect.top + rect.height / 2) / lineHeight);
  return widths.map((width) => {
    Object.assign(element.style, style, { width: `${width}px` });
    return starts.flatMap((start, index) => {
      range.setStart(element.firstChild, start);
      range.setEnd(element.firstChild, starts[index + 1] ?? text.length);
      const box = [...range.getClientRects()].findLast((rect) => rect.width > 0);
      if (!box) return [];
      range.collapse(true);
      const carets = [...range.getClientRects()].filter((rect) => row(rect) === row(box));
      return {
        start,
        row: row(box),
        left: box.left,
        right: box.right,
        carets: carets.map(({ x }) => x),
      };
    });
  });
}

/** Runs in the page. */
const readChromiumWords = (text) =>
  Array.from(new Intl.Segmenter('th', { granularity: 'word' }).segment(text), ({ index }) => ({
    index,
  }));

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

/** Gives what `prepare` does when `Intl.Segmenter` has Chromium's dictionaries, as it has in a page. */
async function withChromiumWords(page, prepare) {
  const { prototype } = Intl.Segmenter;
  const { segment } = prototype;
  const prepareWith = (segmentsOf) => {
    prototype.segment = segmentsOf;
    try {
      return prepare();
    } finally {
      prototype.segment = segment;
    }
  };
  // The page cannot be asked in the middle of a call, so the call is repeated until no text is new.
  const known = new Map();
  for (;;) {
    let unknown;
    const prepared = prepareWith((text) => known.get(text) ?? ((unknown ??= text), []));
    if (unknown === undefined) return prepared;
    known.set(unknown, await page.evaluate(readChromiumWords, unknown));
  }
}

async function compareText(page, measurer, comparison) {
  const { code, widths, options = {}, comparesCarets, sharesDictionary } = comparison;
  const { direction = 'ltr', align = 'start', letterSpacing = 0, wordSpacing = 0 } = options;
  const style = {
    direction,
    webkitLocale: `'${options.language ?? 'en'}'`,
    textAlign: align,
    letterSpacing: `${letterSpacing}px`,
    wordSpacing: `${wordSpacing}px`,
    textSpacingTrim: options.punctuation === 'trim' ? 'normal' : 'space-all',
  };
  const result = { paragraphs: 0, same: 0, carets: 0, worstCaret: 0, differences: [] };
  for (const text of Array.isArray(code) ? code : udhrParagraphs(code)) {
    const prepare = () => prepareParagraph(text, { measurer, direction, ...options });
    const prepared = sharesDictionary ? await withChromiumWords(page, prepare) : prepare();
    const starts = [0, ...graphemeBoundaries(text).slice(0, -1)];
    const input = { text, style, widths, starts, lineHeight: LINE_HEIGHT };
    for (const [index, clusters] of (await page.evaluate(readChromiumLayouts, input)).entries()) {
      const width = widths[index];
      const theirs = clusters
        .filter(({ row }, index) => row !== clusters[index - 1]?.row)
        .map(({ start }) => start);
      const layout = layoutParagraph(prepared, { width, align });
      // Chromium gives no box to what has no width, so a line counts from its first cluster that has.
      const ours = layout.lines.map(
        ({ start }) => clusters.find((each) => each.start >= start)?.start,
      );

      result.paragraphs++;
      if (ours.join() !== theirs.join()) {
        const row = [...ours, NaN].findIndex((start, index) => start !== theirs[index]) - 1;
        const [ourLine, theirLine] = [ours, theirs].map((at) => text.slice(at[row], at[row + 1]));
        const before = text.slice(ours[row - 1] ?? 0, ours[row]);
        result.differences.push({ width, before, ours: ourLine, chromium: theirLine });
        continue;
      }
      result.same++;
      for (const cluster of comparesCarets ? clusters : []) {
        result.carets++;
        const error = caretError(layout, cluster);
        if (error > result.worstCaret)
          result.worstAt = text.slice(Math.max(cluster.start - 3, 0), cluster.start + 3);
        result.worstCaret = Math.max(result.worstCaret, error);
      }
    }
  }
  return result;
}

/**
 * Lays out paragraphs here and in Chromium, with the same font files. `code` names a translation of
 * the Universal Declaration, or is a list of paragraphs. With `sharesDictionary`, we find the words
 * of unspaced scripts by Chromium's dictionaries instead of Node's.
 */
export async function compareWithChromium(browser, { fonts, ...comparison }) {
  const files = fonts.map((path) => readFileSync(path));
  const server = createServer((request, response) => {
    const file = files[request.url.slice(1)];
    response.setHeader('content-type', file ? 'font/ttf' : 'text/html');
    response.end(file ?? pageFor(files));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const page = await browser.newPage();
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    await page.evaluate(() =>
      Promise.all(Array.from(globalThis.document.fonts, (font) => font.load())).then(() => {}),
    );
    return await compareText(
      page,
      await loadFont(files, { size: SIZE, language: comparison.options?.language }),
      comparison,
    );
  } finally {
    await page.close();
    server.close();
  }
}
