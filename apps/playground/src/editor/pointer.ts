// Clicks and drags. These are mouse events because only they count clicks, and a tap gives them too.
import type { Span } from '@layout/core';
import {
  type Caret,
  clusterAt,
  dragSelection,
  hitTest,
  type Point,
  wordAt,
} from '@layout/paragraph';
import { pointerIn, viewOf } from '../axes.js';
import { byId } from '../dom.js';
import { caretAt, type Editor } from './editor.js';
import { paragraphsAround } from './formatting.js';

const SCROLL_INTERVAL = 50;

/** Where the pointer is on the document's page. */
function pointOf({ axes }: Editor, event: MouseEvent): Point {
  const { x, y } = pointerIn(byId('ours'), event);
  return axes.toPage({ x, y, width: 0, height: 0 });
}

/** What two clicks select at a point, or three: a word, or a paragraph. */
function unitAt({ document, text }: Editor, point: Point, clicks: number): Span {
  const cluster = clusterAt(document, point);
  const caret = cluster ? caretAt(cluster.start) : hitTest(document, point);
  if (clicks === 2) return wordAt(document, caret);
  return paragraphsAround(text, { start: caret.offset, end: caret.offset });
}

/** Gives the function that selects from where the button went down to a point. */
function selectorFor(editor: Editor, down: MouseEvent): (point: Point) => void {
  const clicks = down.detail;
  if (clicks < 2) {
    const from = down.shiftKey
      ? caretAt(editor.anchor)
      : hitTest(editor.document, pointOf(editor, down));
    return (point) => {
      const { anchor, focus } = dragSelection(
        editor.document,
        from,
        hitTest(editor.document, point),
      );
      editor.select(focus, anchor.offset);
    };
  }
  const first = unitAt(editor, pointOf(editor, down), clicks);
  return (point) => {
    const { start, end } = unitAt(editor, point, clicks);
    const last: Caret = { offset: Math.max(end, first.end), affinity: 'upstream' };
    if (start < first.start) editor.select(caretAt(start), first.end);
    else editor.select(last, first.start);
  };
}

function drag(editor: Editor, down: MouseEvent, scroller: HTMLElement): void {
  const selectTo = selectorFor(editor, down);
  selectTo(pointOf(editor, down));
  let latest = down;
  // A pointer that rests before or after the lines in view goes on scrolling them.
  const timer = setInterval(() => {
    const { y } = pointerIn(scroller, latest);
    if (y < 0 || y > viewOf(scroller).height) selectTo(pointOf(editor, latest));
  }, SCROLL_INTERVAL);
  const dragging = new AbortController();
  const { signal } = dragging;
  signal.addEventListener('abort', () => clearInterval(timer));
  addEventListener('mousemove', (event) => selectTo(pointOf(editor, (latest = event))), { signal });
  for (const end of ['mouseup', 'blur', 'contextmenu']) {
    addEventListener(end, () => dragging.abort(), { signal });
  }
  // The anchor would be an offset in another text.
  editor.addEventListener('text', () => dragging.abort(), { signal });
}

/** Puts the text field under the pointer, so that the browser's menu offers Cut, Copy and Paste. */
function prepareMenu(editor: Editor, down: MouseEvent, field: HTMLElement): void {
  const caret = hitTest(editor.document, pointOf(editor, down));
  const { start, end } = editor.selection;
  if (caret.offset < start || caret.offset > end) editor.select(caret);
  field.classList.add('under-pointer');
  const putBack = (): void => void setTimeout(() => field.classList.remove('under-pointer'));
  addEventListener('contextmenu', putBack, { once: true });
}

export function watchPointer(editor: Editor, field: HTMLElement, scroller: HTMLElement): void {
  scroller.addEventListener('mousedown', (event) => {
    const isOnScrollbar =
      event.target === scroller && pointerIn(scroller, event).x > viewOf(scroller).width;
    // Or the focus would leave the text field.
    event.preventDefault();
    if (isOnScrollbar) return;
    // Losing the focus makes an input method commit what it has.
    if (editor.composition) field.blur();
    field.focus({ preventScroll: true });
    if (event.button === 0) drag(editor, event, scroller);
    else if (event.button === 2) prepareMenu(editor, event, field);
  });
}
