// Our loader beside harfbuzzjs's own, over the same WebAssembly.
import * as theirs from 'harfbuzzjs';
import { expect, test, vi } from 'vitest';
import * as ours from '../src/harfbuzz/index.js';
import { unpackFont } from '../src/woff.js';
import { dejavu, inter } from './fonts.js';

test('a failure to start has a code, and the next start tries again', async () => {
  vi.spyOn(WebAssembly, 'compile').mockRejectedValueOnce(new Error('refused'));
  await expect(ours.start()).rejects.toMatchObject({ code: 'WASM_FAILED' });
  await expect(ours.start()).resolves.toBeUndefined();
});

test.each([
  ['a static font', dejavu('Serif'), {}],
  ['a variable font', inter(), { wght: 650 }],
])('%s has the same names, axes, characters and outlines', async (_, file, variations) => {
  await ours.start();
  const bytes = await unpackFont(file);
  const face = new ours.Face(new ours.Blob(bytes), 0);
  const theirFace = new theirs.Face(new theirs.Blob(bytes), 0);
  expect(face.getName(6, 'en')).toBe(theirFace.getName(6, 'en'));
  expect(Object.values(theirFace.getAxisInfos())).toMatchObject(face.getAxisInfos());
  expect([...face.collectUnicodes()]).toEqual([...theirFace.collectUnicodes()]);

  const font = new ours.Font(face, variations);
  const theirFont = new theirs.Font(theirFace);
  theirFont.setVariations(Object.entries(variations).map((axis) => new theirs.Variation(...axis)));
  for (let glyph = 0; glyph < 200; glyph++) {
    expect(font.glyphOutline(glyph)).toEqual(theirFont.glyphToJson(glyph));
    expect(font.glyphExtents(glyph)).toEqual(theirFont.glyphExtents(glyph));
  }
});
