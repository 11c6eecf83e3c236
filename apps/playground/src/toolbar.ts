import { byId, html } from './dom.js';
import type { Editor } from './editor/editor.js';
import { hasFormat, toggleFormat } from './editor/formatting.js';
import { type Format, FORMATS } from './formats.js';

const toolbar = byId('toolbar');

/** Makes a button for each format. Tab stops at one of them, and the arrow keys reach the others. */
export function setUpToolbar(editor: Editor, field: HTMLElement): void {
  const buttons = Object.entries<Format>(FORMATS).map(([id, format], index) => {
    const button = Object.assign(html('button', '', format.label), {
      id,
      tabIndex: index ? -1 : 0,
    });
    if (format.shortcut) button.title = `Ctrl+${format.shortcut.toUpperCase()}`;
    button.addEventListener('click', () => {
      toggleFormat(editor, format);
      field.focus({ preventScroll: true });
    });
    return button;
  });
  toolbar.append(...buttons);
  toolbar.addEventListener('keydown', (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    buttons.at((buttons.indexOf(event.target as HTMLElement) + step) % buttons.length)?.focus();
  });
  toolbar.addEventListener('focusin', ({ target }) => {
    for (const button of buttons) button.tabIndex = button === target ? 0 : -1;
  });
}

export function showToolbar(editor: Editor): void {
  const present = editor.formatOf(editor.selection);
  for (const [id, format] of Object.entries<Format>(FORMATS)) {
    byId(id).ariaPressed = String(hasFormat(present, format));
  }
}
