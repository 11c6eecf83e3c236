import type { DisplayItem } from '@layout/paragraph';
import type { PdfKit, StructureElement } from './pdfkit.js';
import { hex } from './syntax.js';

export type LinkItem = DisplayItem & { kind: 'link' };

/** A PDF holds a URL in ASCII. */
const toAscii = (url: string): string =>
  url.replace(/[^!-~]+/g, (text) =>
    Array.from(new TextEncoder().encode(text), (byte) => `%${hex(byte, 2).toUpperCase()}`).join(''),
  );

/** Adds a link's annotation. PDF/UA wants that in a `Link` element, and with a description. */
export function addLink(
  document: PdfKit,
  { rect, link }: LinkItem,
  element?: StructureElement,
): void {
  const { x, y, width, height } = rect;
  const more = element ? { structParent: element, Contents: new String(link) } : {};
  if (link.startsWith('#')) document.goTo(x, y, width, height, link.slice(1), more);
  else document.link(x, y, width, height, toAscii(link.trim()), more);
}
