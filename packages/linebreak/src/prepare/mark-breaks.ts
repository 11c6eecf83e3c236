import { graphemeBoundaries } from '@layout/grapheme';
import { Break } from '../break-kind.js';
import { loadMachine } from '../opportunities/machine.js';
import { ANYWHERE } from '../opportunities/options.js';
import { scan } from '../opportunities/scan.js';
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

/** UAX #14 allows a few breaks inside a cluster, such as between a space and a mark. We don't. */
function markClusters(text: string, marks: Uint8Array): void {
  let offset = 0;
  for (const boundary of graphemeBoundaries(text)) {
    while (++offset < boundary) marks[offset] = Break.InCluster;
  }
}

/** Fills a workspace for `text`, and returns about how many breaks it has. */
export function markBreaks(text: string, settings: Settings, workspace: Workspace): number {
  const { tailoring, hyphenator } = settings;
  const { offsets, marks } = workspace;
  const isAnywhere = tailoring === ANYWHERE;
  const count = scan(text, loadMachine(isAnywhere ? 0 : tailoring, true), workspace);
  marks.fill(isAnywhere ? Break.Free : Break.None, 0, text.length);
  for (let index = 0; index < count; index++) marks[offsets[index]] = Break.Free;
  if (MAY_JOIN.test(text)) {
    markDictionaryWords(text, marks);
    markClusters(text, marks);
  }
  if (hyphenator !== undefined) markHyphens(text, hyphenator, marks);
  if (settings.protectUrls) protectAddresses(text, marks);
  marks[text.length] = Break.Hard;
  return count;
}
