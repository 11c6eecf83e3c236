// An unseen <textarea> holds the same text and selection as the editor. Through it the browser
// gives us typing, input methods and the clipboard, and screen readers get the text.
import type { RichText } from '../rich-text.js';
import { difference } from './difference.js';
import { caretAt, type Editor } from './editor.js';

/** The kinds of input that are undone together when they come in a row. */
const REPEATED_INPUT = /^(insertText|insertCompositionText|deleteContent)/;

function mirror(editor: Editor, field: HTMLTextAreaElement): void {
  const { text, selection, anchor } = editor;
  // Setting either of these would end a composition, so only what differs is set.
  if (field.value !== text) field.value = text;
  if (field.selectionStart !== selection.start || field.selectionEnd !== selection.end) {
    const direction = anchor > selection.start ? 'backward' : 'forward';
    field.setSelectionRange(selection.start, selection.end, direction);
  }
}

/** Follows a selection that the browser made, as by Select All or a phone's keyboard. */
function readSelection(editor: Editor, field: HTMLTextAreaElement): void {
  const { selectionStart: start, selectionEnd: end, selectionDirection } = field;
  const isKnown = start === editor.selection.start && end === editor.selection.end;
  if (isKnown || editor.composition || field.value !== editor.text) return;
  if (selectionDirection === 'backward') editor.select(caretAt(start), end);
  else editor.select(caretAt(end), start);
}

/** The selected text with its spans. Paragraph styles stay behind, unless it has a line end. */
function selectedText({ document, text, selection }: Editor): RichText {
  const selected = text.slice(selection.start, selection.end);
  const spans = document.spans.flatMap(({ paragraph, ...span }) => {
    const start = Math.max(span.start - selection.start, 0);
    const end = Math.min(span.end - selection.start, selected.length);
    if (start >= end) return [];
    return { ...span, start, end, paragraph: selected.includes('\n') ? paragraph : undefined };
  });
  return { text: selected, spans };
}

function readInput(
  editor: Editor,
  field: HTMLTextAreaElement,
  event: InputEvent,
  copied?: RichText,
): void {
  const { value, selectionEnd } = field;
  const { inputType, isComposing } = event;
  const data = event.data ?? '';
  // The caret may be anywhere in the composed text.
  const start = Math.max(value.indexOf(data, selectionEnd - data.length), 0);
  editor.composition = isComposing ? { start, end: start + data.length } : undefined;
  // Typing is undone a word at a time.
  if (inputType === 'insertText' && data.includes(' ')) editor.history.endGroup();
  const change = difference(editor.text, value, editor.selection, selectionEnd);
  if (change.start === change.end && change.text === '') return;
  // The clipboard has only the text. If that is what was copied here, it gets its spans back.
  const isOwnPaste = inputType === 'insertFromPaste' && change.text === copied?.text;
  const group = REPEATED_INPUT.test(inputType) ? inputType : undefined;
  editor.replace({ ...change, spans: isOwnPaste ? copied.spans : undefined }, selectionEnd, group);
}

export function connectTextField(editor: Editor, field: HTMLTextAreaElement): void {
  mirror(editor, field);
  field.readOnly = false;
  editor.on('selection', () => mirror(editor, field));
  field.addEventListener('selectionchange', () => readSelection(editor, field));
  let copied: RichText | undefined;
  for (const type of ['copy', 'cut']) {
    field.addEventListener(type, () => {
      if (editor.anchor !== editor.caret.offset) copied = selectedText(editor);
    });
  }
  field.addEventListener('input', (event) => readInput(editor, field, event as InputEvent, copied));
  field.addEventListener('compositionend', () => {
    editor.composition = undefined;
    editor.select(editor.caret, editor.anchor);
  });
  // The Edit menu must use our history, which knows of samples too.
  field.addEventListener('beforeinput', (event) => {
    if (!event.inputType.startsWith('history')) return;
    event.preventDefault();
    editor.travel(event.inputType === 'historyUndo' ? 'undo' : 'redo');
  });
}
