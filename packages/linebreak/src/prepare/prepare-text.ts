import { checkText } from '@layout/core';
import { Pool } from '../pool.js';
import { Track } from '../track.js';
import { workspaces } from '../workspace.js';
import { markBreaks, vetoBreaks } from './mark-breaks.js';
import { measure } from './measure.js';
import { readSettings } from './options.js';
import type { PrepareOptions, Settings } from './options.js';
import { Prepared } from './prepared.js';
import type { PreparedText } from './prepared.js';

/** The arrays of a track. */
interface Storage {
  length: number;
  marks: Uint8Array;
  positions: Float64Array;
}

const createStorage = (length: number): Storage => ({
  length,
  marks: new Uint8Array(length),
  positions: new Float64Array(length),
});

const storages = /* @__PURE__ */ new Pool(createStorage);

/** Short prepared texts share their memory, as Node's small buffers do. */
const SLAB_LENGTH = 4096;
let slab: Storage | undefined;
let slabUsed = 0;

function createTrack(length: number): Track {
  if (slab === undefined || slabUsed + length > slab.length) {
    slab = createStorage(Math.max(length, SLAB_LENGTH));
    slabUsed = 0;
  }
  const { marks, positions } = slab;
  const start = slabUsed;
  slabUsed += length;
  if (slabUsed >= SLAB_LENGTH) slab = undefined;
  return new Track(marks.subarray(start, slabUsed), positions.subarray(start, slabUsed));
}

function fill(track: Track, text: string, settings: Settings): Track {
  const workspace = workspaces.take(text.length + 1);
  const count = markBreaks(text, settings, workspace, track.marks);
  measure(text, settings, workspace, count, track);
  workspaces.release(workspace);
  if (settings.allowBreak !== undefined) vetoBreaks(track, settings.allowBreak);
  return track;
}

/** Measures `text` into a borrowed track, which is good until `use` returns. */
export function withTrack<Result>(
  text: string,
  settings: Settings,
  use: (track: Track) => Result,
): Result {
  checkText(text);
  const storage = storages.take(text.length + 1);
  const { marks, positions } = storage;
  const result = use(fill(new Track(marks.fill(0, 0, text.length + 1), positions), text, settings));
  storages.release(storage);
  return result;
}

/**
 * Finds where `text` may break and measures its parts. This is the only step that calls the
 * measurer; {@link breakLines} is arithmetic.
 */
export function prepareText(text: string, options: PrepareOptions = {}): PreparedText {
  checkText(text);
  const settings = readSettings(options);
  return new Prepared({
    text,
    track: fill(createTrack(text.length + 1), text, settings),
    settings,
  });
}
