import { invalid } from '@layout/core';
import { type DisplayItem, displayList, type DrawOptions } from '@layout/paragraph';
import type { Layout, TextDocument } from '@layout/paragraph';
import { clustersOf } from './clusters.js';
import { parseColor, type PdfColor, setFill, setOpacity } from './color.js';
import { DocumentFonts } from './fonts/document-fonts.js';
import { addLink } from './link.js';
import { checkDocument, type PdfDocument, type PdfKit } from './pdfkit.js';
import { fillPath, numbers } from './syntax.js';
import { showRun } from './text.js';

/** Each colour that the items name. */
function colorsOf(items: readonly DisplayItem[]): Record<string, PdfColor> {
  const names = new Set<string>();
  for (const item of items) if (item.kind !== 'link') names.add(item.color);
  return Object.fromEntries(Array.from(names, (name) => [name, parseColor(name)]));
}

/** Adds operators in a colour, between a save and a restore of the graphics state. */
function paint(document: PdfKit, color: PdfColor, operators: string): void {
  const alpha = setOpacity(color.opacity, document.page.ext_gstates);
  document.addContent(`q ${setFill(color)} ${alpha}\n${operators} Q`);
}

/**
 * Draws at once, and gives the promise of the fonts' check. It takes the whole list, so that an error leaves nothing
 * half drawn. A tagger is told of each item before it is drawn, and adds the links itself.
 */
export function drawItems(
  document: PdfKit,
  items: readonly DisplayItem[],
  tagger?: { mark(item: DisplayItem): void },
): Promise<void> {
  if (items.some(({ kind }) => kind === 'text')) {
    throw invalid('a PDF needs measurers from loadFont');
  }
  const colors = colorsOf(items);
  const fonts = DocumentFonts.of(document);
  const runs = items.filter((item) => item.kind === 'glyphs');
  const clusters = clustersOf(runs);

  for (const item of items) {
    tagger?.mark(item);
    if (item.kind === 'link') {
      if (!tagger) addLink(document, item);
    } else if (item.kind === 'glyphs') {
      const { run, color } = item;
      paint(document, colors[color], showRun(run, clusters.next().value, fonts.embed(run.face)));
    } else if (item.kind === 'rect') {
      const { x, y, width, height } = item.rect;
      paint(
        document,
        colors[item.color],
        item.outline ? fillPath(item.outline) : `${numbers(x, y, width, height)} re f`,
      );
    }
  }
  return fonts.check(runs);
}

/**
 * Draws a layout on the current page of a PDFKit document, as text that can be searched and copied.
 * Its measurers must come from `loadFont`, and its unit is the point. The document's font, colour
 * and position stay as they were.
 *
 * The page is drawn on at once. The promise rejects with `INVALID_FONT` if a font cannot be embedded.
 */
export async function drawToPdf<Style>(
  document: PdfDocument,
  layout: Layout<Style> | TextDocument<Style>,
  options: DrawOptions<Style> = {},
): Promise<void> {
  checkDocument(document);
  await drawItems(document, [...displayList(layout, options)]);
}
