// A rich-text box with bold, mentions and undo, for any canvas. The document holds the text and its
// spans. The box holds only what the library hands it: two carets, and the edits that undo its changes.
import {
  caretRect,
  createDocument,
  deletionAt,
  dragSelection,
  drawToCanvas,
  hitTest,
  moveCaret,
  selectionRects,
  wordAt,
} from '@layout/paragraph';

const MENTION = { style: 'mention', padding: 5, keepTogether: true };
const paint = (style) =>
  style === 'mention'
    ? { color: '#0a4aa6', background: '#dbe8fd', radius: 6 }
    : { color: '#1c2128' };

const caretAt = (offset) => ({ offset, affinity: 'downstream' });

export class RichTextBox {
  #anchor = caretAt(0);
  #focus = caretAt(0);
  #steps = { undo: [], redo: [] };
  /** What Bold was switched to with nothing selected. It holds for the text that is typed next. */
  #typesBold;

  /** Takes the options of `createDocument`. */
  constructor(text, options) {
    this.document = createDocument(text, { whitespace: 'preserve', ...options });
  }

  get #selection() {
    const offsets = [this.#anchor.offset, this.#focus.offset];
    return { start: Math.min(...offsets), end: Math.max(...offsets) };
  }

  get selectedText() {
    return this.document.text.substring(this.#anchor.offset, this.#focus.offset);
  }

  get isBold() {
    return this.#typesBold ?? this.document.formatOf(this.#selection).font?.weight === 700;
  }

  get caretRect() {
    return caretRect(this.document, this.#focus);
  }

  #select(anchor, focus = anchor) {
    [this.#anchor, this.#focus, this.#typesBold] = [anchor, focus, undefined];
  }

  selectAll() {
    this.move('start');
    this.move('end', { extend: true });
  }

  selectWord(point) {
    const { start, end } = wordAt(this.document, hitTest(this.document, point));
    this.#select(caretAt(start), caretAt(end));
  }

  /** Puts the caret at a point, and gives the function that drags a selection from there. */
  press(point, { extend = false } = {}) {
    const from = extend ? this.#anchor : hitTest(this.document, point);
    const dragTo = (to) => {
      const { anchor, focus } = dragSelection(this.document, from, hitTest(this.document, to));
      this.#select(anchor, focus);
    };
    dragTo(point);
    return dragTo;
  }

  move(move, { extend = false } = {}) {
    if (!extend && this.selectedText && (move === 'left' || move === 'right')) {
      const rectOf = (caret) => caretRect(this.document, caret);
      const [left, right] = [this.#anchor, this.#focus].sort(
        (one, other) => rectOf(one).y - rectOf(other).y || rectOf(one).x - rectOf(other).x,
      );
      this.#select(move === 'left' ? left : right);
    } else {
      const focus = moveCaret(this.document, this.#focus, move, { extend });
      this.#select(extend ? this.#anchor : focus, focus);
    }
  }

  type(text) {
    const font = { weight: 700 };
    const spans = this.#typesBold ? [{ start: 0, end: text.length, font }] : [];
    // With no spans of its own, the text takes those round it.
    this.#replace(this.#selection, text, this.#typesBold === undefined ? undefined : spans);
  }

  mention(name) {
    const label = `@${name}`;
    const spans = [{ start: 0, end: label.length, ...MENTION }];
    this.#replace(this.#selection, `${label} `, spans);
  }

  /** Deletes the selection, or else what lies `backward` or `forward` of the caret. */
  delete(side) {
    const span = this.selectedText ? this.#selection : deletionAt(this.document, this.#focus, side);
    if (span.start < span.end) this.#replace(span, '');
  }

  toggleBold() {
    const weight = this.isBold ? undefined : 700;
    if (this.selectedText)
      this.#record(this.document.format(this.#selection, { font: { weight } }));
    else this.#typesBold = !this.isBold;
  }

  /** `way` is `undo` or `redo`. Applying an edit gives the one that leads back. */
  travel(way) {
    const step = this.#steps[way].pop();
    if (!step) return;
    this.#steps[way === 'undo' ? 'redo' : 'undo'].push(
      this.#stepBack(this.document.apply(step.edit)),
    );
    this.#select(step.anchor, step.focus);
  }

  /** A mention is replaced whole or not at all. */
  #replace({ start, end }, text, spans) {
    for (const span of this.document.spans) {
      if (span.style !== 'mention' || span.end <= start || span.start >= end) continue;
      // What is typed inside one goes after it.
      start = start === end ? span.end : Math.min(start, span.start);
      end = Math.max(end, span.end);
    }
    const undo = this.document.replace({ start, end }, text, spans);
    this.#record(undo);
    this.#select(caretAt(undo.end));
  }

  #stepBack(edit) {
    return { edit, anchor: this.#anchor, focus: this.#focus };
  }

  #record(undo) {
    this.#steps.undo.push(this.#stepBack(undo));
    this.#steps.redo = [];
  }

  /** Draws with the top left of the text at the context's origin. */
  draw(context, { hasFocus }) {
    drawToCanvas(context, this.document, { paint });
    if (!hasFocus) return;
    context.fillStyle = '#0a5fd044';
    for (const { x, y, width, height } of selectionRects(this.document, this.#selection)) {
      context.fillRect(x, y, width, height);
    }
    if (this.selectedText) return;
    const { x, y, height } = this.caretRect;
    context.fillStyle = '#0a5fd0';
    context.fillRect(x - 1, y, 2, height);
  }
}
