import { invalid } from '@layout/core';
import { FontFile } from './files.js';
import { FontList } from './font-list.js';
import { type Font, SizedFont } from './font.js';
import { DEFAULT_SETTINGS, type FontOptions, readSettings } from './options.js';

/** The bytes of a TTF, OTF, TTC, WOFF or WOFF2 file. `index` picks a font of a TTC, from 0. */
export type FontSource =
  Uint8Array | ArrayBuffer | { bytes: Uint8Array | ArrayBuffer; index?: number };

/** `instanceof` would refuse one from another realm, such as a frame or a test under Jest. */
const isArrayBuffer = (value: unknown): value is ArrayBuffer =>
  Object.prototype.toString.call(value) === '[object ArrayBuffer]';

function readSource(source: FontSource): { file: FontFile; index: number } {
  const { bytes: data, index = 0 } =
    typeof source === 'object' && source !== null && 'bytes' in source ? source : { bytes: source };
  if (!ArrayBuffer.isView(data) && !isArrayBuffer(data)) {
    throw invalid("a font must be its file's bytes, as a Uint8Array or an ArrayBuffer");
  }
  if (!Number.isInteger(index) || index < 0) throw invalid('index must be a whole number from 0');
  const bytes = ArrayBuffer.isView(data)
    ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
    : new Uint8Array(data);
  return { file: FontFile.of(bytes), index };
}

/**
 * Loads a font, or a list of fonts in which each is a fallback for those before it. The bytes are
 * read before this returns, so you may then use them for something else.
 *
 * Rejects with `INVALID_FONT` for bytes that are no whole font, and `OUT_OF_MEMORY` if the fonts
 * in use would pass 1 GB.
 */
export async function loadFont(
  sources: FontSource | readonly FontSource[],
  options: FontOptions = {},
): Promise<Font> {
  const settings = readSettings(options, DEFAULT_SETTINGS);
  const files = [sources].flat().map(readSource);
  if (files.length === 0) throw invalid('give at least one font');
  const fonts = [];
  for (const { file, index } of files) fonts.push(await file.open(index));
  return new SizedFont(new FontList(fonts), settings);
}
