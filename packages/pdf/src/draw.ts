import { invalid } from '@layout/core';
import { type DisplayItem, displayList, type DrawOptions } from '@layout/paragraph';
import type { Layout, TextDocument } from '@layout/paragraph';
import { clustersOf, isOrnament } from './clusters.js';
import { parseColor, type PdfColor, setFill, setOpacity, setStroke } from './color.js';
import { DocumentFonts } from './fonts/document-fonts.js';
import { addLink } from './link.js';
import { checkDocument, type PdfDocument, type PdfKit } from './pdfkit.js';
import { fillPath, numbers, tracePath } from './syntax.js';
import { showRun, stampRun } from './text.js';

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

/** A stroke has round corners, whatever pen the document has. */
function stroke(
  document: PdfKit,
  color: PdfColor,
  { width, outline }: DisplayItem & { kind: 'stroke' },
): void {
  if (outline.length === 0) return;
  const pen = `${setStroke(color, document.page.ext_gstates)} ${numbers(width)} w 1 j 1 J [] 0 d`;
  document.addContent(`q ${pen}\n${tracePath(outline)} S Q`);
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
      const [face, own] = [fonts.embed(run.face), clusters.next().value];
      const isShape = isOrnament(item) && run.ids.every((id) => face.isPlain(id));
      paint(document, colors[color], isShape ? stampRun(run, face) : showRun(run, own, face));
    } else if (item.kind === 'rect') {
      const { x, y, width, height } = item.rect;
      paint(
        document,
        colors[item.color],
        item.outline ? fillPath(item.outline) : `${numbers(x, y, width, height)} re f`,
      );
    } else if (item.kind === 'shadow') paint(document, colors[item.color], fillPath(item.outline));
    else if (item.kind === 'stroke') stroke(document, colors[item.color], item);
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
