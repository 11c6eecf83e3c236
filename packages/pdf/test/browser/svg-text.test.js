// SVG text in Chromium, with installed fonts, beside our outlines of the same files.
import { loadFont } from '@layout/font';
import { toSvg } from '@layout/paragraph';
import { afterAll, expect, test } from 'vitest';
import { launchChromium } from '../../../../apps/playground/test/browser.js';
import { INTER, set } from '../write-pdf.js';
import { amiri, CJK, noto, PNG_EMOJI } from './debian.js';
import { difference, HEIGHT, LEFT, pixelsOf, TOLERANCE, WIDTH, ZOOM } from './pictures.js';

const browser = await launchChromium();
afterAll(() => browser.close());
const viewport = { width: WIDTH, height: HEIGHT };
const page = await browser.newPage({ viewport, deviceScaleFactor: ZOOM });
const WEB_FONT = `@font-face { font-family: Inter; font-weight: 100 900; src: url(data:;base64,${INTER.toString('base64')}) }`;

/** The page is right-to-left, which must not reach the picture. */
async function show(layout, options) {
  const fragment = toSvg(layout, { x: LEFT, paint: (style) => style, fragment: true, ...options });
  await page.setContent(`<!doctype html><style>${WEB_FONT}</style><body dir="rtl" style="margin: 0">
    <svg width="${WIDTH}" height="${HEIGHT}" style="display: block">${fragment}</svg>`);
  await page.evaluate('document.fonts.ready.then(() => {})');
  return pixelsOf(await page.screenshot());
}

const selectAll = () =>
  page.evaluate(
    `getSelection().selectAllChildren(document.querySelector('svg')), String(getSelection())`,
  );

const MIXED = [noto('Sans'), noto('NaskhArabic'), noto('SansHebrew')];
const span = (start, end, more) => ({ spans: [{ start, end, ...more }] });
const red = (start, end) => span(start, end, { style: { color: 'crimson' } });
const OUTLINED = {
  color: 'gold',
  stroke: { color: 'navy', width: 3 },
  shadow: { color: 'rgb(200 0 0 / 60%)', x: 3, y: 3, blur: 2 },
};

test.each([
  ['Latin', 'Efficient AVATAR <b> & "type"', [noto('Serif')], red(10, 16)],
  ['kept spaces', '  one   two', [noto('Serif')], { whitespace: 'preserve' }],
  ['a raised span', 'E = mc2 at rest', MIXED, span(6, 7, { baselineShift: 9, font: { size: 18 } })],
  ['a variable web font', 'Heavy type, 1234', [INTER], span(0, 5, { font: { weight: 850 } })],
  ['letter spacing', 'office שלום مرحبا بكم', MIXED, { letterSpacing: 4, wordSpacing: 6 }],
  ['Arabic, coloured inside a word', 'السَّلام عليكم ورحمة الله', [amiri('-Regular')], red(11, 14)],
  ['right-to-left in left-to-right', 'He said (שלום, 12 עולם!) twice', MIXED],
  ['left-to-right in right-to-left', 'قال (hello, world!) ١٢ مرة و 3.5%', MIXED],
  ['justified Hebrew', 'כל בני אדם נולדו בני חורין', MIXED, { alignLast: 'justify' }],
  ['kashida', 'يكتب الخطاط سطرا مستقيما حتى نهاية', MIXED, { alignLast: 'justify', kashida: true }],
  ['ruby', '東京の空', [CJK], span(0, 2, { ruby: 'とうきょう' })],
  ['an override', 'a \u202eevil text\u202c b', MIXED],
  ['Devanagari', 'हिन्दी में संयुक्त पंक्ति', [noto('SansDevanagari')]],
  ['Japanese', '「日本語」、（文章）では。', [CJK]],
  ['emoji', 'Go😀 שלום 👍🏽', [...MIXED, PNG_EMOJI]],
  ['a stroke and a shadow', 'Say مرحبا بكم now', MIXED, span(0, 17, { style: OUTLINED })],
])('%s', async (name, text, files, options = {}) => {
  const layout = set(text, await loadFont(files, { size: 30 }), {
    width: WIDTH - 2 * LEFT,
    ...options,
  });
  const outlines = await show(layout);
  const apart = difference(outlines, await show(layout, { text: true }));
  console.log(`${name}: text differs from outlines by ${(100 * apart).toFixed(1)}%`);
  expect(apart).toBeLessThanOrEqual(TOLERANCE.drawers);
  // A joiner keeps the forms of the letters on each side of a kashida.
  expect((await selectAll()).trimEnd().replaceAll('\u200d', '')).toBe(
    text.replace(/[\u202c\u202e]/g, ''),
  );

  // The tolerance is tight enough to notice one pixel.
  const moved = await show(layout, { text: true, x: LEFT + 1 });
  expect(difference(outlines, moved)).toBeGreaterThan(TOLERANCE.drawers);
});

test.each(['start', 'middle', 'end'])(
  'Arabic keeps its joins beside an ellipsis at the %s',
  async (ellipsisAt) => {
    const font = await loadFont(MIXED, { size: 30 });
    const layout = set('فسيكفيكهمسنستقبلهمجميعنا', font, { width: 170, maxLines: 1, ellipsisAt });
    expect(difference(await show(layout), await show(layout, { text: true }))).toBeLessThanOrEqual(
      TOLERANCE.drawers,
    );
  },
);
