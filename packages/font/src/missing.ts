import { HARD_BREAKS } from '@layout/core';
import { graphemeBoundaries, mayHaveClusters } from '@layout/grapheme';
import { BLANK } from './face.js';
import { covers } from './items.js';
import type { FontShaper } from './shaper.js';

/** Layout turns these into room. */
const NEVER_DRAWN = new RegExp(`[\\t${HARD_BREAKS}]`);

/** The characters of one cluster that would be drawn as boxes, or not at all. */
function missingIn(shaper: FontShaper, cluster: string): string[] {
  const shaped = shaper.shape(cluster, { start: 0, end: cluster.length }, undefined, false);
  const [{ face }] = shaped.items;
  const characters = [...cluster];
  if (!covers(face, cluster)) {
    return characters.filter(
      (each) => !face.canDraw(each.codePointAt(0) as number) && !NEVER_DRAWN.test(each),
    );
  }
  const hasInk = shaped.glyphs(0, cluster.length).some(({ id }) => face.hasInk(id));
  return hasInk ? [] : characters.filter((each) => !BLANK.test(each));
}

/** Each cluster of a text once, in order. */
function distinctClusters(text: string): Set<string> {
  if (!mayHaveClusters(text)) return new Set(text);
  const ends = graphemeBoundaries(text);
  const clusters = new Set<string>();
  ends.forEach((end, index) => clusters.add(text.slice(ends[index - 1] ?? 0, end)));
  return clusters;
}

export function findMissing(shaper: FontShaper, text: string): string[] {
  return [...new Set([...distinctClusters(text)].flatMap((each) => missingIn(shaper, each)))];
}
