export { checkChoice, checkOptions, checkText, checkWidth, LayoutError } from './errors.js';
export { unpackTable } from './table.js';
export type { Direction, Hyphenator, Measurer, Span } from './types.js';
