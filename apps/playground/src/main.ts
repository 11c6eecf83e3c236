// Joins the parts. Input changes the editor, and once a frame the page is drawn from it.
import { Axes } from './axes.js';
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
import { pictureRect, roomAround, showPicture, watchPicture } from './picture.js';
import { Resources } from './resources.js';
import { pack, unpack } from './rich-text.js';
import { SAMPLES } from './samples.js';
import { watchSaveButtons } from './save.js';
import { DEFAULT_SETTINGS, LINE_HEIGHT, optionsOf, PLAIN_STYLE, styleOf } from './settings.js';
import { ownTexts, storedSettings, storedText, storeSettings, storeText } from './storage.js';
import { setUpToolbar, showToolbar } from './toolbar.js';

const WAYS = ['undo', 'redo'] as const;
const field = byId<HTMLTextAreaElement>('text');
const scroller = byId('our-sheet');

const editor = new Editor(unpack(storedText() ?? pack(SAMPLES.English)), {
  ...DEFAULT_SETTINGS,
  ...SAMPLES.English.style,
  ...storedSettings(),
});
const resources = new Resources(requestFrame);
let ownFont: OpenFont | undefined;
let packed = pack(editor.document);
let frame = 0;
let hasCaretMoved = false;

function requestFrame(): void {
  frame ||= requestAnimationFrame(() => {
    frame = 0;
    showPage();
  });
}

/** It comes before any measuring, since it turns the panes. */
function showWritingMode(): void {
  byId('panes').dataset.writingMode = editor.settings.writingMode;
}

/** Sets the text in the fonts and patterns that are there, and asks for those that are not. */
function typeset(): void {
  const { document, settings } = editor;
  resources.request(document, ownFont, settings.hyphenation);
  if (!resources.font) return;
  const width = Math.min(settings.width, roomForText());
  const axes = new Axes(settings.writingMode === 'vertical-rl', 0);
  const picture = pictureRect(settings.picture, width, axes);
  editor.typeset({
    measurer: resources.font,
    hyphenator: resources.hyphenator,
    width,
    exclude: picture && [roomAround(picture)],
    lineHeight: LINE_HEIGHT,
    punctuation: 'trim',
    ...optionsOf(settings),
  });
}

/** Waits until nothing more is to be loaded for the text, which may change meanwhile. */
async function settle(): Promise<void> {
  await ownFontOpened();
  for (typeset(); resources.isLoading; typeset()) await resources.loaded();
  if (resources.lacksFont) throw new Error('a font that it needs did not load');
}

function showPage(): void {
  const { settings, history } = editor;
  showControls(settings, packed, roomForText());
  showToolbar(editor);
  for (const way of WAYS) byId(way).ariaDisabled = String(history.steps[way].length === 0);
  typeset();
  if (!resources.font) return;
  showPicture(editor);
  const view = showOurPane(editor, hasCaretMoved, requestFrame);
  showComparison(editor, view, resources.families);
  hasCaretMoved = false;
}

editor.on('text', () => {
  const before = packed;
  packed = pack(editor.document);
  storeText(packed, before);
  showOwnTexts(ownTexts());
});
editor.on('selection', () => {
  hasCaretMoved = true;
  requestFrame();
});
editor.on('settings', () => {
  storeSettings(editor.settings);
  showWritingMode();
  requestFrame();
});

setUpControls({
  onChange: (change) => editor.changeSettings(change),
  onSample: (sample) => editor.replaceAll(sample, { ...PLAIN_STYLE, ...sample.style }),
  onOwnText: (own) => editor.replaceAll(unpack(own), styleOf(editor.settings)),
});
showOwnTexts(ownTexts());
for (const way of WAYS) byId(way).addEventListener('click', () => editor.travel(way));
connectTextField(editor, field);
watchKeys(editor, field, scroller);
watchPointer(editor, field, scroller);
setUpToolbar(editor, field);
watchPicture(editor);
watchSaveButtons(editor, settle);
const ownFontOpened = watchFontFile((font) => {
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
showWritingMode();
showPage();
