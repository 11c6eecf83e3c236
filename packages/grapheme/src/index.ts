export { graphemeBoundaries, nextGraphemeBoundary } from './boundaries.js';
export { cellMeasurer, cellWidth } from './width.js';
export type { CellOptions } from './width.js';
