import type { Clusters, Span } from '@layout/core';
import { graphemeBoundaries, mayHaveClusters } from './boundaries.js';

class ClusterTable implements Clusters {
  constructor(readonly inside: Uint8Array | undefined) {}

  ceil(offset: number): number {
    while (this.inside?.[offset]) offset++;
    return offset;
  }

  floor(offset: number): number {
    while (this.inside?.[offset]) offset--;
    return offset;
  }
}

/** A text's clusters, for look-up by offset. Each span in `joined` counts as one cluster. */
export function findClusters(text: string, joined: readonly Span[] = []): Clusters {
  if (!mayHaveClusters(text) && joined.length === 0) return new ClusterTable(undefined);
  const inside = new Uint8Array(text.length + 1).fill(1, 1);
  for (const boundary of graphemeBoundaries(text)) inside[boundary] = 0;
  for (const { start, end } of joined) inside.fill(1, start + 1, end);
  return new ClusterTable(inside);
}
