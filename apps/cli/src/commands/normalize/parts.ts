import type { NormalizedChunk, Normalizer } from '@layout/normalize';

const PART_LENGTH = 1 << 16;

/** Normalizes a text a part at a time, since all its changes at once may not fit in memory. */
export function* inParts(normalizer: Normalizer, text: string): Generator<NormalizedChunk> {
  let start = 0;
  while (text.length - start > PART_LENGTH) {
    yield normalizer.push(text.slice(start, (start += PART_LENGTH)));
  }
  yield normalizer.end(text.slice(start));
}
