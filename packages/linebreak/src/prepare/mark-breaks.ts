import { graphemeBoundaries } from '@layout/grapheme';
import { Break, Trait } from '../marks.js';
import { loadMachine } from '../opportunities/machine.js';
import { ANYWHERE } from '../opportunities/options.js';
import { scan } from '../opportunities/scan.js';
import type { Track } from '../track.js';
import type { Workspace } from '../workspace.js';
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

const FIRST_MARK = 0x300;

/** UAX #14 allows a few breaks inside a cluster, such as between a space and a mark. We don't. */
function markClusters(text: string, marks: Uint8Array): void {
  let offset = 0;
  for (const boundary of graphemeBoundaries(text)) {
    while (++offset < boundary) marks[offset] = Trait.InCluster;
  }
}

/** Marks the breaks and clusters of `text`, and returns the number of its opportunities. */
export function markBreaks(
  text: string,
  settings: Settings,
  workspace: Workspace,
  marks: Uint8Array,
): number {
  const { tailoring, hyphenator } = settings;
  const { offsets } = workspace;
  const isAnywhere = tailoring === ANYWHERE;
  const count = scan(text, loadMachine(isAnywhere ? 0 : tailoring, true), workspace);
  if (isAnywhere) marks.fill(Break.Free, 0, text.length);
  for (let index = 0; index < count; index++) marks[offsets[index]] = Break.Free;
  if (workspace.unitBits >= FIRST_MARK && MAY_JOIN.test(text)) {
    markDictionaryWords(text, marks);
    markClusters(text, marks);
  }
  if (hyphenator !== undefined) markHyphens(text, hyphenator, marks);
  if (settings.protectUrls) protectAddresses(text, marks);
  return count;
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
