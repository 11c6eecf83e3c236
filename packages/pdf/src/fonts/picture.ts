// PDFKit's own reader garbles PNGs of under 8 bits a pixel, which emoji fonts are full of.
import { convertIndexedToRgb, decode, type DecodedPng } from 'fast-png';
import { addObject, type PdfKit, type Reference } from '../pdfkit.js';

/** Where a PNG file has its width, and then its height. */
const PNG_SIZE = 16;
const MAX_PIXELS = 4096 ** 2;

interface Pixels {
  width: number;
  height: number;
  /** Grey, or red, green and blue, and then perhaps opacity. Each has a byte. */
  samples: Uint8Array;
}

function samplesOf(image: DecodedPng): Uint8Array {
  const { data, depth, channels, transparency } = image;
  if (channels === 1 && depth <= 8 && !image.palette) {
    const palette = Array.from({ length: 2 ** depth }, (_, level) => [
      (255 * level) / (2 ** depth - 1),
      level === transparency?.[0] ? 0 : 255,
    ]);
    return convertIndexedToRgb({ ...image, palette });
  }
  if (channels === 1 && image.palette) return convertIndexedToRgb(image);
  const bytes =
    depth === 16 ? Uint8Array.from(data, (sample) => sample >> 8) : new Uint8Array(data);
  if (!transparency) return bytes;
  // One colour stands for no ink.
  const samples = new Uint8Array((bytes.length / channels) * (channels + 1));
  for (let from = 0, to = 0; from < bytes.length; from += channels, to += channels + 1) {
    samples.set(bytes.subarray(from, from + channels), to);
    samples[to + channels] = transparency.every((key, at) => key === data[from + at]) ? 0 : 255;
  }
  return samples;
}

function readPixels(png: Uint8Array): Pixels | undefined {
  try {
    const header = new DataView(png.buffer, png.byteOffset + PNG_SIZE, 8);
    const [width, height] = [header.getUint32(0), header.getUint32(4)];
    if (width * height === 0 || width * height > MAX_PIXELS) return undefined;
    return { width, height, samples: samplesOf(decode(png)) };
  } catch {
    return undefined;
  }
}

/** Writes a PNG file as an image object, unless it is damaged. */
export function addPicture(document: PdfKit, png: Uint8Array): Reference | undefined {
  const pixels = readPixels(png);
  if (!pixels) return undefined;
  const { width, height, samples } = pixels;
  const channels = samples.length / width / height;

  const addChannels = (first: number, count: number, mask?: Reference): Reference => {
    const bytes = new Uint8Array(width * height * count);
    for (let from = first, to = 0; to < bytes.length; from += channels) {
      for (let channel = 0; channel < count; channel++) bytes[to++] = samples[from + channel];
    }
    const dictionary = {
      Type: 'XObject',
      Subtype: 'Image',
      Width: width,
      Height: height,
      BitsPerComponent: 8,
      ColorSpace: count === 1 ? 'DeviceGray' : 'DeviceRGB',
      ...(mask && { SMask: mask }),
    };
    return addObject(document, dictionary, bytes);
  };
  const colors = channels < 3 ? 1 : 3;
  return addChannels(0, colors, channels > colors ? addChannels(colors, 1) : undefined);
}
