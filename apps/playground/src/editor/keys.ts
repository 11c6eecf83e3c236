// The keys that depend on our layout, formats and undo. The text field takes care of the others.
import { type Caret, type CaretMove, deletionAt } from '@layout/paragraph';
import { keyInLines, viewOf } from '../axes.js';
import { type Format, FORMATS } from '../formats.js';
import { caretAt, type Editor } from './editor.js';
import { toggleFormat } from './formatting.js';
import { caretInLines, moveInLines } from './in-lines.js';

type Moves = Partial<Record<string, CaretMove>>;

const PLAIN: Moves = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  Home: 'lineStart',
  End: 'lineEnd',
};
const WITH_CTRL_OR_ALT: Moves = {
  ...PLAIN,
  ArrowLeft: 'wordLeft',
  ArrowRight: 'wordRight',
  Home: 'start',
  End: 'end',
};
const WITH_COMMAND: Moves = {
  ArrowLeft: 'lineStart',
  ArrowRight: 'lineEnd',
  ArrowUp: 'start',
  ArrowDown: 'end',
};

function isCaretLineRtl(editor: Editor): boolean {
  const xAt = (move: CaretMove): number =>
    caretInLines(editor, moveInLines(editor, editor.caret, move)).x;
  return xAt('lineStart') > xAt('lineEnd');
}

function moveFor(editor: Editor, event: KeyboardEvent): CaretMove | undefined {
  const key = keyInLines(editor.axes, event.key);
  if (!event.metaKey) return (event.ctrlKey || event.altKey ? WITH_CTRL_OR_ALT : PLAIN)[key];
  const move = WITH_COMMAND[key];
  if (!move?.startsWith('line') || !isCaretLineRtl(editor)) return move;
  return move === 'lineStart' ? 'lineEnd' : 'lineStart';
}

/** The end of the selection that an arrow key points to. */
function selectionEdge(editor: Editor, move: CaretMove): Caret {
  const { selection } = editor;
  const first = caretAt(selection.start);
  const last: Caret = { offset: selection.end, affinity: 'upstream' };
  if (move === 'up' || move === 'down') return move === 'up' ? first : last;
  const [from, to] = [first, last].map((edge) => caretInLines(editor, edge));
  const startsOnLeft = from.y === to.y ? from.x <= to.x : !isCaretLineRtl(editor);
  return startsOnLeft === (move === 'left') ? first : last;
}

function distance(editor: Editor, one: Caret, other: Caret): number {
  const [from, to] = [caretInLines(editor, one), caretInLines(editor, other)];
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** Goes up or down by lines, until it is `reach` away. Past the first or last line is an end of the text. */
function acrossLines(editor: Editor, from: Caret, move: 'up' | 'down', reach: number): Caret {
  for (let caret = from; ;) {
    const next = moveInLines(editor, caret, move);
    if (distance(editor, caret, next) === 0)
      return moveInLines(editor, from, move === 'up' ? 'start' : 'end');
    if (distance(editor, from, next) >= reach) return next;
    caret = next;
  }
}

function afterMove(editor: Editor, move: CaretMove, extend: boolean): Caret {
  const { caret, anchor } = editor;
  const collapses = !extend && anchor !== caret.offset;
  if (move === 'up' || move === 'down') {
    return acrossLines(editor, collapses ? selectionEdge(editor, move) : caret, move, 0);
  }
  if (collapses && (move === 'left' || move === 'right')) return selectionEdge(editor, move);
  return moveInLines(editor, caret, move, extend);
}

/** Selects in the text field what Backspace or Delete is about to remove from it. */
function aimDeletion(editor: Editor, field: HTMLTextAreaElement, event: KeyboardEvent): void {
  const { document, caret, anchor } = editor;
  const { key, ctrlKey, altKey, metaKey, shiftKey } = event;
  if (anchor !== caret.offset || ctrlKey || altKey || metaKey || shiftKey) return;
  if (key !== 'Backspace' && key !== 'Delete') return;
  const { start, end } = deletionAt(document, caret, key === 'Delete' ? 'forward' : 'backward');
  field.setSelectionRange(start, end);
}

/** Does what a key means in the text, and says whether it meant anything. */
function press(editor: Editor, event: KeyboardEvent, pageHeight: number): boolean {
  const { key, shiftKey } = event;
  const isPlain = !event.ctrlKey && !event.altKey && !event.metaKey;
  const anchor = shiftKey ? editor.anchor : undefined;
  const move = moveFor(editor, event);
  const letter = shiftKey ? undefined : shortcutOf(event);
  const format =
    letter && Object.values<Format>(FORMATS).find(({ shortcut }) => shortcut === letter);
  if (move) {
    editor.select(afterMove(editor, move, shiftKey), anchor);
  } else if (isPlain && (key === 'PageUp' || key === 'PageDown')) {
    editor.select(
      acrossLines(editor, editor.caret, key === 'PageUp' ? 'up' : 'down', pageHeight),
      anchor,
    );
  } else if (letter === 'a') {
    editor.select(caretAt(editor.text.length), 0);
  } else if (format) {
    toggleFormat(editor, format);
  } else {
    return false;
  }
  return true;
}

/** The letter pressed with Ctrl or Command. On a keyboard of another script, the key's place says. */
function shortcutOf({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent): string | undefined {
  if (altKey || !(ctrlKey || metaKey)) return undefined;
  return (/^[ -~]$/.test(key) ? key : code.replace('Key', '')).toLowerCase();
}

/** Safari ends a composition before it tells of the key that did so, and gives that key this code. */
const INPUT_METHOD_KEY = 229;
const isForInputMethod = (event: KeyboardEvent): boolean =>
  event.isComposing || event.keyCode === INPUT_METHOD_KEY;

export function watchKeys(editor: Editor, field: HTMLTextAreaElement, scroller: HTMLElement): void {
  field.addEventListener('keydown', (event) => {
    if (isForInputMethod(event)) return;
    if (press(editor, event, viewOf(scroller).height * 0.85)) event.preventDefault();
    else aimDeletion(editor, field, event);
  });
  // Undo works wherever the focus is, since after picking a sample it is on the menu.
  addEventListener('keydown', (event) => {
    const letter = shortcutOf(event);
    if (isForInputMethod(event) || (letter !== 'z' && letter !== 'y')) return;
    event.preventDefault();
    editor.travel(letter === 'y' || event.shiftKey ? 'redo' : 'undo');
  });
}
