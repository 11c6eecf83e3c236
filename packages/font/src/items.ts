import type { Clusters, Span } from '@layout/core';
import { ClusterTable } from '@layout/grapheme';
import type { OpenTypeFace } from './face.js';
import { type Script, scriptOf } from './script.js';

/** A piece that HarfBuzz can shape in one call: one font, one script, and not too long. */
export interface Item extends Span {
  face: OpenTypeFace;
  script: Script | undefined;
}

/** A code point's script, and the first font that has it. */
type Kind = Pick<Item, 'face' | 'script'>;

/** Bounds HarfBuzz's memory. A longer item ends at its next space, or at twice this. */
const LONG_ITEM = 16_384;
/** Bounds its time where a font's rules look back over marks. */
const MAX_CLUSTER_LENGTH = 512;
/** The last cluster may start just short of the limit. */
export const MAX_ITEM_LENGTH = 2 * LONG_ITEM + MAX_CLUSTER_LENGTH;
const MAX_ASTRAL = 4096;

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
  /** The kinds that have been met. They are numbered from 1. */
  readonly #kinds: Kind[] = [];
  /** By code point, the number of its kind, or 0 until it is met. */
  readonly #unitKinds = new Uint16Array(0x10000);
  readonly #astralKinds = new Map<number, number>();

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
    let single = start;
    while (offset < end) {
      const next = Math.min(origin + clusters.ceil(offset + 1 - origin), end);
      const base = codePointAt.call(text, offset) as number;
      const { script, face: first } = this.#kindOf(base);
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
      if (single < next) single = singlesEnd(clusters, next - origin, end - origin) + origin;
      const stop = Math.min(single, item.start + LONG_ITEM);
      item.end = offset = stop > next ? this.#skipAlike(text, item, next, stop) : next;
    }
    return items;
  }

  /** Passes the units that only make an item longer. In prose, that is nearly all. */
  #skipAlike(text: string, item: Item, offset: number, end: number): number {
    const { charCodeAt } = String.prototype;
    const kinds = this.#unitKinds;
    const own = this.#numberOf(item.face, item.script);
    const shared = this.#numberOf(item.face, undefined);
    for (; offset < end; offset++) {
      const kind = kinds[charCodeAt.call(text, offset)];
      // Which of the two it is changes too often to predict, so one test covers both.
      if (Math.imul(kind - own, kind - shared) !== 0) break;
    }
    return offset;
  }

  #numberOf(face: OpenTypeFace, script: Script | undefined): number {
    const kinds = this.#kinds;
    for (let index = 0; index < kinds.length; index++) {
      if (kinds[index].face === face && kinds[index].script === script) return index + 1;
    }
    return kinds.push({ face, script });
  }

  #kindOf(codePoint: number): Kind {
    let number = codePoint > 0xffff ? this.#astralKinds.get(codePoint) : this.#unitKinds[codePoint];
    if (!number) {
      const faces = this.#faces;
      const face = faces.length > 1 ? faces.find((each) => each.canDraw(codePoint)) : undefined;
      number = this.#numberOf(face ?? faces[0], scriptOf(codePoint));
      if (this.#astralKinds.size >= MAX_ASTRAL) this.#astralKinds.clear();
      if (codePoint > 0xffff) this.#astralKinds.set(codePoint, number);
      else this.#unitKinds[codePoint] = number;
    }
    return this.#kinds[number - 1];
  }
}

/** Where the clusters of one unit end that follow a boundary, at `end` or before it. */
function singlesEnd({ inside }: Clusters, offset: number, end: number): number {
  if (!inside) return end;
  while (offset < end && !inside[offset + 1]) offset++;
  return offset;
}

function isFull(text: string, { start, end }: Item): boolean {
  return end - start >= LONG_ITEM && (text[end - 1] === ' ' || end - start >= 2 * LONG_ITEM);
}
