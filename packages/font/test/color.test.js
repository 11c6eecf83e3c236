// The tables here are written byte by byte. Glyph 1 is the letter A, a triangle from 100 to 500 across.
import { readTableDirectory } from '@layout/core';
import { describe, expect, test } from 'vitest';
import { loadFont } from '../src/index.js';
import { sfnt, triangleOtf, words } from './fonts.js';

const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const longs = (...values) => words(...values.flatMap((value) => [value >>> 16, value & 0xffff]));
const offset = (value) => longs(value).subarray(1);
const ONE = 2 ** 14;
/** Red, and then blue. */
const CPAL = join(words(0, 2, 1, 2), longs(14), words(0), [0, 0, 255, 255, 255, 0, 0, 255]);

async function faceWith(added, options) {
  const own = [...readTableDirectory(triangleOtf())].map(([tag, { data }]) => [tag, data]);
  const tables = [...own, ...Object.entries(added)].sort(([a], [b]) => (a < b ? -1 : 1));
  const font = await loadFont(sfnt('OTTO', Object.fromEntries(tables)), options);
  return font.shaping.shaper.shape('A', { start: 0, end: 1 }, 'ltr', false).glyphs(0, 1)[0].face;
}

const solid = (entry, alpha = 1) => join([2], words(entry, alpha * ONE));
const triangle = (paint) => join([10], offset(6), words(1), paint);
const moved = (x, paint) => join([14], offset(8), words(x, 0), paint);
const composite = (mode, source, backdrop) =>
  join([32], offset(8), [mode], offset(8 + source.length), source, backdrop);
const redToBlue = (extend, from, to) =>
  join([extend], words(2, from * ONE, 0, ONE, to * ONE, 1, ONE / 2));
const linear = (line) => join([4], offset(16), words(100, 0, 200, 0, 100, 50), line);

function colr(paint, { clipBox, store = [] } = {}) {
  const glyphs = join(longs(1), words(1), longs(10), paint);
  const clips = clipBox ? join([1], longs(1), words(1, 1), offset(12), [1], words(...clipBox)) : [];
  const end = 34 + glyphs.length;
  const lists = longs(34, 0, clipBox ? end : 0, 0, store.length && end + clips.length);
  return join(words(1, 0, 0, 0, 0, 0, 0), lists, glyphs, clips, store);
}

const artOf = async (...args) => (await faceWith({ COLR: colr(...args), CPAL })).colorArt(1);
const startOf = (outline) => outline[0].values;

describe('COLR', () => {
  test("version 0 has the palette's colours, and the text's", async () => {
    const COLR = join(words(0, 1), longs(14, 20), words(2, 1, 0, 2, 1, 1, 1, 0xffff));
    const layers = (await faceWith({ COLR, CPAL })).layers(1);
    expect(layers.map(({ color }) => color)).toEqual(['#0000ff', undefined]);
  });

  test('a gradient keeps its stops, and is its average among the flat layers', async () => {
    const face = await faceWith({ COLR: colr(triangle(linear(redToBlue(0, -1, 1)))), CPAL });
    expect(face.colorArt(1)[0].gradient).toMatchObject({
      from: { x: 0, y: 0 },
      to: { x: 200, y: 0 },
      stops: [
        { offset: 0, color: '#ff0000', opacity: 1 },
        { offset: 1, color: '#0000ff', opacity: 0.5 },
      ],
    });
    expect(face.layers(1)).toEqual([{ outline: face.outline(1), color: '#aa0055', opacity: 0.75 }]);
  });

  test('a repeated gradient covers its shape', async () => {
    const [{ gradient }] = await artOf(triangle(linear(redToBlue(1, 0, 1))));
    expect(gradient.to.x).toBeGreaterThanOrEqual(500);
    expect(gradient.stops).toHaveLength((2 * (gradient.to.x - gradient.from.x)) / 100);
  });

  test('clips nest', async () => {
    const [{ clip, parts }] = await artOf(triangle(moved(50, triangle(solid(0)))));
    expect([startOf(clip)[0], startOf(parts[0].outline)[0]]).toEqual([100, 150]);
  });

  test('a clip box cuts what passes it', async () => {
    const [cut] = await artOf(triangle(solid(0)), { clipBox: [200, 10, 600, 700] });
    const [whole] = await artOf(triangle(solid(0)), { clipBox: [0, 0, 600, 700] });
    expect([startOf(cut.clip), whole.color]).toEqual([[200, 10], '#ff0000']);
  });

  test('source-in fades or clips, and a blend is kept to its glyph', async () => {
    const [red, blue] = [triangle(solid(0)), moved(50, triangle(solid(1)))];
    expect(await artOf(composite(5, red, solid(1, 0.5)))).toMatchObject([
      { opacity: 0.5, parts: [{ color: '#ff0000' }] },
    ]);
    expect(startOf((await artOf(composite(5, red, blue)))[0].clip)).toEqual([150, 0]);
    expect(await artOf(composite(20, red, blue))).toMatchObject([
      { parts: [{ color: '#0000ff' }, { blend: 'soft-light' }] },
    ]);
  });

  test('numbers follow the axes', async () => {
    const fvar = join(words(1, 0, 16, 2, 1, 20, 0, 8), 'wght', words(0, 0, 0, 0, 100, 0, 0, 0));
    const regions = words(1, 1, 0, ONE, ONE);
    const store = join(words(1), longs(12), words(1), longs(22), regions, words(1, 1, 1, 0, -ONE));
    const COLR = colr(triangle(join([3], words(0, ONE), longs(0))), { store });
    const face = await faceWith({ COLR, CPAL, fvar }, { variations: { wght: 25 } });
    expect(face.colorArt(1)[0].opacity).toBe(0.75);
  });

  test('a cycle, a flood of paints or a table that is cut short leaves the outline', async () => {
    let flood = triangle(solid(0));
    for (let level = 0; level < 40; level++) flood = join([32], offset(8), [3], offset(8), flood);
    for (const paint of [join([11], words(1)), flood, triangle([2])]) {
      expect(await artOf(paint)).toBeUndefined();
    }
  });
});

test('an sbix bitmap has its own size and origin', async () => {
  const png = join(Buffer.alloc(16), longs(50, 40));
  const record = join(words(20, -10), 'png ', png);
  const strike = join(words(100, 72), longs(16, 16, 16 + record.length), record);
  const face = await faceWith({ sbix: join(words(1, 1), longs(1, 12), strike) });
  expect(Buffer.from(face.png(1))).toEqual(png);
  // It is measured from the corner of the triangle.
  expect(face.bounds(1)).toEqual({ left: 300, right: 800, bottom: -100, top: 300 });
});
