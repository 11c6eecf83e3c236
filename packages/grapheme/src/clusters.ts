import type { Clusters, Span } from '@layout/core';
import { graphemeBoundaries, mayHaveClusters } from './boundaries.js';

/** By offset, 1 inside a cluster. It gives nothing for most prose, where each unit is a cluster. */
export function markInsideClusters(text: string): Uint8Array | undefined {
  if (!mayHaveClusters(text)) return undefined;
  const inside = new Uint8Array(text.length + 1).fill(1, 1);
  for (const boundary of graphemeBoundaries(text)) inside[boundary] = 0;
  return inside;
}

/** A text's clusters, for look-up by offset. */
export class ClusterTable implements Clusters {
  private constructor(
    /** By offset, 1 inside a cluster. It is absent if each unit is a cluster. */
    readonly inside: Uint8Array | undefined,
    private readonly length: number,
  ) {}

  /** Finds the clusters of a text. */
  static of(text: string): ClusterTable {
    return new ClusterTable(markInsideClusters(text), text.length);
  }

  ceil(offset: number): number {
    while (this.inside?.[offset]) offset++;
    return offset;
  }

  floor(offset: number): number {
    while (this.inside?.[offset]) offset--;
    return offset;
  }

  /** A table in which each of these spans is one cluster. */
  joining(spans: readonly Span[]): ClusterTable {
    if (spans.length === 0) return this;
    const inside = this.inside?.slice() ?? new Uint8Array(this.length + 1);
    for (const { start, end } of spans) inside.fill(1, start + 1, end);
    return new ClusterTable(inside, this.length);
  }
}
