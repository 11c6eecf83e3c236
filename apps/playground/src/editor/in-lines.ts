// The library's carets are on the page. These give them in the coordinates of the lines, as `axes.ts` has them.
import type { Span } from '@layout/core';
import {
  type Caret,
  type CaretMove,
  caretRect,
  moveCaret,
  type Rect,
  selectionRects,
} from '@layout/paragraph';
import type { Editor } from './editor.js';

const VERTICAL_MOVES: Partial<Record<CaretMove, CaretMove>> = {
  right: 'down',
  left: 'up',
  down: 'left',
  up: 'right',
};

export const caretInLines = ({ document, axes }: Editor, caret: Caret): Rect =>
  axes.toLines(caretRect(document, caret));

export const selectionInLines = ({ document, axes }: Editor, span: Span): Rect[] =>
  selectionRects(document, span).map((rect) => axes.toLines(rect));

/** Here `left` and `right` always go along a line, and `up` and `down` to another. */
export function moveInLines(
  { document, axes }: Editor,
  caret: Caret,
  move: CaretMove,
  extend = false,
): Caret {
  return moveCaret(document, caret, (axes.isVertical && VERTICAL_MOVES[move]) || move, { extend });
}
