import { createRequire } from 'node:module';
import { loadFont } from '@layout/font';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { clockwise } from '../src/draw/contours.js';
import { splitOpacity } from '../src/draw/opacity.js';
import { bounds, canvasMeasurer, displayList, drawToCanvas, toSvg } from '../src/index.js';
import { dejavu, fontsource } from './fonts.js';
import { set } from './set.js';

const [WIDTH, HEIGHT] = [320, 160];
const newContext = () => createCanvas(WIDTH, HEIGHT).getContext('2d');
const files = [fontsource('amiri', 'arabic'), dejavu(), fontsource('noto-color-emoji', 'emoji')];
const font = await loadFont(files, { size: 60 });
const file = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf');
GlobalFonts.registerFromPath(file, 'Sample');
const MEASURERS = [
  ['a font', await loadFont(dejavu(), { size: 60 })],
  ["a canvas's font", canvasMeasurer(newContext(), '60px Sample')],
];

/** Each pixel as `[red, green, blue, alpha]`. `look` may be a function of the context. */
function draw(layout, look, setUp) {
  const context = newContext();
  setUp?.(context);
  const given = typeof look === 'function' ? look(context) : look;
  drawToCanvas(context, layout, { x: 20, y: 20, paint: (style) => ({ ...given, ...style }) });
  const { data } = context.getImageData(0, 0, WIDTH, HEIGHT);
  return Array.from({ length: WIDTH * HEIGHT }, (_, at) => [...data.slice(4 * at, 4 * at + 4)]);
}

const darkest = (pixels) => pixels.reduce((most, pixel) => Math.max(most, pixel[3]), 0);
const differing = (one, other, by) =>
  one.filter((pixel, at) => Math.abs(pixel[3] - other[at][3]) > by).length;
const stroke = { color: 'blue', width: 8 };
const shadow = { color: 'red', x: 5, y: 7 };

test('backgrounds come first, then all shadows, all strokes and all fills', () => {
  const spans = [{ start: 1, end: 2, style: { color: 'gold' } }];
  const paint = (style) => ({ background: 'grey', stroke: { ...stroke }, shadow, ...style });
  const items = [...displayList(set('ab\nc', { measurer: font, spans }), { paint })];
  expect(
    items
      .map(({ kind }) => kind)
      .join(' ')
      .replace(/(rect )+/, 'rects '),
  ).toBe('rects shadow shadow stroke stroke glyphs glyphs glyphs');
});

describe('a run is one shape', () => {
  const layout = set('مرحبا بكم', { measurer: font });
  const half = 'rgb(0 0 0 / 50%)';
  test.each([
    ['a translucent colour', { color: half }],
    ['globalAlpha', {}, (context) => (context.globalAlpha = 0.5)],
    ['a translucent stroke', { color: 'none', stroke: { color: half, width: 8 } }],
    [
      'the shadow of underlined text and its stroke',
      {
        color: 'none',
        underline: true,
        stroke: { color: 'none', width: 8 },
        shadow: { color: half },
      },
    ],
  ])('under %s', (_, look, setUp) => {
    expect(Math.abs(darkest(draw(layout, look, setUp)) - 128)).toBeLessThanOrEqual(1);
  });

  test("under the context's own shadow", () => {
    const own = { shadowColor: 'red', shadowOffsetX: -6, shadowOffsetY: 2 };
    const shadowed = draw(layout, {}, (context) => Object.assign(context, own));
    const covered = draw(layout).filter((pixel, at) => pixel[3] === 255 && shadowed[at][0] > 0);
    expect(covered).toEqual([]);
  });

  test('in SVG, which fades it as a whole', () => {
    const svg = toSvg(layout, { color: half });
    expect(svg).toContain('<g fill="rgb(0 0 0)" opacity="0.5"');
  });

  test('whichever way its contours are wound', () => {
    const polygon = (...points) => [
      ...[...points, points[0]].map((values, at) => ({ type: at ? 'L' : 'M', values })),
      { type: 'Z', values: [] },
    ];
    const right = (x, size) => polygon([x, x], [x, x + size], [x + size, x + size], [x + size, x]);
    const left = (x, size) => polygon([x, x], [x + size, x], [x + size, x + size], [x, x + size]);
    const ring = [...right(0, 10), ...left(2, 6)];
    const mirrored = [...left(20, 10), ...right(22, 6)];
    expect(clockwise([...ring, ...mirrored])).toEqual([...ring, ...right(20, 10), ...left(22, 6)]);
  });
});

test.each([
  ['#f008', '#f00', 136 / 255],
  ['#FF000033', '#FF0000', 0.2],
  ['rgba(1, 2, 3, .5)', 'rgb(1, 2, 3)', 0.5],
  ['oklch(70% 0.1 20 / 25%)', 'oklch(70% 0.1 20)', 0.25],
  ['rgb(1, 2, 0)', 'rgb(1, 2, 0)', 1],
  ['var(--ink, 0)', 'var(--ink, 0)', 1],
])('the opacity of %s', (color, ...expected) => expect(splitOpacity(color)).toEqual(expected));

describe.each(MEASURERS)('with %s', (_, measurer) => {
  const layout = set('Ago بك', { measurer, spans: [{ start: 5, end: 6, style: {} }] });

  test('no stroke or shadow covers a letter', () => {
    const painted = draw(layout, { stroke: { ...stroke, width: 30 }, shadow });
    const covered = draw(layout).filter((pixel, at) => pixel[3] === 255 && painted[at][2] > 0);
    expect(covered).toEqual([]);
    expect(painted).toContainEqual([0, 0, 255, 255]);
    expect(painted).toContainEqual([255, 0, 0, 255]);
  });

  test('a shadow has the shape of the text and its stroke', () => {
    const clear = { color: 'none', stroke: { ...stroke, color: 'none' } };
    const moved = draw(layout, { stroke }, (context) => context.translate(shadow.x, shadow.y));
    expect(differing(draw(layout, { ...clear, shadow }), moved, 128)).toBe(0);
  });

  test("a shadow's offset and blur follow the context's transform", () => {
    const look = (by) => ({ color: 'none', shadow: { color: 'red', x: 8 * by, blur: 8 * by } });
    const turn = (context) => context.setTransform(0, 1, -1, 0, 200, 0);
    const large = draw(set('Hi', { measurer }), look(1), turn);
    const small = set('Hi', {
      measurer: measurer.with({ size: 30 }),
      lineHeight: layout.height / 2,
    });
    const zoomed = draw(small, look(0.5), (context) => {
      turn(context);
      context.transform(2, 0, 0, 2, -20, -20);
    });
    expect(darkest(large)).toBeGreaterThan(100);
    expect(darkest(large)).toBeLessThan(230);
    expect(differing(large, zoomed, 32)).toBe(0);
  });

  test('a gradient runs across the whole text', () => {
    const pixels = draw(set('HH\nHH', { measurer }), (context) => {
      const color = context.createLinearGradient(0, 0, 0, HEIGHT);
      color.addColorStop(0, 'red');
      color.addColorStop(1, 'blue');
      return { color, underline: true, stroke: { color, width: 2 } };
    });
    const errors = pixels.flatMap(([, , blue, alpha], at) =>
      alpha === 255 ? Math.abs(blue - (255 * at) / pixels.length) : [],
    );
    expect(errors.length).toBeGreaterThan(1000);
    expect(Math.max(...errors)).toBeLessThan(4);
  });

  test('an SVG grows to hold a stroke and a shadow', () => {
    const paint = () => ({ stroke, shadow: { color: 'red', x: -50, y: 70, blur: 10 } });
    const [x, y, , height] = /viewBox="(.*?)"/.exec(toSvg(layout, { paint }))[1].split(' ');
    const ink = bounds(layout, 'ink');
    expect(Number(x)).toBeCloseTo(ink.x - 4 - 50 - 15);
    expect(Number(y) + Number(height)).toBeCloseTo(ink.y + ink.height + 4 + 70 + 15);
  });
});

test('a colour glyph casts a shadow and gets no stroke, and a background gets neither', () => {
  const layout = set('🍎', { measurer: font });
  expect(draw(layout, { stroke })).toEqual(draw(layout));
  const cast = draw(layout, { background: 'none', shadow: { color: 'blue', x: 100 } });
  const area = (pixels, isIn) => pixels.filter(isIn).length;
  const ratio =
    area(cast, ([red, , blue, alpha]) => !red && blue === 255 && alpha > 127) /
    area(draw(layout), (pixel) => pixel[3] > 127);
  expect(ratio).toBeCloseTo(1, 1);
});

test('only a canvas takes a gradient or a pattern', () => {
  const layout = set('a', { measurer: font });
  const tile = newContext();
  tile.fillStyle = 'lime';
  tile.fillRect(0, 0, WIDTH, HEIGHT);
  const color = tile.createPattern(tile.canvas, 'repeat');
  expect(draw(layout, { color })).toContainEqual([0, 255, 0, 255]);
  for (const look of [{ color }, { background: color }, { stroke: { color, width: 1 } }])
    expect(() => toSvg(layout, { paint: () => look })).toThrow('only drawToCanvas');
});

test.each([
  [{ color: {} }, 'color'],
  [{ stroke: 'red' }, "paint's stroke"],
  [{ stroke: { color: 'red' } }, 'stroke.width'],
  [{ stroke: { width: 1 } }, 'stroke.color'],
  [{ shadow: { color: 'red', x: NaN } }, 'shadow.x'],
  [{ shadow: { color: 'red', blur: -1 } }, 'shadow.blur'],
])('refuses %j', (look, message) => {
  expect(() => draw(set('a', { measurer: font }), look)).toThrow(message);
});

test.each(MEASURERS)('a leader in %s is drawn, and leaves an underline whole', (_, measurer) => {
  const tabStops = [{ at: 250, leader: '.' }];
  const layout = set('a\tb', { measurer, tabStops });
  const plain = set('a\tb', { measurer, tabStops: [{ at: 250 }] });
  expect(differing(draw(layout), draw(plain), 128)).toBeGreaterThan(100);
  const rects = [...displayList(layout, { paint: () => ({ underline: true }) })].filter(
    ({ rect }) => rect,
  );
  expect(rects.map(({ rect }) => rect.width)).toEqual([layout.width]);
});
