// Shows the editor. Only the lines in view are built, drawn and marked.
import type { Span } from '@layout/core';
import type { LayoutLine, Rect, TextDocument } from '@layout/paragraph';
import { Axes, place, scrollAcross, viewOf } from '../axes.js';
import { byId, mark } from '../dom.js';
import { caretAt, type Editor } from '../editor/editor.js';
import { caretInLines, moveInLines, selectionInLines } from '../editor/in-lines.js';
import { counted } from '../messages.js';
import { pictureOf } from '../picture.js';
import { LINE_HEIGHT, MIN_WIDTH } from '../settings.js';
import { showGlyphs } from './glyphs.js';
import { overlaysFor } from './overlays.js';

/** The lines that are shown, and how far the pane is scrolled. */
export interface View {
  lines: LayoutLine[];
  scrolled: number;
}

/** As in the style sheet. */
const PADDING = 16;
const HANDLE_WIDTH = 21;
/** Drawn above and below the view, so that scrolling shows no blank edge. */
const OVERSCAN = 2 * LINE_HEIGHT;

const scroller = byId('our-sheet');
const pane = byId('ours');
const field = byId('text');
/** Where the caret was in the last frame, if it was in view. */
let seenCaretY: number | undefined;

/** The greatest width that fits beside the handle. */
export function roomForText(): number {
  return Math.max(viewOf(scroller).width - PADDING - HANDLE_WIDTH - 1, MIN_WIDTH);
}

/** The library's rectangle has no thickness. */
function caretBox(editor: Editor): Rect {
  const { x, y, width, height } = caretInLines(editor, editor.caret);
  return { x: x - 1, y: y - 1, width: width + 2, height: height + 2 };
}

/** The lines between two heights. Beside a picture there may be none, and then it takes the nearest. */
function linesNear(document: TextDocument, top: number, bottom: number): LayoutLine[] {
  for (let reach = OVERSCAN; ; reach *= 2) {
    const lines = document.linesBetween(top - reach, bottom + reach);
    if (lines.length > 0) return lines;
  }
}

/** The text of some lines, up to the start of the next. */
function spanOf(editor: Editor, lines: LayoutLine[]): Span {
  const lastStart = caretAt(lines[lines.length - 1].start);
  const next = moveInLines(editor, moveInLines(editor, lastStart, 'down'), 'lineStart').offset;
  return { start: lines[0].start, end: next > lastStart.offset ? next : editor.text.length };
}

function rectsWithin(editor: Editor, span: Span | undefined, shown: Span): Rect[] {
  if (!span) return [];
  const [start, end] = [Math.max(span.start, shown.start), Math.min(span.end, shown.end)];
  return start < end ? selectionInLines(editor, { start, end }) : [];
}

function cursorMarks(editor: Editor, shown: Span): SVGElement[] {
  const selected = rectsWithin(editor, editor.selection, shown);
  const composed = rectsWithin(editor, editor.composition, shown);
  return [
    ...selected.map((rect) => mark('selection', rect)),
    ...composed.map((rect) =>
      mark('composed', { ...rect, y: rect.y + rect.height - 3, height: 2 }),
    ),
    ...(editor.anchor === editor.caret.offset ? [mark('caret', caretBox(editor))] : []),
  ];
}

function showStatus({ document, caret, anchor }: Editor): void {
  const selected = anchor === caret.offset ? '' : `, selected from ${anchor}`;
  byId('summary').textContent = `${counted(document.lineCount, 'line')}.`;
  byId('caret-status').textContent = `Caret at ${caret.offset}, ${caret.affinity}${selected}`;
}

function scrollTo({ y, height }: Rect): void {
  const view = viewOf(scroller);
  const lowest = y + height + 2 * PADDING - view.height;
  scrollAcross(scroller, Math.min(Math.max(view.y, lowest), y - 2));
}

export function showOurPane(editor: Editor, revealsCaret: boolean, redraw: () => void): View {
  const { document, typesetting } = editor;
  const picture = pictureOf(editor);
  const caret = caretBox(editor);
  const height = Math.max(document.height, picture ? picture.y + picture.height : 0);
  pane.style.inlineSize = `${typesetting.width}px`;
  pane.style.blockSize = `${height}px`;
  byId('mark-axes').setAttribute('transform', new Axes(editor.axes.isVertical, height).transform);
  // Input methods open their window where the text field is.
  place(field, caret);
  // A new width or font must not push the caret out of view.
  const isPushed = seenCaretY !== undefined && seenCaretY !== caret.y;
  if (revealsCaret || (isPushed && !byId('picture').matches(':focus'))) scrollTo(caret);
  // The page scrolls too, but not from under someone who is using the controls.
  if (revealsCaret && field.matches(':focus'))
    field.scrollIntoView({ block: 'nearest', inline: 'nearest' });

  const view = viewOf(scroller);
  const top = Math.max(view.y - PADDING, 0);
  seenCaretY = caret.y >= top && caret.y < top + view.height ? caret.y : undefined;
  const lines = linesNear(document, top, top + view.height);
  const shown = spanOf(editor, lines);

  showGlyphs(editor, lines, roomForText(), redraw);
  const overlays = overlaysFor(editor, lines, shown);
  byId<SVGElement>('text-marks').replaceChildren(
    ...overlays.flatMap(({ marks }) => marks),
    ...cursorMarks(editor, shown),
  );
  byId('legend').replaceChildren(...overlays.flatMap(({ key }) => key));
  showStatus(editor);
  return { lines, scrolled: view.y };
}
