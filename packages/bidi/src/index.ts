export { bidiClass } from './classes.js';
export { clusterRuns, visualRuns } from './lines.js';
export { resolveNeutrals } from './neutrals.js';
export { resolveBidi } from './resolve.js';
export type { BidiClass, BidiOptions, BidiRun, BidiText, ResolveOptions } from './types.js';
export { reverseClusters, toVisual } from './visual.js';
