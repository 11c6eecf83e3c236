import type { Clusters, Span } from '@layout/core';
import { ClusterTable } from '@layout/grapheme';
import type { OpenTypeFace } from './face.js';
import { type Script, scriptOf } from './script.js';

/** A piece that HarfBuzz can shape in one call: one font, one script, and not too long. */
export interface Item extends Span {
  face: OpenTypeFace;
  script: Script | undefined;
}

/** A code point with its script, and the first font that has it. */
type Character = Pick<Item, 'face' | 'script'> & { codePoint: number };

/** Bounds HarfBuzz's memory. A longer item ends at its next space, or at twice this. */
const LONG_ITEM = 16_384;
/** Bounds its time where a font's rules look back over marks. */
const MAX_CLUSTER_LENGTH = 512;
const KNOWN_SLOTS = 4096;

const TEXT_STYLE = 0xfe0e;
const EMOJI_STYLE = 0xfe0f;
const SELECTOR = /\p{Variation_Selector}/u;

const codePointOf = (character: string): number => character.codePointAt(0) as number;

function canDrawAll(face: OpenTypeFace, characters: string): boolean {
  for (const character of characters) if (!face.canDraw(codePointOf(character))) return false;
  return true;
}

/** Whether a font has the cluster as it is, or composed, as HarfBuzz would try next. */
export function covers(face: OpenTypeFace, cluster: string): boolean {
  return canDrawAll(face, cluster) || canDrawAll(face, cluster.normalize('NFC'));
}

/** The first font that has all of a cluster, in the style that a variation selector asks for. */
function faceForCluster(faces: readonly OpenTypeFace[], cluster: string): OpenTypeFace | undefined {
  const selector = SELECTOR.exec(cluster)?.[0].codePointAt(0);
  if (selector === undefined) return faces.find((face) => covers(face, cluster));
  const able = faces.filter((face) => covers(face, cluster));
  const hasStyle = ({ hasColor }: OpenTypeFace): boolean =>
    selector === (hasColor ? EMOJI_STYLE : TEXT_STYLE);
  return (
    able.find(hasStyle) ??
    able.find((face) => face.hasVariant(codePointOf(cluster), selector)) ??
    able[0]
  );
}

/** Cuts text into items, giving each cluster to the first font that has all of it. */
export class Itemizer {
  readonly #faces: readonly OpenTypeFace[];
  /** The latest code points, each in the slot that its low bits name. */
  readonly #known = new Array<Character | undefined>(KNOWN_SLOTS);

  constructor(faces: readonly OpenTypeFace[]) {
    this.#faces = faces;
  }

  items(text: string, { start, end }: Span, known?: Clusters): Item[] {
    const items: Item[] = [];
    let item: Item | undefined;
    let offset = start;
    const { codePointAt } = String.prototype;
    const clusters = known ?? ClusterTable.of(text.slice(start, end));
    const origin = known ? 0 : start;
    while (offset < end) {
      const next = Math.min(origin + clusters.ceil(offset + 1 - origin), end);
      const base = codePointAt.call(text, offset) as number;
      const { script, face: first } = this.#characterOf(base);
      const isSimple = next - offset === 1 || this.#faces.length === 1;
      const face = isSimple
        ? first
        : (faceForCluster(this.#faces, text.slice(offset, next)) ?? first);
      if (
        item?.face !== face ||
        (script && item.script && script !== item.script) ||
        isFull(text, item)
      ) {
        items.push((item = { start: offset, end: offset, face, script }));
      }
      item.script ??= script;
      while (next - offset > MAX_CLUSTER_LENGTH) {
        offset += MAX_CLUSTER_LENGTH;
        if ((text.codePointAt(offset - 1) as number) > 0xffff) offset--;
        item.end = offset;
        items.push((item = { ...item, start: offset }));
      }
      item.end = offset = clusters.inside ? next : this.#skipAlike(text, item, next, end);
    }
    return items;
  }

  /** Passes the units that only make an item longer. In prose without clusters, that is nearly all. */
  #skipAlike(text: string, { start, face, script }: Item, offset: number, end: number): number {
    const { charCodeAt } = String.prototype;
    for (const stop = Math.min(end, start + LONG_ITEM); offset < stop; offset++) {
      const character = this.#characterOf(charCodeAt.call(text, offset));
      if (character.face !== face || (character.script && character.script !== script)) break;
    }
    return offset;
  }

  #characterOf(codePoint: number): Character {
    const known = this.#known[codePoint % KNOWN_SLOTS];
    if (known?.codePoint === codePoint) return known;
    const faces = this.#faces;
    const face = faces.length > 1 ? faces.find((each) => each.canDraw(codePoint)) : undefined;
    const found = { codePoint, face: face ?? faces[0], script: scriptOf(codePoint) };
    return (this.#known[codePoint % KNOWN_SLOTS] = found);
  }
}

function isFull(text: string, { start, end }: Item): boolean {
  return end - start >= LONG_ITEM && (text[end - 1] === ' ' || end - start >= 2 * LONG_ITEM);
}
