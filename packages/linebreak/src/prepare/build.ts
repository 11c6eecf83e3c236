import { firstState } from '../opportunities/machine.js';
import { ANYWHERE } from '../opportunities/options.js';
import type { Track } from '../track.js';
import { editBreaks, vetoBreaks } from './edit-breaks.js';
import { confirms } from './measure.js';
import type { Settings } from './options.js';
import { placeParagraph } from './place.js';
import { sketch } from './sketch.js';
import { claim, createTrack, keep } from './storage.js';

/** What is inside a prepared text. */
export interface Measured {
  text: string;
  settings: Settings;
  /** Read it through `trackOf`. */
  track: Track;
}

/**
 * Marks and measures a text. The track is left in the scratch arrays only if it can be built again
 * with no call to the caller's code. One that is being built again gets its own.
 */
export function buildTrack(text: string, settings: Settings, isAgain: boolean): Track {
  const { tailoring, measurer, inCells, letters, hyphenator, allowBreak } = settings;
  const isAnywhere = tailoring === ANYWHERE;
  const track = createTrack(text.length + 1);
  const unitBits = sketch(text, firstState(isAnywhere ? 0 : tailoring, true), letters, track);
  if (hyphenator || allowBreak || isAgain) keep(track);
  editBreaks(text, settings, track, unitBits);

  const { paragraphs } = track;
  for (let index = 0; index < paragraphs.length; index += 2) {
    const start = paragraphs[index];
    const stop = paragraphs[index + 1];
    const isPlain = !isAnywhere && !hyphenator && track.positions[stop] >= 0;
    if (isPlain && (inCells || isAgain || confirms(text, measurer, track, start, stop))) continue;
    if (!inCells) keep(track);
    placeParagraph(text, settings, track, start, stop);
  }
  if (allowBreak) vetoBreaks(track, allowBreak);
  return track;
}

/** The track, good until the caller's code next runs: that may prepare another text in its place. */
export function trackOf(measured: Measured): Track {
  if (!claim(measured.track)) measured.track = buildTrack(measured.text, measured.settings, true);
  return measured.track;
}
