// The three drawers, each rasterized by another engine, beside Chromium's own text.
import { loadFont } from '@layout/font';
import { drawToCanvas, loadGlyphImages, toSvg } from '@layout/paragraph';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { afterAll, expect, test } from 'vitest';
import { launchChromium } from '../../../../apps/playground/test/browser.js';
import { drawToPdf } from '../../dist/index.js';
import { COLR_EMOJI, INTER, set, writePdf } from '../write-pdf.js';
import { amiri, CJK, GARAMOND, noto, PNG_EMOJI, runOn } from './debian.js';

const [WIDTH, HEIGHT, SIZE, LEFT, BASELINE] = [560, 100, 32, 20, 60];
/** Pictures are made this much larger and then averaged, to even out each engine's anti-aliasing. */
const ZOOM = 4;
/** A pixel differs if one of its channels does by more than this, of 255. */
const MAX_CHANNEL_ERROR = 64;
/** The share of inked pixels that may differ. Chromium rounds its lines under and through text. */
const TOLERANCE = { drawers: 0.01, chromium: 0.03, chromiumWithLines: 0.08 };

const browser = await launchChromium();
afterAll(() => browser.close());

async function pixelsOf(png) {
  const context = createCanvas(WIDTH * ZOOM, HEIGHT * ZOOM).getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, WIDTH * ZOOM, HEIGHT * ZOOM);
  context.drawImage(await loadImage(png), 0, 0);
  const { data } = context.getImageData(0, 0, WIDTH * ZOOM, HEIGHT * ZOOM);
  const means = new Float32Array(WIDTH * HEIGHT * 4);
  for (let at = 0; at < data.length; at++) {
    const [x, y] = [(at >> 2) % (WIDTH * ZOOM), (at >> 2) / (WIDTH * ZOOM)];
    means[4 * (Math.floor(y / ZOOM) * WIDTH + Math.floor(x / ZOOM)) + (at & 3)] +=
      data[at] / ZOOM ** 2;
  }
  return means;
}

function difference(a, b) {
  let [inked, differing] = [0, 0];
  for (let pixel = 0; pixel < a.length; pixel += 4) {
    const channels = [pixel, pixel + 1, pixel + 2];
    if (channels.some((at) => Math.min(a[at], b[at]) < 250)) inked++;
    if (channels.some((at) => Math.abs(a[at] - b[at]) > MAX_CHANNEL_ERROR)) differing++;
  }
  return differing / inked;
}

const DRAWERS = {
  async canvas(layout, options) {
    const canvas = createCanvas(WIDTH * ZOOM, HEIGHT * ZOOM);
    const context = canvas.getContext('2d');
    context.scale(ZOOM, ZOOM);
    drawToCanvas(context, layout, { ...options, images: await loadGlyphImages(layout, loadImage) });
    return canvas.encode('png');
  },
  svg(layout, options) {
    const fragment = toSvg(layout, { ...options, fragment: true });
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">${fragment}</svg>`;
    return runOn(svg, `rsvg-convert --zoom ${ZOOM} input`);
  },
  async pdf(layout, options) {
    const size = [WIDTH, HEIGHT];
    const pdf = await writePdf((document) => drawToPdf(document, layout, options), { size });
    return runOn(pdf, `pdftoppm -png -r ${72 * ZOOM} input`);
  },
};

async function drawInChromium(parts, files, { letterSpacing = 0, variations, italic }) {
  const viewport = { width: WIDTH, height: HEIGHT };
  const page = await browser.newPage({ viewport, deviceScaleFactor: ZOOM });
  const spans = parts.map(
    ([text, { color = 'black', background = 'none', underline, strike } = {}]) => {
      const line = underline ? 'underline' : strike ? 'line-through' : 'none';
      return `<span style="color: ${color}; background: ${background}; text-decoration-line: ${line}">${text}</span>`;
    },
  );
  const faces = files.map(
    (file, index) =>
      `@font-face { font-family: f${index}; src: url(data:;base64,${file.toString('base64')}) }`,
  );
  // The empty block stands on the baseline, and so sets its height.
  await page.setContent(`<!doctype html><style>${faces.join('')}
    body { margin: 0 ${LEFT}px; font: ${italic ? 'italic' : ''} ${SIZE}px/0 f0, f1; letter-spacing: ${letterSpacing}px;
      font-variation-settings: 'wght' ${variations?.wght ?? 400}; text-rendering: geometricPrecision }
    span { text-decoration-thickness: from-font; text-underline-position: from-font; text-decoration-skip-ink: none }
    </style><div style="display: inline-block; height: ${BASELINE}px"></div>${spans.join('')}`);
  await page.evaluate('document.fonts.ready.then(() => {})');
  const png = await page.screenshot();
  await page.close();
  return png;
}

const RED = { color: 'crimson' };
const STYLED = [
  ['Efficient ', RED],
  ['AVATAR', { background: 'gold' }],
  [' type', { underline: true, color: 'rgb(0 0 200 / 70%)' }],
  [' été', { strike: true }],
];

test.each([
  ['styled Latin', STYLED, [noto('Serif')]],
  ['letter-spaced CFF', [['Efficient Théâtre', RED]], [GARAMOND], { letterSpacing: 3 }],
  ['a variable WOFF2', [['Heavy type, 1234']], [INTER], { variations: { wght: 850 } }],
  ['a slanted upright', [['Efficient Théâtre']], [noto('Serif')], { italic: true }],
  ['Arabic', [['السَّلام عل'], ['يكم ورحمة', RED]], [noto('NaskhArabic')]],
  ['Devanagari', [['हिन्दी में '], ['संयुक्त पंक्ति', RED]], [noto('SansDevanagari')]],
  ['a collection', [['日本語の文章では']], [CJK]],
  ['PNG emoji', [['Go😀🎉👍🏽🇧🇷']], [noto('Sans'), PNG_EMOJI]],
  ['COLR version 1', [['Go😀🎉👍🏽🚀']], [noto('Sans'), COLR_EMOJI]],
  ['COLR version 0', [['بِسْمِ ٱللَّهِ ٱلرَّحْمَٰنِ', { color: 'navy' }]], [amiri('QuranColored')]],
])('%s', async (name, parts, files, settings = {}) => {
  let end = 0;
  const spans = parts.map(([text, style]) => ({ start: end, end: (end += text.length), style }));
  const { variations, italic } = settings;
  const font = await loadFont(files, { size: SIZE, variations, italic });
  const text = parts.map(([part]) => part).join('');
  const layout = set(text, font, { ...settings, spans, width: WIDTH, direction: 'ltr' });
  const options = { x: LEFT, y: BASELINE - layout.lines[0].baseline, paint: (style) => style };

  const pictures = [];
  for (const draw of Object.values(DRAWERS))
    pictures.push(await pixelsOf(await draw(layout, options)));
  const chromium = await pixelsOf(await drawInChromium(parts, files, settings));
  const apart = Math.max(
    ...pictures.map((each, index) => difference(each, pictures.at(index - 1))),
  );
  const fromChromium = Math.max(...pictures.map((each) => difference(each, chromium)));
  const percent = (share) => `${(100 * share).toFixed(1)}%`;
  console.log(
    `${name}: drawers differ by ${percent(apart)}, from Chromium by ${percent(fromChromium)}`,
  );
  expect(apart).toBeLessThanOrEqual(TOLERANCE.drawers);
  const tolerance = parts === STYLED ? TOLERANCE.chromiumWithLines : TOLERANCE.chromium;
  expect(fromChromium).toBeLessThanOrEqual(tolerance);

  // The tolerance is tight enough to notice one pixel.
  const moved = await pixelsOf(await DRAWERS.canvas(layout, { ...options, x: LEFT + 1 }));
  expect(difference(moved, pictures[0])).toBeGreaterThan(tolerance);
});
