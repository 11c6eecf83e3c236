// The keys that depend on our layout, and undo. The text field takes care of the others.
import {
  type Caret,
  caretRect,
  deletionAt,
  type CaretMove,
  hitTest,
  moveCaret,
} from '@layout/paragraph';
import { caretAt, type Editor } from './editor.js';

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

function isCaretLineRtl({ document, caret }: Editor): boolean {
  const { y } = caretRect(document, caret);
  return document.linesBetween(y, y + 1)[0].direction === 'rtl';
}

function moveFor(editor: Editor, event: KeyboardEvent): CaretMove | undefined {
  if (!event.metaKey) return (event.ctrlKey || event.altKey ? WITH_CTRL_OR_ALT : PLAIN)[event.key];
  const move = WITH_COMMAND[event.key];
  if (!move?.startsWith('line') || !isCaretLineRtl(editor)) return move;
  return move === 'lineStart' ? 'lineEnd' : 'lineStart';
}

/** The end of the selection that an arrow key points to. */
function selectionEdge(editor: Editor, move: CaretMove): Caret {
  const { document, selection } = editor;
  const first = caretAt(selection.start);
  const last: Caret = { offset: selection.end, affinity: 'upstream' };
  if (move === 'up' || move === 'down') return move === 'up' ? first : last;
  const [from, to] = [first, last].map((edge) => caretRect(document, edge));
  const startsOnLeft = from.y === to.y ? from.x <= to.x : !isCaretLineRtl(editor);
  return startsOnLeft === (move === 'left') ? first : last;
}

function afterMove(editor: Editor, move: CaretMove, extend: boolean): Caret {
  const { document, caret, anchor } = editor;
  const collapses = !extend && anchor !== caret.offset;
  if (move === 'left' || move === 'right') {
    return collapses ? selectionEdge(editor, move) : moveCaret(document, caret, move);
  }
  if (move !== 'up' && move !== 'down') return moveCaret(document, caret, move);
  const from = collapses ? selectionEdge(editor, move) : caret;
  const to = moveCaret(document, from, move);
  const isStuck = caretRect(document, to).y === caretRect(document, from).y;
  return isStuck ? moveCaret(document, from, move === 'up' ? 'start' : 'end') : to;
}

function afterPage({ document, caret }: Editor, distance: number): Caret {
  const { x, y, height } = caretRect(document, caret);
  const goal = { x: caret.goalX ?? x, y: y + height / 2 + distance };
  if (goal.y >= 0 && goal.y < document.height) return { ...hitTest(document, goal), goalX: goal.x };
  return moveCaret(document, caret, distance < 0 ? 'start' : 'end');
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
  if (move) {
    editor.select(afterMove(editor, move, shiftKey), anchor);
  } else if (isPlain && (key === 'PageUp' || key === 'PageDown')) {
    editor.select(afterPage(editor, key === 'PageUp' ? -pageHeight : pageHeight), anchor);
  } else if (shortcutOf(event) === 'a' && !shiftKey) {
    editor.select(caretAt(editor.text.length), 0);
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
    if (press(editor, event, scroller.clientHeight * 0.85)) event.preventDefault();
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
