// Joins the parts. Input changes the editor, and once a frame the page is drawn from it.
import { setUpControls, showControls, showOwnTexts } from './controls.js';
import { byId } from './dom.js';
import { Editor } from './editor/editor.js';
import { watchKeys } from './editor/keys.js';
import { watchPointer } from './editor/pointer.js';
import { connectTextField } from './editor/text-field.js';
import { watchFontFile } from './font-file.js';
import type { OpenFont } from './fonts.js';
import { showComparison } from './panes/comparison.js';
import { roomForText, showOurPane } from './panes/our-pane.js';
import { Resources } from './resources.js';
import { SAMPLES } from './samples.js';
import { watchSaveButtons } from './save.js';
import { DEFAULT_SETTINGS, LINE_HEIGHT, PLAIN_STYLE, styleOf } from './settings.js';
import { ownTexts, storedSettings, storedText, storeSettings, storeText } from './storage.js';

const WAYS = ['undo', 'redo'] as const;
const field = byId<HTMLTextAreaElement>('text');
const scroller = byId('our-sheet');

const editor = new Editor(storedText() ?? SAMPLES.English.text, {
  ...DEFAULT_SETTINGS,
  ...styleOf({ ...PLAIN_STYLE, ...SAMPLES.English }),
  ...storedSettings(),
});
const resources = new Resources(requestFrame);
let ownFont: OpenFont | undefined;
let textBefore = editor.text;
let frame = 0;
let hasCaretMoved = false;

function requestFrame(): void {
  frame ||= requestAnimationFrame(() => {
    frame = 0;
    showPage();
  });
}

function showPage(): void {
  const { text, settings, history } = editor;
  const { fit, align, direction, whitespace, hyphenation } = settings;
  const room = roomForText();
  showControls(settings, text, room);
  for (const way of WAYS) byId(way).ariaDisabled = String(history.steps[way].length === 0);
  void resources.requestFonts(text, ownFont);
  void resources.requestPatterns(hyphenation);
  if (!resources.font) return;

  editor.typeset({
    measurer: resources.font,
    hyphenator: resources.hyphenator,
    width: Math.min(settings.width, room),
    lineHeight: LINE_HEIGHT,
    punctuation: 'trim',
    fit,
    align,
    direction,
    whitespace,
  });
  const view = showOurPane(editor, hasCaretMoved, requestFrame);
  showComparison(editor, view, resources.families);
  hasCaretMoved = false;
}

editor.on('text', () => {
  storeText(editor.text, textBefore);
  textBefore = editor.text;
  showOwnTexts(ownTexts());
});
editor.on('selection', () => {
  hasCaretMoved = true;
  requestFrame();
});
editor.on('settings', () => {
  storeSettings(editor.settings);
  requestFrame();
});

setUpControls({
  onChange: (change) => editor.changeSettings(change),
  onSample: ({ text, ...style }) => editor.replaceAll(text, { ...PLAIN_STYLE, ...style }),
  onOwnText: (text) => editor.replaceAll(text, styleOf(editor.settings)),
});
showOwnTexts(ownTexts());
for (const way of WAYS) byId(way).addEventListener('click', () => editor.travel(way));
connectTextField(editor, field);
watchKeys(editor, field, scroller);
watchPointer(editor, field, scroller);
watchSaveButtons(editor);
void watchFontFile((font) => {
  ownFont = font;
  requestFrame();
});

scroller.addEventListener('scroll', requestFrame);
addEventListener('storage', () => {
  showOwnTexts(ownTexts());
  requestFrame();
});
addEventListener('resize', requestFrame);
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', requestFrame);
showPage();
