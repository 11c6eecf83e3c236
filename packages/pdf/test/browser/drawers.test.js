// The three drawers, each rasterized by another engine, beside Chromium's own text.
import { loadFont } from '@layout/font';
import { afterAll, expect, test } from 'vitest';
import { launchChromium } from '../../../../apps/playground/test/browser.js';
import { COLR_EMOJI, INTER, set } from '../write-pdf.js';
import { amiri, CJK, GARAMOND, noto, PNG_EMOJI } from './debian.js';
import {
  BASELINE,
  difference,
  DRAWERS,
  HEIGHT,
  LEFT,
  pixelsOf,
  SIZE,
  TOLERANCE,
  WIDTH,
  ZOOM,
} from './pictures.js';

const browser = await launchChromium();
afterAll(() => browser.close());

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

const OUTLINED = { color: 'gold', stroke: { color: 'navy', width: 3 } };

test.each([
  ['a stroke', { ...OUTLINED, underline: true }],
  ['a translucent stroke', { color: 'white', stroke: { color: 'rgb(0 0 200 / 50%)', width: 6 } }],
  ['a shadow of both', { ...OUTLINED, shadow: { color: 'rgb(200 0 0 / 60%)', x: 4, y: 5 } }],
])('%s looks alike in each drawer', async (_, style) => {
  const font = await loadFont([noto('Serif'), noto('NaskhArabic')], { size: SIZE });
  const layout = set('Efficient مرحبا بكم type', font, { width: WIDTH });
  const y = BASELINE - layout.lines[0].baseline;
  const pictures = [];
  for (const draw of Object.values(DRAWERS))
    pictures.push(await pixelsOf(await draw(layout, { x: LEFT, y, paint: () => style })));
  for (const [index, each] of pictures.entries())
    expect(difference(each, pictures.at(index - 1))).toBeLessThanOrEqual(TOLERANCE.drawers);
});
