// Finds the fonts that a text needs, and gives the same files to HarfBuzz and to the browser.
import { type Font, loadFont } from '@layout/font';
import { CATALOG, type CatalogFile, type CatalogFont, EMOJI_STYLE } from './font-catalog.js';
import { FONT_SIZE } from './settings.js';

export interface OpenFont {
  bytes: ArrayBuffer;
  font: Font;
  /** Its name in CSS. */
  family: string;
}

/** What a text asks of the fonts. */
export interface FontNeeds {
  characters: string[];
  bold: boolean;
  italic: boolean;
}

export interface FontChoice {
  /** In order of fallback. */
  fonts: OpenFont[];
  /** The characters that none of them has. */
  missing: string[];
  failed: CatalogFont[];
}

const fetched = new Map<CatalogFile, Promise<OpenFont>>();
const arrived = new Set<CatalogFile>();
let ownCount = 0;

/** Rejects if the bytes are no font. */
export async function openFont(
  bytes: ArrayBuffer,
  family = `Own${ownCount++}`,
  descriptors: FontFaceDescriptors = {},
): Promise<OpenFont> {
  const font = await loadFont(bytes, { size: FONT_SIZE });
  const face = new FontFace(family, bytes, descriptors);
  document.fonts.add(face);
  // A browser refuses some files that HarfBuzz reads. Its pane then falls back to the next font.
  await face.load().catch(() => document.fonts.delete(face));
  return { bytes, font, family };
}

async function fetchFont(
  entry: CatalogFont,
  { url, bold, italic }: CatalogFile,
): Promise<OpenFont> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return openFont(await response.arrayBuffer(), `Playground${CATALOG.indexOf(entry)}`, {
    weight: bold ? 'bold' : 'normal',
    style: italic ? 'italic' : 'normal',
    unicodeRange: entry.unicodeRange,
  });
}

/** Fetches a file once. One that fails is tried again the next time. */
async function load(entry: CatalogFont, file: CatalogFile): Promise<OpenFont> {
  const opening = fetched.get(file) ?? fetchFont(entry, file);
  fetched.set(file, opening);
  try {
    await opening;
    arrived.add(file);
  } catch {
    fetched.delete(file);
  }
  return opening;
}

/** The user's font, and after it those of the catalog that the text needs. */
export async function chooseFonts(
  needs: FontNeeds,
  own: OpenFont | undefined,
  onWait: (entry: CatalogFont) => void,
): Promise<FontChoice> {
  const choice: FontChoice = { fonts: [], missing: needs.characters, failed: [] };
  const add = (open: OpenFont): void => {
    choice.fonts.push(open);
    // Line ends keep the characters from joining into clusters.
    choice.missing = open.font.missing(choice.missing.join('\n'));
  };
  if (own) add(own);
  const emoji = needs.characters.filter((character) => EMOJI_STYLE.test(character));
  for (const entry of CATALOG) {
    if (!entry.wantedFor.test([...choice.missing, ...emoji].join(''))) continue;
    const files = entry.files.filter(
      ({ bold, italic }) => (needs.bold || !bold) && (needs.italic || !italic),
    );
    if (!files.every((file) => arrived.has(file))) onWait(entry);
    const results = await Promise.allSettled(files.map((file) => load(entry, file)));
    for (const result of results) if (result.status === 'fulfilled') add(result.value);
    if (results.some(({ status }) => status === 'rejected')) choice.failed.push(entry);
  }
  return choice;
}
