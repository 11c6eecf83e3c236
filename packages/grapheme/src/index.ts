export { graphemeBoundaries, mayHaveClusters, nextGraphemeBoundary } from './boundaries.js';
export { ClusterTable, markInsideClusters } from './clusters.js';
export { cellMeasurer, cellWidth, printableWidth } from './width.js';
export type { CellOptions } from './width.js';
