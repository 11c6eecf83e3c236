export { padAnsi, sliceAnsi } from './columns.js';
export type { PadOptions, SliceOptions } from './columns.js';
export { compatibleLines, compatibleText } from './compatible.js';
export { compatibleWidth } from './compatible-width.js';
export { stripAnsi } from './escapes.js';
export { completeLinesEnd } from './lines.js';
export { expandTabs } from './tabs.js';
export { truncate } from './truncate.js';
export type { TruncateOptions } from './truncate.js';
export { visualOrder } from './visual-order.js';
export { stringWidth } from './width.js';
export { AnsiWrapper, wrapAnsi, wrapAnsiLines } from './wrap.js';
export type {
  AnsiLine,
  ColumnOptions,
  CompatibleLines,
  VisualOrder,
  WrapAnsiOptions,
} from './types.js';
