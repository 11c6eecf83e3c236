import { checkText } from '@layout/core';
import { Track } from '../track.js';
import { workspaces } from '../workspace.js';
import { markBreaks, vetoBreaks } from './mark-breaks.js';
import { measure } from './measure.js';
import { readSettings } from './options.js';
import type { PrepareOptions } from './options.js';
import { Prepared } from './prepared.js';
import type { PreparedText } from './prepared.js';

/** Short prepared texts share their memory, as Node's small buffers do. */
const SLAB_LENGTH = 4096;
let slab: Pick<Track, 'marks' | 'positions'> | undefined;
let slabUsed = 0;

function createTrack(length: number): Track {
  if (slab === undefined || slabUsed + length > SLAB_LENGTH) {
    const size = Math.max(length, SLAB_LENGTH);
    slab = { marks: new Uint8Array(size), positions: new Float64Array(size) };
    slabUsed = 0;
  }
  const { marks, positions } = slab;
  const start = slabUsed;
  slabUsed += length;
  if (slabUsed >= SLAB_LENGTH) slab = undefined;
  return new Track(marks.subarray(start, slabUsed), positions.subarray(start, slabUsed));
}

/**
 * Finds where `text` may break and measures its parts. This is the only step that calls the
 * measurer; {@link breakLines} is arithmetic.
 */
export function prepareText(text: string, options: PrepareOptions = {}): PreparedText {
  checkText(text);
  const settings = readSettings(options);
  const track = createTrack(text.length + 1);
  const workspace = workspaces.take(text.length + 1);
  const count = markBreaks(text, settings, workspace, track.marks);
  measure(text, settings, workspace, count, track);
  workspaces.release(workspace);
  if (settings.allowBreak !== undefined) vetoBreaks(track, settings.allowBreak);
  return new Prepared({ text, track, settings });
}
