export { findFonts } from './installed/find.node.js';
export type { FindOptions, FoundFont } from './installed/find.node.js';
