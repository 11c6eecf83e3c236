import { graphemeBoundaries } from '@layout/grapheme';
import { Break, Trait, Unit } from '../marks.js';
import { ANYWHERE } from '../opportunities/options.js';
import type { Track } from '../track.js';
import { protectAddresses } from './addresses.js';
import { markDictionaryWords } from './dictionary-words.js';
import { markHyphens } from './hyphens.js';
import type { Settings } from './options.js';

/**
 * Anything but the commonest letters and punctuation of Europe and East Asia, none of which joins
 * its neighbour in a cluster. Most texts have no match, and need no search for clusters.
 */
export const MAY_JOIN =
  /[^\0-\u02ff\u0370-\u0482\u2010-\u2027\u3000-\u3029\u3041-\u3096\u30a0-\u9fff\uac00-\ud7a3\uff01-\uff60]/;

/** UAX #14 allows a few breaks inside a cluster, such as between a space and a mark. We don't. */
function markClusters(text: string, { marks, positions, paragraphs }: Track): void {
  let offset = 0;
  let index = 0;
  for (const boundary of graphemeBoundaries(text)) {
    while (++offset < boundary) {
      marks[offset] = (marks[offset] & ~Trait.Break) | Trait.InCluster;
      // A cluster is not the sum of its letters. CR LF, the one between paragraphs, has no width.
      while (paragraphs[index + 1] < offset) index += 2;
      if (paragraphs[index] < offset) positions[paragraphs[index + 1]] = NaN;
    }
  }
}

/** Edits the breaks that a sketch has marked, in a text whose units don't exceed `unitBits`. */
export function editBreaks(text: string, settings: Settings, track: Track, unitBits: number): void {
  const { marks } = track;
  if (settings.tailoring === ANYWHERE) {
    for (let offset = 0; offset < text.length; offset++) marks[offset] |= Break.Free;
  }
  if (unitBits >= Unit.FirstMark && MAY_JOIN.test(text)) {
    track.joints = undefined;
    markDictionaryWords(text, marks);
    markClusters(text, track);
  }
  if (settings.hyphenator !== undefined) markHyphens(text, settings.hyphenator, marks);
  if (settings.protectUrls) protectAddresses(text, marks);
}

/** Removes the soft breaks that the caller forbids. */
export function vetoBreaks(track: Track, allowBreak: (offset: number) => boolean): void {
  const { paragraphs, marks } = track;
  for (let index = 0; index < paragraphs.length; index += 2) {
    for (let offset = paragraphs[index] + 1; offset < paragraphs[index + 1]; offset++) {
      if (track.breakAt(offset) && allowBreak(offset) === false) marks[offset] &= ~Trait.Break;
    }
  }
}
