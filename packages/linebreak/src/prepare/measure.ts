// Everything that calls the measurer, and checks what it says.
import { LayoutError } from '@layout/core';
import type { Measurer } from '@layout/core';
import { Trait } from '../marks.js';
import type { Track } from '../track.js';
import { learn } from './letters.js';
import type { Settings } from './options.js';

function checked(width: number): number {
  if (typeof width === 'number' && width >= 0 && width < Infinity) return width;
  throw new LayoutError(
    'INVALID_MEASUREMENT',
    `the measurer must return a finite number of at least 0, got ${String(width)}`,
  );
}

/** By default, the width of the first unit of `text`. */
export const widthOf = (measurer: Measurer, text: string, start = 0, end = 1): number =>
  checked(measurer.measure(text, start, end));

/** Whether the positions of `start` and `end` are `width` apart, but for rounding. */
const agrees = ({ positions }: Track, start: number, end: number, width: number): boolean =>
  Math.abs(positions[end] - positions[start] - width) <= positions[end] * 1e-13;

/**
 * Whether the measurer gives each word of a paragraph, with its space, the width that the sketch
 * has. It may prepare another text, which moves the track, so the track's arrays are not held.
 */
export function confirms(
  text: string,
  measurer: Measurer,
  track: Track,
  start: number,
  stop: number,
): boolean {
  for (let word = start | 0, next = word; word < stop; word = next) {
    do next = track.jointAfter(next);
    while (!track.breakAt(next));
    if (!agrees(track, word, next, widthOf(measurer, text, word, next))) return false;
  }
  return true;
}

/** Measures the hyphen that is added at `offset` when a line starts at `next`. */
export function measureHyphen(
  text: string,
  measurer: Measurer,
  track: Track,
  offset: number,
  next: number,
): void {
  if (measurer.measureHyphen === undefined) {
    track.hyphenWidth ||= widthOf(measurer, '-');
  } else {
    const width = checked(measurer.measureHyphen(text, offset));
    (track.hyphenWidths ??= new Float64Array(text.length))[next] = width;
    track.hyphenWidth = Math.max(track.hyphenWidth, width);
  }
}

/**
 * Sets the positions after `start` up to `end`: of a word, or of one space.
 *
 * Any word may have to be cut later, so each cluster needs a position. Measuring them all would take
 * most of the time: a word's clusters are measured only if its letters don't add up to it.
 */
export function placeWord(
  text: string,
  settings: Settings,
  track: Track,
  start: number,
  end: number,
): void {
  const { marks, positions } = track;
  const { measurer, inCells, letters } = settings;
  const { charCodeAt } = String.prototype;
  for (let offset = start; offset < end; offset++) {
    const unit = charCodeAt.call(text, offset);
    const isKnown = unit < letters.length && !(marks[offset] & Trait.InCluster);
    positions[offset + 1] = positions[offset] + (isKnown ? letters[unit] : NaN);
  }
  // In cells, a word is always the sum of its clusters.
  if (inCells && positions[end] >= 0) return;
  const width = inCells ? 0 : widthOf(measurer, text, start, end);
  if (agrees(track, start, end, width)) return;

  for (let cluster = start, next = start + 1; cluster < end; cluster = next++) {
    while (marks[next] & Trait.InCluster) positions[next++] = positions[cluster];
    const isWhole = !inCells && next - cluster === end - start;
    const clusterWidth = isWhole ? width : widthOf(measurer, text, cluster, next);
    if (next - cluster === 1) {
      const unit = charCodeAt.call(text, cluster);
      settings.letters = learn(measurer, settings.letters, unit, clusterWidth);
    }
    positions[next] = positions[cluster] + clusterWidth;
  }
  if (inCells || agrees(track, start, end, width)) return;
  // Kerning and ligatures make a word differ from the sum of its clusters. All share that.
  const left = positions[start];
  const scale = width / (positions[end] - left || 1);
  for (let offset = start + 1; offset < end; offset++) {
    positions[offset] = left + (positions[offset] - left) * scale;
  }
  positions[end] = left + width;
}
