// Keeps the browser's pane in step with ours, and marks the lines that it breaks otherwise.
import type { LayoutLine } from '@layout/paragraph';
import { byId, html, mark } from '../dom.js';
import type { Editor } from '../editor/editor.js';
import { counted } from '../messages.js';
import { differingLines, followInBrowserPane, showBrowserPane } from './browser-pane.js';
import type { View } from './our-pane.js';

/** Reading the browser's lines is slow, so it waits for a pause in typing or dragging. */
const PAUSE = 200;
/** In a text longer than this, so does the browser's layout. */
const MAX_LIVE_LENGTH = 5000;

let timer: ReturnType<typeof setTimeout> | undefined;
let inBrowser: { text: string; width: number } | undefined;

function compare({ document }: Editor, lines: LayoutLine[]): void {
  const differing = differingLines(document, lines);
  const marks = differing.map(({ y, height }) =>
    mark('differs', { x: -12, y: y + 4, width: 4, height: height - 8 }),
  );
  byId<SVGElement>('margin-marks').replaceChildren(...marks);
  const where = lines.length < document.lineCount ? ' here' : '';
  const count = counted(differing.length, 'line');
  const verdict =
    differing.length === 0
      ? [`Every line${where} breaks as ours does.`]
      : [
          html('span', 'swatch differs'),
          `Marks ${count} of ours${where} that the browser breaks otherwise.`,
        ];
  byId('comparison').replaceChildren(...verdict);
  byId('comparison').ariaBusy = 'false';
}

export function showComparison(editor: Editor, { lines, scrolled }: View, families: string): void {
  const { text } = editor;
  const { width } = editor.typesetting;
  function catchUp(): void {
    showBrowserPane(editor, families);
    followInBrowserPane(editor, lines[0].start, scrolled);
    inBrowser = { text, width };
  }
  if (text.length <= MAX_LIVE_LENGTH || (inBrowser?.text === text && inBrowser.width === width)) {
    catchUp();
  }
  byId('comparison').ariaBusy = 'true';
  clearTimeout(timer);
  timer = setTimeout(() => {
    // After an edit these lines are gone, and the next frame asks again.
    if (editor.text !== text) return;
    catchUp();
    compare(editor, lines);
  }, PAUSE);
}
