export type { Font } from './font.js';
export { loadFont } from './load.js';
export type { FontOptions, FontSource } from './load.js';
