export { canvasMeasurer } from './canvas.js';
export type { CanvasContext } from './canvas.js';
export { caretRect, hitTest, moveCaret } from './carets/carets.js';
export { selectionRects } from './carets/selection.js';
export type { Caret, CaretMove, Point, Rect } from './carets/types.js';
export { layoutParagraph } from './layout/layout.js';
export type { Layout, LayoutLine, LayoutOptions, Run } from './layout/types.js';
export { prepareParagraph } from './prepare/prepare.js';
export type {
  InlineBox,
  ParagraphOptions,
  PreparedParagraph,
  StyledSpan,
} from './prepare/types.js';
export { toSvg } from './svg.js';
export type { SvgOptions } from './svg.js';
