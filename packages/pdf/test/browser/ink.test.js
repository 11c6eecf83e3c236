// Ink bounds beside the pixels that each drawer leaves.
import { loadFont } from '@layout/font';
import { bounds, canvasMeasurer } from '@layout/paragraph';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { COLR_EMOJI, INTER, set } from '../write-pdf.js';
import { amiri, GARAMOND, noto, PNG_EMOJI } from './debian.js';
import { DRAWERS, HEIGHT, LEFT, WIDTH, ZOOM } from './pictures.js';

const PLACE = { x: LEFT, y: 10 };
const [ACROSS, DOWN] = [WIDTH * ZOOM, HEIGHT * ZOOM];

/** The left, top, right and bottom of all that is not white. */
async function inkedEdges(png) {
  const context = createCanvas(ACROSS, DOWN).getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, ACROSS, DOWN);
  context.drawImage(await loadImage(png), 0, 0);
  const pixels = new Uint32Array(context.getImageData(0, 0, ACROSS, DOWN).data.buffer);
  let [left, top, right, bottom] = [ACROSS, DOWN, 0, 0];
  pixels.forEach((pixel, at) => {
    if (pixel === 0xffffffff) return;
    const [x, y] = [at % ACROSS, Math.floor(at / ACROSS)];
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + 1), Math.max(bottom, y + 1)];
  });
  return [left, top, right, bottom].map((edge) => edge / ZOOM);
}

async function expectInk(name, layout, drawers) {
  const { x, y, width, height } = bounds(layout, 'ink');
  const edges = [x, y, x + width, y + height].map(
    (edge, at) => edge + (at % 2 ? PLACE.y : PLACE.x),
  );
  for (const drawer of drawers) {
    const drawn = await inkedEdges(await DRAWERS[drawer](layout, PLACE));
    const error = Math.max(...drawn.map((edge, at) => Math.abs(edge - edges[at])));
    console.log(`${name}, ${drawer}: ${error.toFixed(2)} px`);
    expect(error).toBeLessThanOrEqual(1);
  }
}

test.each([
  ['Latin', 'jiffy Été ', [GARAMOND]],
  ['slanted Latin', 'Type of L', [noto('Serif')], { italic: true }],
  ['a variable font', ' acorn.', [INTER], { weight: 850 }],
  ['Arabic', 'السَّلامُ عليكم بِخير', [amiri('-Regular')]],
  ['COLR version 0', 'بِسْمِ ٱللَّهِ', [amiri('QuranColored')]],
  ['COLR version 1', '🥖🇧🇷❗', [COLR_EMOJI]],
  ['a flat COLR emoji', '➖', [COLR_EMOJI]],
  ['PNG emoji', '🥖🇧🇷❗', [PNG_EMOJI]],
  ['a flat PNG emoji', '➖', [PNG_EMOJI]],
])('%s', async (name, text, files, options) => {
  const font = await loadFont(files, { size: 40, ...options });
  await expectInk(name, set(text, font, { lineHeight: 80 }), Object.keys(DRAWERS));
});

test.each([
  ['Latin', 'jiffy Été ', 'italic 40px "Noto Serif"'],
  ['Arabic', 'السَّلامُ عليكم بِخير', '40px Amiri'],
])("a canvas's %s", async (name, text, font) => {
  const context = createCanvas(1, 1).getContext('2d');
  context.textAlign = 'center';
  const layout = set(text, canvasMeasurer(context, font), { lineHeight: 80 });
  await expectInk(`a canvas's ${name}`, layout, ['canvas']);
  expect(context.textAlign).toBe('center');
});
