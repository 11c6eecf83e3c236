// Vertical text beside Chromium's, and as four PDF readers copy it.
import { udhrParagraphs } from '@layout/fixtures';
import { loadFont } from '@layout/font';
import { toSvg } from '@layout/paragraph';
import { afterAll, expect, test } from 'vitest';
import { launchChromium } from '../../../../apps/playground/test/browser.js';
import { writeText } from '../../dist/index.js';
import { set, writePdf } from '../write-pdf.js';
import { CJK, noto, PNG_EMOJI } from './debian.js';
import { difference, DRAWERS, pixelsOf, TOLERANCE, ZOOM } from './pictures.js';
import { READERS } from './readers.js';

const PICTURE = [240, 330];
/** Chromium rounds a font's ascent and descent, which moves sideways text. At this size they are nearly whole. */
const [SIZE, LINE_HEIGHT, MARGIN] = [31, 51, 10];
const VERTICAL = { writingMode: 'vertical-rl', lineHeight: LINE_HEIGHT, punctuation: 'trim' };
const measurer = await loadFont([CJK, PNG_EMOJI], { size: SIZE, language: 'ja' });

const browser = await launchChromium();
afterAll(() => browser.close());
const viewport = { width: PICTURE[0], height: PICTURE[1] };
const page = await browser.newPage({ viewport, deviceScaleFactor: ZOOM });

const show = (body) =>
  page.setContent(`<!doctype html><html lang="ja"><style>
    body { margin: 0 }
    p { margin: ${MARGIN}px; writing-mode: vertical-rl; font: ${SIZE}px/${LINE_HEIGHT}px 'Noto Sans CJK JP';
      line-break: strict; overflow-wrap: break-word; text-rendering: geometricPrecision; text-autospace: no-autospace }
  </style>${body}`);
const screenshot = async () => pixelsOf(await page.screenshot(), PICTURE);

/** Runs in the page. */
function readLineStarts({ text, length }) {
  const { document } = globalThis;
  const paragraph = Object.assign(document.querySelector('p'), { textContent: text });
  paragraph.style.height = `${length}px`;
  const range = document.createRange();
  const starts = [];
  for (let offset = 0, left = Infinity; offset < text.length; offset++) {
    if (text[offset] === ' ') continue;
    range.setStart(paragraph.firstChild, offset);
    range.setEnd(paragraph.firstChild, offset + 1);
    const rect = [...range.getClientRects()].at(-1);
    if (rect.left < left - 1) starts.push(offset);
    left = Math.min(left, rect.left);
  }
  return starts;
}

/** The Japanese Declaration, with words of the English one after each の. */
function withLatinWords() {
  const words = udhrParagraphs('eng')
    .join(' ')
    .match(/[A-Za-z]{4,} [a-z]+/g);
  let next = 0;
  return udhrParagraphs('jpn').map((text) =>
    text.replace(/の/g, () => `の${words[next++ % words.length]}`),
  );
}

test.each([210, 333, 640])("lines of %i px start where Chromium's do", async (length) => {
  await show('<p>');
  const texts = withLatinWords();
  const differing = [];
  for (const text of texts) {
    const { lines } = set(text, measurer, { ...VERTICAL, width: length });
    const theirs = await page.evaluate(readLineStarts, { text, length });
    if (lines.map(({ start }) => start).join() !== theirs.join()) differing.push(text);
  }
  console.log(`${length} px: ${texts.length - differing.length} of ${texts.length}`);
  expect(1 - differing.length / texts.length, differing.join('\n')).toBeGreaterThanOrEqual(0.98);
});

async function drawnByAll(layout, options) {
  const pictures = [];
  for (const draw of Object.values(DRAWERS))
    pictures.push(await pixelsOf(await draw(layout, options, PICTURE), PICTURE));
  const apart = Math.max(...pictures.map((each, at) => difference(each, pictures.at(at - 1))));
  expect(apart).toBeLessThanOrEqual(TOLERANCE.drawers);
  return pictures;
}

/** Rasterizers move a baseline to a whole pixel, each in its own way. So that of sideways text is on one. */
const { baseline } = set('A', measurer, VERTICAL).lines[0];
const place = { x: MARGIN + baseline - Math.round(baseline), y: MARGIN, paint: (style) => style };

test.each([
  '「コーヒーは、ちょっと」と言った。（笑）',
  '今日はAVATAR Typeを2026年に見た、と思う。',
])('%s looks as in Chromium', async (text) => {
  const layout = set(text, measurer, { ...VERTICAL, width: 310 });
  const pictures = await drawnByAll(layout, place);
  await show(`<p style="height: 310px">${text}`);
  const chromium = await screenshot();
  const apart = Math.max(...pictures.map((each) => difference(each, chromium)));
  console.log(`${text} differs from Chromium by ${(100 * apart).toFixed(1)}%`);
  expect(apart).toBeLessThanOrEqual(TOLERANCE.chromium);

  // The tolerance is tight enough to notice one pixel.
  const moved = await DRAWERS.canvas(layout, { ...place, x: MARGIN + 1 }, PICTURE);
  expect(difference(await pixelsOf(moved, PICTURE), chromium)).toBeGreaterThan(TOLERANCE.chromium);
});

const STORY = '東京の空は😀、「Blue sky」より青い。昨日もそうだった。';
const SPANS = [
  { start: 0, end: 2, ruby: 'とうきょう', style: { color: 'crimson' } },
  { start: 3, end: 4, ruby: 'sora', font: { size: 62 } },
  { start: 9, end: 17, style: { underline: true, background: 'gold' } },
  { start: 20, end: 22, font: { italic: true }, style: { strike: true } },
];

test('ruby, sizes, a slant, emoji and decoration look alike in each drawer', async () => {
  await drawnByAll(set(STORY, measurer, { ...VERTICAL, spans: SPANS, width: 310 }), place);
});

test('SVG text looks as the outlines do, and is copied without its ruby', async () => {
  const spans = SPANS.slice(0, 3);
  const layout = set(STORY, measurer, { ...VERTICAL, spans, width: 310 });
  const pictures = [];
  for (const text of [false, true]) {
    const fragment = toSvg(layout, { ...place, text, fragment: true });
    await show(`<svg width="${PICTURE[0]}" height="${PICTURE[1]}">${fragment}</svg>`);
    pictures.push(await screenshot());
  }
  expect(difference(...pictures)).toBeLessThanOrEqual(TOLERANCE.drawers);
  const copied = await page.evaluate(
    `getSelection().selectAllChildren(document.querySelector('svg')), String(getSelection())`,
  );
  expect(copied.replace(/\s/g, '')).toBe(STORY.replace(/\s/g, ''));
});

test.each(Object.keys(READERS))('%s copies pages in order, and without ruby', async (reader) => {
  const text = withLatinWords().join('\n');
  const spans = Array.from(text.matchAll(/権利/g), ({ index }) => ({
    start: index,
    end: index + 2,
    ruby: 'けんり',
  }));
  const options = {
    measurer: await loadFont([noto('Serif'), CJK], { size: 11 }),
    spans,
    writingMode: 'vertical-rl',
    lineSpacing: 1.8,
    align: 'justify',
  };
  const pdf = await writePdf((document) => writeText(document, text, options), { tagged: true });
  expect((await READERS[reader](pdf)).replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
});
