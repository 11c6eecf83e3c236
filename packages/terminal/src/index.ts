export { padAnsi, sliceAnsi, truncate } from './columns.js';
export type { PadOptions, TruncateOptions } from './columns.js';
export { stripAnsi } from './escapes.js';
export { visualOrder } from './visual-order.js';
export { stringWidth } from './width.js';
export { AnsiWrapper, wrapAnsi, wrapAnsiLines } from './wrap.js';
export type { AnsiLine, VisualOrder, WrapAnsiOptions } from './types.js';
