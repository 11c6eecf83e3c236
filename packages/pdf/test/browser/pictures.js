// Rasterizes what each drawer gives, and compares pictures.
import { drawToCanvas, loadGlyphImages, toSvg } from '@layout/paragraph';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { drawToPdf } from '../../dist/index.js';
import { writePdf } from '../write-pdf.js';
import { runOn } from './debian.js';

export const [WIDTH, HEIGHT, SIZE, LEFT, BASELINE] = [560, 100, 32, 20, 60];
const WIDE = [WIDTH, HEIGHT];
/** Pictures are made this much larger and then averaged, to even out each engine's anti-aliasing. */
export const ZOOM = 4;
/** A pixel differs if one of its channels does by more than this, of 255. */
const MAX_CHANNEL_ERROR = 64;
/** The share of inked pixels that may differ. Chromium rounds its lines under and through text. */
export const TOLERANCE = { drawers: 0.01, chromium: 0.03, chromiumWithLines: 0.08 };

export async function pixelsOf(png, [width, height] = WIDE) {
  const context = createCanvas(width * ZOOM, height * ZOOM).getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, width * ZOOM, height * ZOOM);
  context.drawImage(await loadImage(png), 0, 0);
  const { data } = context.getImageData(0, 0, width * ZOOM, height * ZOOM);
  const means = new Float32Array(width * height * 4);
  for (let at = 0; at < data.length; at++) {
    const [x, y] = [(at >> 2) % (width * ZOOM), (at >> 2) / (width * ZOOM)];
    means[4 * (Math.floor(y / ZOOM) * width + Math.floor(x / ZOOM)) + (at & 3)] +=
      data[at] / ZOOM ** 2;
  }
  return means;
}

export function difference(a, b) {
  let [inked, differing] = [0, 0];
  for (let pixel = 0; pixel < a.length; pixel += 4) {
    const channels = [pixel, pixel + 1, pixel + 2];
    if (channels.some((at) => Math.min(a[at], b[at]) < 250)) inked++;
    if (channels.some((at) => Math.abs(a[at] - b[at]) > MAX_CHANNEL_ERROR)) differing++;
  }
  return differing / inked;
}

export const DRAWERS = {
  async canvas(layout, options, [width, height] = WIDE) {
    const canvas = createCanvas(width * ZOOM, height * ZOOM);
    const context = canvas.getContext('2d');
    context.scale(ZOOM, ZOOM);
    drawToCanvas(context, layout, { ...options, images: await loadGlyphImages(layout, loadImage) });
    return canvas.encode('png');
  },
  svg(layout, options, [width, height] = WIDE) {
    const fragment = toSvg(layout, { ...options, fragment: true });
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${fragment}</svg>`;
    return runOn(svg, `rsvg-convert --zoom ${ZOOM} input`);
  },
  async pdf(layout, options, [width, height] = WIDE) {
    const size = [width, height];
    const pdf = await writePdf((document) => drawToPdf(document, layout, options), { size });
    return runOn(pdf, `pdftoppm -png -r ${72 * ZOOM} input`);
  },
};
