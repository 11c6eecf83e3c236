import { HARD_BREAKS } from '@layout/core';
import { graphemeBoundaries, mayHaveClusters } from '@layout/grapheme';
import { covers } from './choice.js';
import { BLANK } from './face.js';
import type { FontShaper } from './shaper.js';

/** Layout turns these into room. */
const NEVER_DRAWN = new RegExp(`[\\t${HARD_BREAKS}]`);
/** No letter is composed of more code points. */
const MAX_COMPOSED = 4;

/** The characters of one cluster that would be drawn as boxes, or not at all. */
function missingIn(shaper: FontShaper, cluster: string): string[] {
  const shaped = shaper.shape(cluster, { start: 0, end: cluster.length }, undefined, false);
  const [{ face }] = shaped.items;
  const characters = [...cluster];
  const glyphs = shaped.glyphs(0, cluster.length);
  if (glyphs.some(({ id }) => id === 0) || !covers(face, cluster)) {
    // A mark that is composed with its letter needs no glyph of its own.
    let drawn = '';
    return characters.filter((each) => {
      const isDrawn = covers(face, drawn + each) || covers(face, each);
      if (isDrawn && drawn.length < MAX_COMPOSED) drawn += each;
      return !isDrawn && !NEVER_DRAWN.test(each);
    });
  }
  const hasInk = glyphs.some(({ id }) => face.hasInk(id));
  return hasInk ? [] : characters.filter((each) => !BLANK.test(each));
}

/** Each cluster of a text once, in order. */
export function distinctClusters(text: string): Set<string> {
  if (!mayHaveClusters(text)) return new Set(text);
  const ends = graphemeBoundaries(text);
  const clusters = new Set<string>();
  ends.forEach((end, index) => clusters.add(text.slice(ends[index - 1] ?? 0, end)));
  return clusters;
}

export function findMissing(shaper: FontShaper, text: string): string[] {
  return [...new Set([...distinctClusters(text)].flatMap((each) => missingIn(shaper, each)))];
}
