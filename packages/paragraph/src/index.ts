export { canvasMeasurer } from './canvas/measurer.js';
export type { CanvasContext } from './canvas/state.js';
export { caretRect, clusterAt, hitTest } from './carets/carets.js';
export { deletionAt } from './carets/deletion.js';
export { dragSelection } from './carets/drag.js';
export { moveCaret } from './carets/move.js';
export { selectionRects } from './carets/selection.js';
export type { Caret, CaretMove } from './carets/types.js';
export { wordAt } from './carets/words.js';
export { createDocument } from './document/document.js';
export type { DocumentOptions, Edit, SpanSettings, TextDocument } from './document/types.js';
export { bounds } from './draw/bounds.js';
export { drawToCanvas } from './draw/canvas.js';
export type { CanvasOptions, DrawingContext } from './draw/canvas.js';
export { displayList } from './draw/display-list.js';
export type { GlyphArt } from './draw/glyph-art.js';
export { loadGlyphImages } from './draw/glyph-images.js';
export type { GlyphImages } from './draw/glyph-images.js';
export { glyphRuns } from './draw/glyph-runs.js';
export type { GlyphRun } from './draw/glyph-runs.js';
export { toSvg } from './draw/svg.js';
export type { SvgOptions } from './draw/svg.js';
export type { Appearance, DisplayItem, DrawOptions, Paint } from './draw/types.js';
export { fitText } from './fit-text.js';
export type { FitTextOptions } from './fit-text.js';
export type { Point, Rect } from './geometry.js';
export { layoutParagraph, measureParagraph } from './layout/layout.js';
export type { Layout, LayoutLine, LayoutOptions, Run } from './layout/types.js';
export { PageBreaker } from './pages/breaker.js';
export { paginate } from './pages/paginate.js';
export type { Block, Page, PageOptions, PageRoom, RoomBlock } from './pages/types.js';
export { prepareParagraph } from './prepare/prepare.js';
export type {
  Alignment,
  InlineBox,
  ParagraphOptions,
  ParagraphStyle,
  PreparedParagraph,
  StyledSpan,
  TabStop,
} from './prepare/types.js';
