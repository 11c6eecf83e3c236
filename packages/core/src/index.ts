export { checkChoice, checkOptions, checkText, checkWidth, LayoutError } from './errors.js';
export { unpackTable } from './table.js';
export type {
  Direction,
  FontMetrics,
  Hyphenator,
  Measurer,
  OutlineOptions,
  Span,
} from './types.js';
