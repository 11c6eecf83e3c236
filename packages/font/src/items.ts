import type { Span } from '@layout/core';
import { graphemeBoundaries } from '@layout/grapheme';
import type { Face } from './face.js';
import { type Script, scriptOf } from './script.js';

/** A piece that HarfBuzz can shape in one call: one font, one script, and not too long. */
export interface Item extends Span {
  face: Face;
  script: Script | undefined;
  /** Where each of its grapheme clusters starts. */
  clusters: number[];
}

/** Bounds HarfBuzz's memory, and its time where a font's rules look back over marks. */
const MAX_ITEM_LENGTH = 1024;

/** The cluster ends of the next stretch to shape. A long text is cut after a space if it has one. */
function nextClusterEnds(text: string, start: number, end: number): number[] {
  let stop = Math.min(end, start + MAX_ITEM_LENGTH);
  if (stop < end && (text.codePointAt(stop - 1) ?? 0) > 0xffff) stop++;
  const ends = graphemeBoundaries(text.slice(start, stop)).map((offset) => start + offset);
  if (stop === end || ends.length === 1) return ends;
  // The last cluster may go on past the cut.
  ends.pop();
  const afterSpace = ends.findLastIndex((offset) => text[offset - 1] === ' ');
  return afterSpace < 0 ? ends : ends.slice(0, afterSpace + 1);
}

function canDrawAll(face: Face, characters: string): boolean {
  for (const character of characters) if (!face.canDraw(character)) return false;
  return true;
}

/** Whether a font has the cluster as it is, or composed, as HarfBuzz would try next. */
export function covers(face: Face, cluster: string): boolean {
  return canDrawAll(face, cluster) || canDrawAll(face, cluster.normalize('NFC'));
}

/** Cuts text into items, giving each cluster to the first font that has all of it. */
export class Itemizer {
  readonly #faces: readonly Face[];
  readonly #scripts = new Map<string, Script | undefined>();

  constructor(faces: readonly Face[]) {
    this.#faces = faces;
  }

  *items(text: string, start: number, end: number): Generator<Item> {
    for (let offset = start; offset < end;) {
      let item: Item | undefined;
      for (const clusterEnd of nextClusterEnds(text, offset, end)) {
        const cluster = text.slice(offset, clusterEnd);
        const [base] = cluster;
        const face = this.#faceFor(cluster, base);
        const script = this.#scriptFor(base);
        if (item?.face !== face || (script && item.script && script !== item.script)) {
          if (item) yield item;
          item = { start: offset, end: offset, face, script, clusters: [] };
        }
        item.script ??= script;
        item.clusters.push(offset);
        item.end = offset = clusterEnd;
      }
      if (item) yield item;
    }
  }

  #faceFor(cluster: string, base: string): Face {
    const faces = this.#faces;
    if (faces.length === 1) return faces[0];
    return (
      faces.find((face) => covers(face, cluster)) ??
      faces.find((face) => face.canDraw(base)) ??
      faces[0]
    );
  }

  #scriptFor(base: string): Script | undefined {
    if (!this.#scripts.has(base)) this.#scripts.set(base, scriptOf(base));
    return this.#scripts.get(base);
  }
}
