import { createRequire } from 'node:module';
import { loadFont } from '@layout/font';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { canvasMeasurer, drawToCanvas } from '../src/index.js';
import { dejavu, fontsource } from './fonts.js';
import { set } from './set.js';

const [WIDTH, HEIGHT] = [300, 120];
const newContext = () => createCanvas(WIDTH, HEIGHT).getContext('2d');
const font = await loadFont(dejavu(), { size: 40 });
const file = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf');
GlobalFonts.registerFromPath(file, 'Sample');

/** Each pixel as `rrggbbaa`. */
function draw(layout, options) {
  const context = newContext();
  drawToCanvas(context, layout, options);
  return Buffer.from(context.getImageData(0, 0, WIDTH, HEIGHT).data)
    .toString('hex')
    .match(/.{8}/g);
}

/** The share of inked pixels that only one picture has, whatever their colour. */
function inkDifference(a, b) {
  const alpha = (pixel) => parseInt(pixel.slice(6), 16);
  const differing = a.filter((pixel, at) => Math.abs(alpha(pixel) - alpha(b[at])) > 160);
  return differing.length / a.filter(alpha).length;
}

test('paints colour, background and lines, and a colour that does not parse is black', () => {
  const look = { color: 'no colour', background: 'yellow', underline: 'red', strike: 'blue' };
  const colours = [...new Set(draw(set('Hi', { measurer: font }), { paint: () => look }))];
  expect(colours).toEqual(expect.arrayContaining(['000000ff', 'ffff00ff', 'ff0000ff', '0000ffff']));
});

test('some lines are drawn from the top', () => {
  const layout = set('one\ntwo', { measurer: font });
  const alone = draw(set('two', { measurer: font }));
  expect(inkDifference(alone, draw(layout, { lines: layout.lines.slice(1) }))).toBe(0);
});

test('a COLR emoji has its own colours', async () => {
  const measurer = await loadFont(fontsource('noto-color-emoji', 'emoji'), { size: 40 });
  const layout = set('🍎', { measurer });
  expect(draw(layout).some((pixel) => /^[d-f].[0-5].[0-5].ff/.test(pixel))).toBe(true);
});

test("a canvas's Arabic stays joined across a change of colour", () => {
  const measurer = canvasMeasurer(newContext(), '40px Sample');
  const spans = [{ start: 2, end: 4, style: { color: 'red' } }];
  const coloured = draw(set('مستقبل', { measurer, spans }), { paint: (style) => style });
  expect(coloured).toContain('ff0000ff');
  expect(inkDifference(draw(set('مستقبل', { measurer })), coloured)).toBeLessThan(0.02);
});

test("leaves the context's settings as they were", () => {
  const context = newContext();
  Object.assign(context, { font: '9px Sample', textAlign: 'center', globalAlpha: 0.2 });
  const settings = () => [context.font, context.textAlign, context.globalAlpha];
  const before = settings();
  drawToCanvas(context, set('text', { measurer: canvasMeasurer(newContext(), '40px Sample') }));
  expect(settings()).toEqual(before);
});

test('refuses what it cannot draw on, or with', () => {
  expect(() => drawToCanvas({}, set('a', { measurer: font }))).toThrow('2D context');
  expect(() => draw(set('a'))).toThrow('loadFont or canvasMeasurer');
});

test('the colour none is transparent', () => {
  const layout = set('ab', { measurer: font });
  const paint = () => ({ background: 'none', underline: 'None' });
  expect(draw(layout, { paint })).toEqual(draw(layout));
  expect(new Set(draw(layout, { paint: () => ({ color: 'none' }) }))).toEqual(
    new Set(['00000000']),
  );
});

test('skipInk leaves gaps in an underline at descenders, and nowhere else', () => {
  const underlined = (text, skipInk) => {
    const layout = set(text, { measurer: font });
    const ink = draw(layout);
    const line = draw(layout, { paint: () => ({ color: 'none', underline: 'red', skipInk }) });
    const isInked = (pixel) => !pixel.endsWith('00');
    return {
      size: line.filter(isInked).length,
      crossed: line.filter((pixel, at) => isInked(pixel) && isInked(ink[at])).length,
    };
  };
  expect(underlined('mamma', true)).toEqual(underlined('mamma', false));
  const [skipping, whole] = [true, false].map((skipInk) => underlined('map (gym) j', skipInk));
  expect([skipping.crossed, whole.crossed > 50]).toEqual([0, true]);
  expect(skipping.size).toBeGreaterThan(whole.size / 2);
});

test('a rounded background leaves its corners empty', () => {
  const layout = set('  ab', { measurer: font });
  const [square, round] = [0, 12].map((radius) =>
    draw(layout, { paint: () => ({ background: 'red', radius }) }),
  );
  const at = (x, y) => [square, round].map((pixels) => pixels[y * WIDTH + x]);
  expect([at(1, 1), at(1, 20)]).toEqual([
    ['ff0000ff', '00000000'],
    ['ff0000ff', 'ff0000ff'],
  ]);
});
