import { checkOptions, LayoutError } from '@layout/core';
import { Face, type FaceSettings } from './face.js';
import { checkSize, type Font, SizedFont } from './font.js';
import { checkFontFile } from './sfnt.js';

/** The bytes of a TTF, OTF or TTC file. `index` picks a font of a TTC, and counts from 0. */
export type FontSource =
  Uint8Array | ArrayBuffer | { bytes: Uint8Array | ArrayBuffer; index?: number };

/** Options of {@link loadFont}. They apply to every font in the list. */
export interface FontOptions {
  /** The em size, in the unit that you lay out in. The default is 16. */
  size?: number;
  /** OpenType features to turn on or off, such as `{ liga: false, smcp: true }`. */
  features?: Record<string, number | boolean>;
  /** The axes of a variable font, such as `{ wght: 700 }`. */
  variations?: Record<string, number>;
  /** A BCP 47 tag, for fonts whose letter forms depend on the language. */
  language?: string;
}

const invalid = (message: string): LayoutError => new LayoutError('INVALID_ARGUMENT', message);

function readSource(source: FontSource): { bytes: Uint8Array; index: number } {
  const { bytes: data, index = 0 } =
    typeof source === 'object' && source !== null && 'bytes' in source ? source : { bytes: source };
  if (!ArrayBuffer.isView(data) && !(data instanceof ArrayBuffer)) {
    throw invalid("a font must be its file's bytes, as a Uint8Array or an ArrayBuffer");
  }
  if (!Number.isInteger(index) || index < 0) throw invalid('index must be a whole number from 0');
  const bytes = ArrayBuffer.isView(data)
    ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
    : new Uint8Array(data);
  checkFontFile(bytes, index);
  return { bytes, index };
}

function readSettings({ features = {}, variations = {}, language }: FontOptions): FaceSettings {
  for (const [name, values] of Object.entries({ features, variations })) {
    checkOptions(values, name);
    for (const [tag, value] of Object.entries(values)) {
      if (!/^[ -~]{4}$/.test(tag) || !(typeof value === 'boolean' || Number.isFinite(value))) {
        throw invalid(`${name} must map four-letter tags to numbers; see ${JSON.stringify(tag)}`);
      }
    }
  }
  if (language !== undefined && (typeof language !== 'string' || !/^[\w-]+$/.test(language))) {
    throw invalid('language must be a BCP 47 tag, such as sr-Cyrl');
  }
  return { features, variations, language };
}

/**
 * Loads a font, or a list of fonts in which each is a fallback for those before it.
 *
 * Rejects with `UNSUPPORTED_FONT` for WOFF and WOFF2, and `INVALID_FONT` for bytes that are no
 * whole font.
 */
export async function loadFont(
  sources: FontSource | readonly FontSource[],
  options: FontOptions = {},
): Promise<Font> {
  checkOptions(options);
  const { size = 16 } = options;
  checkSize(size);
  const settings = readSettings(options);
  const files = [sources].flat().map(readSource);
  if (files.length === 0) throw invalid('give at least one font');
  // harfbuzzjs awaits its WebAssembly at the top level, which would keep `require` from loading us.
  const harfbuzz = await import('harfbuzzjs');
  const faces = files.map(({ bytes, index }) => new Face(harfbuzz, bytes, index, settings));
  return new SizedFont(faces, size);
}
