import {
  type Caret,
  type CaretMove,
  caretRect,
  hitTest,
  type Layout,
  moveCaret,
  selectionRects,
} from '@layout/paragraph';
import { byId, mark, svg } from './dom.js';

const MOVES: Partial<Record<string, CaretMove>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  Home: 'lineStart',
  End: 'lineEnd',
};

/** The caret and the selection in our pane, moved by the pointer and the keys. */
export class Cursor {
  readonly layer = svg('g');
  readonly #pane = byId('ours');
  #layout: Layout | undefined;
  #caret: Caret = { offset: 0, affinity: 'downstream' };
  /** The end of the selection that stays where it is. */
  #anchor = 0;

  constructor() {
    const pane = this.#pane;
    pane.addEventListener('pointerdown', (event) => {
      pane.setPointerCapture(event.pointerId);
      this.#pointAt(event, event.shiftKey);
    });
    pane.addEventListener('pointermove', (event) => {
      if (pane.hasPointerCapture(event.pointerId)) this.#pointAt(event, true);
    });
    pane.addEventListener('keydown', (event) => {
      const move = MOVES[event.key];
      if (!move || !this.#layout || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.#place(this.#layout, moveCaret(this.#layout, this.#caret, move), event.shiftKey);
    });
  }

  /** Keeps the offsets in a new layout, as far as its text reaches. */
  follow(layout: Layout, text: string): void {
    this.#layout = layout;
    this.#anchor = Math.min(this.#anchor, text.length);
    const { offset, affinity } = this.#caret;
    this.#place(layout, { offset: Math.min(offset, text.length), affinity }, true);
  }

  #pointAt({ clientX, clientY }: PointerEvent, selects: boolean): void {
    if (!this.#layout) return;
    const { left, top } = this.#pane.getBoundingClientRect();
    this.#place(
      this.#layout,
      hitTest(this.#layout, { x: clientX - left, y: clientY - top }),
      selects,
    );
  }

  #place(layout: Layout, caret: Caret, selects: boolean): void {
    this.#caret = caret;
    if (!selects) this.#anchor = caret.offset;
    const selected = selectionRects(layout, { start: this.#anchor, end: caret.offset });
    const rect = caretRect(layout, caret);
    this.layer.replaceChildren(
      svg(
        'g',
        {},
        selected.map((each) => mark('selection', each)),
      ),
      mark('caret', { ...rect, x: rect.x - 1, width: 2 }),
    );
    const selection = this.#anchor === caret.offset ? '' : `, selected from ${this.#anchor}`;
    byId('caret-status').textContent = `Caret at ${caret.offset}, ${caret.affinity}${selection}`;
  }
}
