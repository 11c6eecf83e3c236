import { graphemeBoundaries } from '@layout/grapheme';
import { Break } from '../break-kind.js';
import { loadMachine } from '../opportunities/machine.js';
import { ANYWHERE } from '../opportunities/options.js';
import { offsetBuffers, scan } from '../opportunities/scan.js';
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

function markOpportunities(text: string, tailoring: number, marks: Uint8Array): void {
  const offsets = offsetBuffers.take(text.length + 1);
  const count = scan(text, loadMachine(tailoring, true), offsets);
  for (let index = 0; index < count; index++) marks[offsets[index]] = Break.Free;
  offsetBuffers.release(offsets);
}

/** UAX #14 allows a few breaks inside a cluster, such as between a space and a mark. We don't. */
function markClusters(text: string, marks: Uint8Array): void {
  let offset = 0;
  for (const boundary of graphemeBoundaries(text)) {
    while (++offset < boundary) marks[offset] = Break.InCluster;
  }
}

/** Sets `marks[offset]` to the kind of break before each offset of `text`. */
export function markBreaks(text: string, settings: Settings, marks: Uint8Array): void {
  const { tailoring, hyphenator } = settings;
  const mayJoin = MAY_JOIN.test(text);
  marks.fill(tailoring === ANYWHERE ? Break.Free : Break.None, 0, text.length + 1);
  if (tailoring !== ANYWHERE) markOpportunities(text, tailoring, marks);
  if (mayJoin) {
    markDictionaryWords(text, marks);
    markClusters(text, marks);
  }
  if (hyphenator !== undefined) markHyphens(text, hyphenator, marks);
  if (settings.protectUrls) protectAddresses(text, marks);
  marks[text.length] = Break.Hard;
}
