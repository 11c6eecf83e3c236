export { readCodePoint } from './code-points.js';
export {
  checkAwaited,
  checkChoice,
  checkMeasurement,
  checkOptions,
  checkText,
  checkWidth,
  invalid,
  LayoutError,
  MAX_TEXT_LENGTH,
  wasmFailed,
} from './errors.js';
export {
  areNear,
  endsParagraph,
  HARD_BREAKS,
  isHardBreak,
  leftShare,
  withTolerance,
} from './lines.js';
export { withOptions } from './options.js';
export { JOINING_SCRIPTS } from './scripts.js';
export { firstIndex } from './search.js';
export { readTableDirectory } from './sfnt.js';
export type { FontTable } from './sfnt.js';
export type {
  BlendMode,
  ColorArt,
  ColorGroup,
  ColorLayer,
  ColorShape,
  ColorStop,
  Face,
  GlyphBox,
  Gradient,
  Matrix,
  PathCommand,
  ShapedGlyph,
  ShapedText,
  Shaper,
  TypeMetrics,
} from './shaping.js';
export { unpackTable } from './table.js';
export type {
  Clusters,
  Direction,
  Discretionary,
  FontChange,
  FontMetrics,
  Hyphenator,
  Measurer,
  OutlineOptions,
  Span,
} from './types.js';
