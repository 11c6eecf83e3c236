import { loadHyphenator } from '@layout/hyphenate';
import { layoutParagraph, type PreparedParagraph, prepareParagraph } from '@layout/paragraph';
import { readSettings, type Settings, setUpControls } from './controls.js';
import { Cursor } from './cursor.js';
import { byId } from './dom.js';
import { LINE_HEIGHT, loadFonts } from './fonts.js';
import { showBrowsers, showOurs } from './panes.js';

const fonts = loadFonts();
const cursor = new Cursor();
/** Preparing is the slow step, so it is done again only when what it depends on changes. */
let kept: { key: string; prepared: Promise<PreparedParagraph> } | undefined;
let latest: Settings | undefined;

async function prepare({ text, direction, hyphenation }: Settings): Promise<PreparedParagraph> {
  const measurer = (await fonts)(text);
  const hyphenator = hyphenation ? await loadHyphenator(hyphenation) : undefined;
  return prepareParagraph(text, { measurer, direction, hyphenator });
}

async function update(): Promise<void> {
  const settings = (latest = readSettings());
  const { text, width, fit, align, direction, hyphenation } = settings;
  const key = JSON.stringify([text, direction, hyphenation]);
  if (kept?.key !== key) kept = { key, prepared: prepare(settings) };
  const prepared = await kept.prepared;
  if (settings !== latest) return;

  const layout = layoutParagraph(prepared, { width, fit, align, lineHeight: LINE_HEIGHT });
  showOurs(layout, settings, cursor.layer);
  showBrowsers(settings);
  cursor.follow(layout, text);

  const { length } = layout.lines;
  const usesCanvas = layout.lines.some(({ runs }) => runs.some((run) => !run.measurer.outline));
  const measuredBy = usesCanvas ? 'measured by a canvas' : 'shaped by HarfBuzz';
  byId('summary').textContent = `${length} ${length === 1 ? 'line' : 'lines'}, ${measuredBy}`;
  byId('width-shown').textContent = `${width} px`;
  byId('problem').textContent = '';
}

function refresh(): void {
  update().catch((error: unknown) => {
    kept = undefined;
    byId('problem').textContent = error instanceof Error ? error.message : String(error);
  });
}

setUpControls(refresh);
refresh();
