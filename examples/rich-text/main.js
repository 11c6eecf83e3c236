// Connects a RichTextBox to a canvas, the mouse, the keyboard and a toolbar.
// Usage, after a build: npm run rich-text --prefix examples
/* global document, devicePixelRatio */
import { canvasMeasurer } from '@layout/paragraph';
import { RichTextBox } from './box.js';

const [PADDING, MIN_HEIGHT] = [12, 120];
const MOVES = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  Home: 'lineStart',
  End: 'lineEnd',
};
const LONG_MOVES = { ArrowLeft: 'wordLeft', ArrowRight: 'wordRight', Home: 'start', End: 'end' };
const DELETIONS = { Backspace: 'backward', Delete: 'forward' };

const canvas = document.querySelector('canvas');
const field = document.querySelector('textarea');
const context = canvas.getContext('2d');
const textWidth = () => canvas.clientWidth - 2 * PADDING;

const box = new RichTextBox('', {
  measurer: canvasMeasurer(document.createElement('canvas').getContext('2d'), '18px sans-serif'),
  width: textWidth(),
  lineHeight: 28,
});

function draw() {
  const height = Math.max(box.document.height + 2 * PADDING, MIN_HEIGHT);
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  context.scale(devicePixelRatio, devicePixelRatio);
  context.translate(PADDING, PADDING);
  box.draw(context, { hasFocus: document.activeElement === field });
  canvas.ariaLabel = box.document.text;
  document.querySelector('#bold').ariaPressed = String(box.isBold);
  // Input methods open their window where the text field is.
  field.style.translate = `${PADDING + box.caretRect.x}px ${PADDING + box.caretRect.y}px`;
}

/** Handles an event, and draws the result. */
function on(target, type, handle = () => {}) {
  target.addEventListener(type, (event) => {
    handle(event);
    draw();
  });
}

function pointOf({ clientX, clientY }) {
  const { left, top } = canvas.getBoundingClientRect();
  return { x: clientX - left - PADDING, y: clientY - top - PADDING };
}

let dragTo;
on(canvas, 'mousedown', (event) => {
  // Or the focus would leave the text field.
  event.preventDefault();
  field.focus();
  if (event.button !== 0) return;
  if (event.detail > 1) box.selectWord(pointOf(event));
  else dragTo = box.press(pointOf(event), { extend: event.shiftKey });
});
document.addEventListener('mouseup', () => (dragTo = undefined));
document.addEventListener('mousemove', (event) => {
  if (!dragTo) return;
  dragTo(pointOf(event));
  draw();
});

on(field, 'keydown', (event) => {
  if (event.isComposing) return;
  const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
  const move = (ctrlKey || altKey ? LONG_MOVES : MOVES)[key];
  const shortcut = (ctrlKey || metaKey) && !altKey && key.toLowerCase();
  if (move) box.move(move, { extend: shiftKey });
  else if (DELETIONS[key]) box.delete(DELETIONS[key]);
  else if (shortcut === 'a') box.selectAll();
  else if (shortcut === 'b') box.toggleBold();
  else if (shortcut === 'z') box.travel(shiftKey ? 'redo' : 'undo');
  else if (shortcut === 'y') box.travel('redo');
  else return;
  event.preventDefault();
});

/** Moves what was typed, pasted or composed from the text field into the box. */
function takeInput({ isComposing = false }) {
  field.classList.toggle('composing', isComposing);
  if (isComposing || field.value === '') return;
  box.type(field.value);
  field.value = '';
}
on(field, 'input', takeInput);
on(field, 'compositionend', takeInput);

for (const type of ['copy', 'cut']) {
  on(field, type, (event) => {
    if (!box.selectedText) return;
    event.preventDefault();
    event.clipboardData.setData('text/plain', box.selectedText);
    if (type === 'cut') box.delete();
  });
}

for (const button of document.querySelectorAll('button')) {
  on(button, 'click', () => {
    if (button.id === 'bold') box.toggleBold();
    else if (button.dataset.mention) box.mention(button.dataset.mention);
    else box.travel(button.id);
    field.focus();
  });
}

on(field, 'focus');
on(field, 'blur');
on(globalThis, 'resize', () => box.document.setWidth(textWidth()));
draw();
