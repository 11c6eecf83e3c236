// In Nastaliq each word climbs from the baseline, with its dots apart, and tucks under the next one.
// Readers take that for several lines. So each cluster becomes one drawn glyph, which has its ink
// where the layout does, and its origin on the baseline, in a row with the others.
import type { GlyphRun } from '@layout/paragraph';
import { type Cluster, inPageOrder, isSpace } from './clusters.js';
import type { EmbeddedFace } from './fonts/embedded-face.js';
import type { TextObject } from './text-object.js';

/** In ems. Readers start a new line at about half an em. */
const MAX_CLIMB = 0.4;
/** In ems. Readers drop a narrower letter as a repeat, and see no narrower space. */
const MIN_ADVANCE = 0.12;
const MIN_SPACE = 0.2;

/** The indices of the glyphs from `first` up to `end` that are not marks. */
function lettersOf({ face, ids }: GlyphRun, first = 0, end = ids.length): number[] {
  const all = Array.from({ length: end - first }, (_, at) => first + at);
  return all.filter((index) => face.advance(ids[index]) > 0);
}

export function climbs(run: GlyphRun, face: EmbeddedFace): boolean {
  const letters = lettersOf(run);
  const isHigh = (index: number): boolean =>
    run.ys[letters[0]] - run.ys[index] > MAX_CLIMB * run.size;
  return letters.some(isHigh) && run.ids.every((id) => face.isPlain(id));
}

/** The left edge of each cluster, and the right edge of the last, moved apart where they are too close. */
function edgesOf(run: GlyphRun, clusters: readonly Cluster[]): number[] {
  const { xs, ids, size, face } = run;
  const last = lettersOf(run).at(-1) as number;
  const edges = [xs[last] + (face.advance(ids[last]) * size) / face.unitsPerEm];
  for (const cluster of clusters.toReversed()) {
    const [letter] = lettersOf(run, cluster.first, cluster.end);
    const least = (isSpace(cluster) ? MIN_SPACE : MIN_ADVANCE) * size;
    edges.push(Math.min(xs[letter] ?? Infinity, edges[edges.length - 1] - least));
  }
  return edges.reverse();
}

export function showCascade(
  object: TextObject,
  run: GlyphRun,
  clusters: readonly Cluster[],
  face: EmbeddedFace,
): void {
  const { ids, xs, ys } = run;
  // A word ends on the baseline.
  const baseline = ys[lettersOf(run)[0]];
  const toUnits = (length: number): number => Math.round((length * run.face.unitsPerEm) / run.size);
  const edges = edgesOf(run, clusters);
  clusters.forEach((cluster, at) => {
    const { first, end } = cluster;
    const components = ids.slice(first, end).map((id, index) => ({
      id,
      x: toUnits(xs[first + index] - edges[at]),
      y: toUnits(baseline - ys[first + index]),
    }));
    const read = inPageOrder(cluster.actual);
    // All spaces are one glyph, whatever room they have.
    const glyph =
      isSpace(cluster) && !ids.slice(first, end).some((id) => run.face.bounds(id))
        ? face.composite([], MIN_SPACE * run.face.unitsPerEm, read)
        : face.composite(
            components,
            toUnits(edges[at + 1] - edges[at]),
            inPageOrder(cluster.shown),
          );
    if (glyph.text === read) object.show(glyph, edges[at], baseline);
    else object.readAs(read, () => object.show(glyph, edges[at], baseline));
  });
}
