import { resolveBidi, visualRuns } from '@layout/bidi';
import bidiFactory from 'bidi-js';
import { compare } from '../compare.js';
import type { Result } from '../job.js';
import { texts } from '../texts.js';

const TARGETS = [
  ['Latin', 20],
  ['Cyrillic', 20],
  ['Hebrew', 8],
  ['Arabic', 8],
  ['mixed', 6],
] as const;

/** Resolves a paragraph and reorders it as one line. */
export function resolveAndReorder(text: string): number {
  return visualRuns(resolveBidi(text), { start: 0, end: text.length }).length;
}

export function* run(): Iterable<Result> {
  const peer = bidiFactory();
  for (const [input, target] of TARGETS) {
    yield compare({
      job: 'resolveBidi + visualRuns',
      input,
      target,
      paragraphs: texts[input](),
      ours: resolveAndReorder,
      peers: {
        'bidi-js': (text) => peer.getReorderSegments(text, peer.getEmbeddingLevels(text)).length,
      },
    });
  }
}
