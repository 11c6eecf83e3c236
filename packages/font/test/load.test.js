import { describe, expect, test } from 'vitest';
import { loadFont } from '../src/index.js';
import { collection, dejavu, triangleOtf } from './fonts.js';

const sans = dejavu('Sans');

describe('formats', () => {
  test('TTF, as a Buffer, an ArrayBuffer or a view into a larger buffer', async () => {
    const view = Buffer.concat([Buffer.alloc(3), sans]).subarray(3);
    for (const bytes of [sans, new Uint8Array(sans).buffer, view]) {
      const font = await loadFont(bytes, { size: 2048 });
      expect(font.measure('A')).toBe(1401);
      expect(font.metrics).toEqual({ ascent: 1901, descent: 483, lineGap: 0 });
    }
  });

  test('OTF', async () => {
    const font = await loadFont(triangleOtf(), { size: 10 });
    expect(font.measure('AA')).toBe(12);
    expect(font.metrics).toEqual({ ascent: 8, descent: 2, lineGap: 1 });
    expect(font.outline('AA', { x: 10, y: 20 })).toBe(
      'M11 20l4 0l-2 -7l-2 7zM17 20l4 0l-2 -7l-2 7z',
    );
  });

  test('TTC, by index', async () => {
    const bytes = collection([sans, dejavu('SansMono')]);
    expect((await loadFont(bytes, { size: 2048 })).measure('A')).toBe(1401);
    expect((await loadFont({ bytes, index: 1 }, { size: 2048 })).measure('A')).toBe(1233);
    await expect(loadFont({ bytes, index: 2 })).rejects.toThrow('the file holds 2');
  });
});

test.each([
  ['WOFF', Buffer.from('wOFF\0\x01\0\0'), 'UNSUPPORTED_FONT', 'WOFF fonts'],
  ['WOFF2', Buffer.from('wOF2\0\x01\0\0'), 'UNSUPPORTED_FONT', 'WOFF2 fonts'],
  ['a web page', Buffer.from('<!doctype html>'), 'INVALID_FONT', 'not a TTF'],
  ['an empty file', Buffer.alloc(0), 'INVALID_FONT', 'not a TTF'],
  ['half a font', sans.subarray(0, sans.length >> 1), 'INVALID_FONT', 'cut short'],
  ['a bare signature', Buffer.from('ttcf'), 'INVALID_FONT', 'cut short'],
  ['no tables', Buffer.concat([Buffer.from('OTTO')], 64), 'INVALID_FONT', 'no cmap'],
  ['a file name', 'DejaVuSans.ttf', 'INVALID_ARGUMENT', 'bytes'],
  ['an empty list', [], 'INVALID_ARGUMENT', 'at least one'],
  ['a negative index', { bytes: sans, index: -1 }, 'INVALID_ARGUMENT', 'index'],
])('refuses %s', async (_, source, code, message) => {
  await expect(loadFont(source)).rejects.toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
});

test.each([
  { size: 0 },
  { size: NaN },
  { size: Infinity },
  { features: { ligatures: false } },
  { variations: { wght: 'bold' } },
  { language: 'русский' },
  null,
])('refuses the options %o', async (options) => {
  await expect(loadFont(sans, options)).rejects.toMatchObject({ code: 'INVALID_ARGUMENT' });
});

test('a disposed font throws, and leaves its other sizes working', async () => {
  const font = await loadFont(sans);
  const double = font.withSize(32);
  const width = font.measure('text');
  font.dispose();
  font.dispose();
  for (const method of ['measure', 'advances', 'outline', 'missing']) {
    expect(() => font[method]('text')).toThrow(expect.objectContaining({ code: 'FONT_DISPOSED' }));
  }
  expect(double.measure('text')).toBe(2 * width);
});
