// Inter's twelve files in one font, beside Chromium with the style sheets that Fontsource ships.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { udhrParagraphs } from '@layout/fixtures';
import { loadFont } from '@layout/font';
import { layoutParagraph, prepareParagraph } from '@layout/paragraph';
import { afterAll, expect, test } from 'vitest';
import { launchChromium } from './browser.js';

const { resolve } = createRequire(import.meta.url);
const read = (path) => readFileSync(resolve(`@fontsource/inter/${path}`));
const SUBSETS = ['cyrillic', 'latin-ext', 'latin'];
const [SIZE, LINE_HEIGHT] = [16, 40];

const rules = ['400', '400-italic', '700', '700-italic']
  .flatMap((sheet) => String(read(`${sheet}.css`)).match(/@font-face[^}]+}/g))
  .map((rule) => ({ rule, path: /files\/[\w-]+\.woff2/.exec(rule)[0] }))
  .filter(({ path }) => SUBSETS.includes(/inter-(.+)-\d/.exec(path)[1]));
const styleSheet = rules.map(({ rule, path }) =>
  rule.replace(/src:[^;]+/, `src: url(data:;base64,${read(path).toString('base64')})`),
);

const browser = await launchChromium();
afterAll(() => browser.close());

/** Runs in the page: where each line starts, and how wide it is. */
function readLines({ parts, width, lineHeight }) {
  const { document } = globalThis;
  const element = document.querySelector('p');
  element.style.width = `${width}px`;
  element.replaceChildren();
  for (const { text, font } of parts) {
    const span = element.appendChild(document.createElement('span'));
    span.textContent = text;
    Object.assign(span.style, {
      fontWeight: font.weight,
      fontStyle: font.italic ? 'italic' : 'normal',
    });
  }
  const range = document.createRange();
  const lines = [];
  parts.forEach(({ text, start }, index) => {
    for (const { index: offset } of text.matchAll(/\S/g)) {
      range.setStart(element.children[index].firstChild, offset);
      range.setEnd(element.children[index].firstChild, offset + 1);
      const { top, height, left, right } = [...range.getClientRects()].at(-1);
      const line = (lines[Math.floor((top + height / 2) / lineHeight)] ??= {
        start: start + offset,
        left,
      });
      line.width = right - line.left;
    }
  });
  return lines;
}

/** The second and third quarters are bold, and the third and fourth italic. */
function partsOf(text) {
  const edges = [0, 1, 2, 3].map((quarter) =>
    Math.max(0, text.lastIndexOf(' ', (quarter * text.length) / 4)),
  );
  return edges.map((start, index) => {
    const end = edges[index + 1] ?? text.length;
    const font = { weight: index === 1 || index === 2 ? 700 : 400, italic: index > 1 };
    return { start, end, text: text.slice(start, end), font };
  });
}

test.each(['eng', 'pol', 'rus'])(
  "bold and italic spans have Chromium's lines in %s",
  async (code) => {
    expect(rules).toHaveLength(12);
    const measurer = await loadFont(
      rules.map(({ path }) => read(path)),
      { size: SIZE, weight: 400 },
    );
    const page = await browser.newPage();
    // Chromium leaves a line's last letter kerned with the space after it, unless the line is aligned
    // to the right and that space ends no span.
    await page.setContent(`<!doctype html><style>${styleSheet.join('')}
    body, p { margin: 0; font: ${SIZE}px/${LINE_HEIGHT}px Inter; text-rendering: geometricPrecision; text-align: right }</style><p></p>`);
    await page.evaluate(
      'Promise.all([...document.fonts].map((font) => font.load())).then(() => {})',
    );

    // Chromium would take U+2010 from a font of the system's.
    for (const text of udhrParagraphs(code).filter(
      (each) => each.length > 100 && !each.includes('\u2010'),
    )) {
      const parts = partsOf(text);
      // Each property has a span of its own, so that bold and italic overlap.
      const spans = parts.flatMap(({ start, end, font }) =>
        Object.entries(font).map(([name, value]) => ({ start, end, font: { [name]: value } })),
      );
      const prepared = prepareParagraph(text, { measurer, spans });
      for (const width of [240, 420]) {
        const theirs = await page.evaluate(readLines, { parts, width, lineHeight: LINE_HEIGHT });
        const { lines } = layoutParagraph(prepared, { width });
        expect
          .soft(
            lines.map(({ start }) => start),
            text,
          )
          .toEqual(theirs.map(({ start }) => start));
        const errors = lines.map((line, index) => Math.abs(line.width - theirs[index]?.width));
        expect.soft(Math.max(...errors), text).toBeLessThan(0.1);
      }
    }
  },
);
