// A bitmap glyph has a clear margin. Its ink, and the shape of its shadow, are in its pixels alone.
import type { GlyphBox, PathCommand } from '@layout/core';
import { convertIndexedToRgb, decode } from 'fast-png';
import { viewOf } from '../sfnt.js';
import { type Outline, rectangle } from './geometry.js';

/** Where a PNG file has its width, and then its height. */
const PNG_SIZE = 16;
const MAX_PIXELS = 1024 ** 2;
/** A fainter pixel is not counted as ink. */
const MIN_OPACITY = 1 / 64;

interface Coverage {
  width: number;
  height: number;
  hasInk(pixel: number): boolean;
}

/** Nothing if the picture has no opacity, or is damaged or huge. */
function readCoverage(png: Uint8Array): Coverage | undefined {
  try {
    const [width, height] = [0, 4].map((at) => viewOf(png).getUint32(PNG_SIZE + at));
    if (width * height > MAX_PIXELS) return undefined;
    const image = decode(png);
    const isIndexed = image.channels === 1 && image.palette !== undefined;
    const samples = isIndexed ? convertIndexedToRgb(image) : image.data;
    const channels = samples.length / width / height;
    if (channels !== 2 && channels !== 4) return undefined;
    const least = MIN_OPACITY * 2 ** Math.max(image.depth, 8);
    return { width, height, hasInk: (pixel) => samples[(pixel + 1) * channels - 1] >= least };
  } catch {
    return undefined;
  }
}

/** A rectangle for each stretch of ink in each row of a picture that fills `box`. */
export function tracePng(png: Uint8Array, { left, top, right, bottom }: GlyphBox): Outline {
  const coverage = readCoverage(png);
  if (!coverage) return rectangle([left, bottom, right, top]);
  const { width, height, hasInk } = coverage;
  const xOf = (column: number): number => left + ((right - left) * column) / width;
  const yOf = (row: number): number => top - ((top - bottom) * row) / height;
  const outline: PathCommand[] = [];
  for (let row = 0; row < height; row++) {
    for (let start = 0, end = 0; start < width; start = ++end) {
      while (end < width && hasInk(row * width + end)) end++;
      if (end > start) outline.push(...rectangle([xOf(start), yOf(row + 1), xOf(end), yOf(row)]));
    }
  }
  return outline;
}
