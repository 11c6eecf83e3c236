import { runInNewContext } from 'node:vm';
import { brotliCompressSync, constants } from 'node:zlib';
import { readTableDirectory } from '@layout/core';
import { expect, test } from 'vitest';
import { loadFont } from '../src/index.js';
import { unpackFont } from '../src/woff.js';
import { dejavu, fontsource, words } from './fonts.js';

const woff = fontsource('noto-sans', 'latin', 'woff');
const sans = [...readTableDirectory(dejavu('Sans'))].map(([tag, { data }]) => [tag, data]);

const base128 = (value) =>
  [28, 21, 14, 7]
    .filter((shift) => value >>> shift)
    .map((shift) => 0x80 | (value >>> shift))
    .concat(value & 0x7f);

/** A WOFF2 file with no transforms, whose stream may have more in it than it admits. */
function woff2Of(tables, { hidden = 0, isCollection = false } = {}) {
  const entries = tables.flatMap(([tag, { length }]) => [
    /glyf|loca/.test(tag) ? 0xff : 0x3f,
    ...Buffer.from(tag),
    ...base128(length),
  ]);
  if (isCollection) entries.push(0, 1, 0, 0, 1, tables.length, 0, 1, 0, 0, ...tables.keys());
  const stream = brotliCompressSync(
    Buffer.concat([...tables.map(([, data]) => data), Buffer.alloc(hidden)]),
    { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } },
  );
  const start = [Buffer.from('wOF2'), isCollection ? Buffer.from('ttcf') : words(1, 0)];
  const file = Buffer.concat([Buffer.concat(start, 48), Buffer.from(entries), stream]);
  file.writeUInt32BE(file.length, 8);
  file.writeUInt16BE(tables.length, 12);
  file.writeUInt32BE(stream.length, 20);
  return file;
}

test('a WOFF2 file may unpack to 40 MB', async () => {
  const font = await loadFont(woff2Of([...sans, ['zzzz', Buffer.alloc(40e6)]]), { size: 2048 });
  expect(font.measure('A')).toBe(1401);
});

test.each([false, true])('WOFF2 is stopped at 100 MB (collection: %s)', async (isCollection) => {
  expect((await loadFont(woff2Of(sans, { isCollection }))).missing('A')).toEqual([]);
  await expect(loadFont(woff2Of(sans, { isCollection, hidden: 110e6 }))).rejects.toThrow('100 MB');
});

test('a flipped bit in the tables of a WOFF file is refused, or changes nothing', async () => {
  const sound = await unpackFont(woff);
  const tablesStart = woff.readUInt32BE(woff.indexOf('head') + 4) + 56;
  let refused = 0;
  for (let flip = 0; flip < 100; flip++) {
    const damaged = Buffer.from(woff);
    damaged[tablesStart + Math.floor(((woff.length - tablesStart) * flip) / 100)] ^=
      1 << (flip % 8);
    const result = await unpackFont(damaged).catch((error) => error.code);
    if (result === 'INVALID_FONT') refused++;
    else expect(Buffer.compare(result, sound)).toBe(0);
  }
  expect(refused).toBeGreaterThan(90);
});

test("a WOFF file loads if only the font's own checksum is stale, as in browsers", async () => {
  const stale = Buffer.from(woff);
  stale[stale.indexOf('cmap') + 16] ^= 1;
  expect((await loadFont(stale)).missing('A')).toEqual([]);
});

test('an ArrayBuffer may come from another realm', async () => {
  const buffer = runInNewContext(`new ArrayBuffer(${woff.length})`);
  new Uint8Array(buffer).set(woff);
  for (const source of [buffer, { bytes: buffer }]) {
    expect((await loadFont(source)).missing('A')).toEqual([]);
  }
});
