import { graphemeBoundaries } from '@layout/grapheme';
import { graphemeSegments } from 'unicode-segmenter/grapheme';
import { compare } from '../compare.js';
import type { Result } from '../job.js';
import { texts } from '../texts.js';

function ours(text: string): number {
  const offsets = graphemeBoundaries(text);
  let sum = 0;
  for (let index = 0; index < offsets.length; index++) sum += offsets[index];
  return sum;
}

function peer(text: string): number {
  let sum = 0;
  for (const { index, segment } of graphemeSegments(text)) sum += index + segment.length;
  return sum;
}

export function* run(): Iterable<Result> {
  for (const input of ['Latin', 'CJK', 'Devanagari', 'emoji'] as const) {
    const peers = { 'unicode-segmenter': peer };
    yield compare({
      job: 'graphemeBoundaries',
      input,
      target: 3,
      paragraphs: texts[input](),
      ours,
      peers,
    });
  }
}
