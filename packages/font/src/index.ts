/**
 * @module
 * @mergeModuleWith <project>
 */
export type { Font } from './font.js';
export { loadFont } from './load.js';
export type { FontSource } from './load.js';
export type { FontOptions } from './options.js';
