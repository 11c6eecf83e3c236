import { loadFont } from '@layout/font';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { addPicture } from '../dist/fonts/picture.js';
import { drawToPdf } from '../dist/index.js';
import { DEJAVU, INTER, set, writePdf } from './write-pdf.js';

/** DejaVu Sans, with one table said to be empty. */
function withEmpty(tag) {
  const file = Buffer.from(DEJAVU);
  file.writeUInt32BE(0, file.indexOf(tag) + 12);
  return file;
}

test('a font that cannot be embedded fails each call that draws it, and the document ends', async () => {
  const [damaged, sound] = await Promise.all([loadFont(withEmpty('glyf')), loadFont(INTER)]);
  const draw = async (document) => {
    for (const text of ['one', 'one', 'two']) {
      await expect(drawToPdf(document, set(text, damaged))).rejects.toMatchObject({
        code: 'INVALID_FONT',
        message: expect.stringContaining(`the font DejaVuSans, used for "${text}"`),
      });
      await drawToPdf(document, set(text, sound));
    }
  };
  const pdf = await writePdf(draw, { compress: false });
  expect(pdf.toString('latin1').match(/\/FontFile2/g)).toHaveLength(1);
});

test('calls that nobody awaits are embedded, after one that was', async () => {
  const font = await loadFont(DEJAVU);
  const sizeOf = async (wait) => {
    const draw = async (document) => {
      await drawToPdf(document, set('a', font));
      await wait(drawToPdf(document, set('glyphs', font)));
    };
    return /Length1 (\d+)/.exec((await writePdf(draw)).toString('latin1'))[1];
  };
  expect(await sizeOf(() => {})).toBe(await sizeOf((promise) => promise));
});

test('a PNG with a 4-bit palette keeps its colours and opacity, and a damaged one is refused', () => {
  const palette = [
    [255, 0, 0, 128],
    [0, 0, 255, 255],
  ];
  const png = encode({
    width: 3,
    height: 1,
    depth: 4,
    channels: 1,
    palette,
    data: Uint8Array.of(0x01, 0x00),
  });
  const streams = [];
  const document = { ref: () => ({ end: (bytes) => streams.push([...bytes]) }) };
  addPicture(document, png);
  expect(streams).toEqual([
    [128, 255, 128],
    [255, 0, 0, 0, 0, 255, 255, 0, 0],
  ]);
  expect(addPicture(document, png.subarray(0, 70))).toBeUndefined();
});
