import type { Clusters, Direction, Span } from '@layout/core';
import { ClusterTable } from '@layout/grapheme';
import { chooseFace } from './choice.js';
import type { OpenTypeFace } from './face.js';
import { type Kind, Neighbours, OF_SOME_SCRIPTS, REACH } from './neighbours.js';
import { type Script, scriptOf } from './script.js';
import type { Orienter } from './vertical/orienter.js';

/** A piece that HarfBuzz can shape in one call: one font, one script, and not too long. */
export interface Item extends Span, Kind {
  /** Whether it stands upright in a line that runs down. */
  isUpright: boolean;
}

/** Bounds HarfBuzz's memory. A longer item ends at its next space, or at twice this. */
const LONG_ITEM = 16_384;
/** Bounds its time where a font's rules look back over marks. */
const MAX_CLUSTER_LENGTH = 512;
/** The last cluster may start just short of the limit. */
export const MAX_ITEM_LENGTH = 2 * LONG_ITEM + MAX_CLUSTER_LENGTH;
const MAX_CLUSTERS = 4096;
/** A longer slice would keep the caller's whole text alive. */
const MAX_KEY_LENGTH = 12;
const SURROGATE = /\p{Surrogate}/u;

/** Cuts text into items, giving each cluster its font and its script. */
export class Itemizer {
  readonly #faces: readonly OpenTypeFace[];
  readonly #orienter: Orienter | undefined;
  /** The kinds that have been met. They are numbered from 1. */
  readonly #kinds: Kind[] = [];
  /** By UTF-16 unit, the number of its kind, or 0 if it must be looked at. */
  readonly #unitKinds = new Uint16Array(0x10000);
  /** The same for all other clusters. */
  readonly #clusterKinds = new Map<string, number>();

  /** With an orienter, the items are for lines that run down. */
  constructor(faces: readonly OpenTypeFace[], orienter?: Orienter) {
    this.#faces = faces;
    this.#orienter = orienter;
  }

  items(text: string, span: Span, direction: Direction | undefined, clusters?: Clusters): Item[] {
    if (clusters) return this.#itemsOf(text, span, direction, clusters);
    const origin = Math.max(0, span.start - REACH);
    const part = text.slice(origin, span.end + REACH);
    const inPart = { start: span.start - origin, end: span.end - origin };
    const items = this.#itemsOf(part, inPart, direction, ClusterTable.of(part));
    for (const item of items) {
      item.start += origin;
      item.end += origin;
    }
    return items;
  }

  #itemsOf(text: string, span: Span, direction: Direction | undefined, clusters: Clusters): Item[] {
    const neighbours = new Neighbours(text, clusters, (from, to) => this.#kindOf(text, from, to));
    const items = this.#cut(text, span, clusters, neighbours);
    for (const [index, item] of items.entries()) {
      // The shapers of some scripts would keep the parts of an emoji from joining.
      if (item.script || item.face.isEmojiFont) continue;
      // Each part of a huge cluster would walk all of it to find its neighbours.
      const goesOn = index > 0 && clusters.inside?.[item.start];
      const script = goesOn ? items[index - 1].script : neighbours.scriptAt(item.start);
      // With no direction given, an item runs as its script does, which would turn a number round.
      if (script?.code && (direction || script.direction === 'ltr')) item.script = script;
    }
    return this.#orienter?.cut(text, items, clusters) ?? items;
  }

  #cut(text: string, { start, end }: Span, clusters: Clusters, neighbours: Neighbours): Item[] {
    const items: Item[] = [];
    const hasChoice = this.#faces.length > 1;
    let item: Item | undefined;
    let offset = start;
    let single = start;
    while (offset < end) {
      const next = Math.min(clusters.ceil(offset + 1), end);
      const { script, face: own } = this.#kindOf(text, offset, next);
      const mayBorrow = hasChoice && !script && next - offset === 1 && neighbours.mayBorrow(offset);
      const face = (mayBorrow && neighbours.faceAt(offset)) || own;
      if (
        item?.face !== face ||
        (script && item.script && script !== item.script) ||
        isFull(text, item)
      ) {
        items.push((item = { start: offset, end: offset, face, script, isUpright: false }));
      }
      item.script ??= script;
      while (next - offset > MAX_CLUSTER_LENGTH) {
        offset += MAX_CLUSTER_LENGTH;
        if ((text.codePointAt(offset - 1) as number) > 0xffff) offset--;
        item.end = offset;
        items.push((item = { ...item, start: offset }));
      }
      if (single < next) single = singlesEnd(clusters, next, end);
      // A neutral that has the font of the letter before it keeps that. After another neutral, it may not.
      const stop = mayBorrow ? next : Math.min(single, item.start + LONG_ITEM);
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

  #kindOf(text: string, start: number, end: number): Kind {
    const unit = text.charCodeAt(start);
    // With one font, all that counts is the script of the base.
    const isOneUnit = end - start === 1 || this.#faces.length === 1;
    const known = isOneUnit && this.#unitKinds[unit];
    if (known) return this.#kinds[known - 1];

    const cluster = text.slice(start, Math.min(end, start + MAX_CLUSTER_LENGTH));
    let number = this.#clusterKinds.get(cluster);
    if (!number) this.#remember(cluster, (number = this.#classify(cluster)));
    return this.#kinds[number - 1];
  }

  #classify(cluster: string): number {
    const faces = this.#faces;
    const base = cluster.codePointAt(0) as number;
    const face =
      faces.length > 1
        ? (chooseFace(faces, cluster) ?? chooseFace(faces, String.fromCodePoint(base)))
        : undefined;
    return this.#numberOf(face ?? faces[0], scriptOf(base));
  }

  #remember(cluster: string, number: number): void {
    // What a few scripts share may belong to a letter further back, so it is never skipped.
    const needsLook = this.#faces.length > 1 && OF_SOME_SCRIPTS.test(cluster);
    if (cluster.length === 1 && !needsLook && !SURROGATE.test(cluster)) {
      this.#unitKinds[cluster.charCodeAt(0)] = number;
    } else if (cluster.length <= MAX_KEY_LENGTH) {
      if (this.#clusterKinds.size >= MAX_CLUSTERS) this.#clusterKinds.clear();
      this.#clusterKinds.set(cluster, number);
    }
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
