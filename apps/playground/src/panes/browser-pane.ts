// Has the browser set the same text with the nearest CSS, and reads its lines back.
import { firstIndex } from '@layout/core';
import type { LayoutLine, Rect, TextDocument } from '@layout/paragraph';
import { rectIn, scrollAcross } from '../axes.js';
import { byId } from '../dom.js';
import { caretAt, type Editor } from '../editor/editor.js';
import { caretInLines } from '../editor/in-lines.js';
import { cssOf, FONT_SIZE, LINE_HEIGHT } from '../settings.js';
import { elementOf, modelsOf } from './browser-text.js';

const scroller = byId('browser-sheet');
const pane = byId('browser');
const body = byId('browser-text');
/** Each paragraph is an element, so that the browser too lays out only the one that changes. */
let looks: string[] = [];
/** Where each paragraph starts. */
let starts: number[] = [];
let shown: Pick<TextDocument, 'text' | 'spans'> | undefined;

function showText(document: TextDocument): void {
  const { text, spans } = document;
  if (shown?.text === text && shown.spans === spans) return;
  const models = modelsOf(document);
  const fresh = models.map((model) => JSON.stringify(model));
  const shorter = Math.min(looks.length, fresh.length);
  let head = 0;
  while (head < shorter && looks[head] === fresh[head]) head++;
  let tail = 0;
  while (head + tail < shorter && looks.at(-1 - tail) === fresh.at(-1 - tail)) tail++;

  for (const stale of [...body.children].slice(head, looks.length - tail)) stale.remove();
  const following = body.children.item(head);
  for (const model of models.slice(head, fresh.length - tail))
    body.insertBefore(elementOf(model), following);
  looks = fresh;
  starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  shown = { text, spans };
}

/** Our lines take the wider side of a rectangle. A float that fills the other side does the same. */
function floatCss({ x, y, width, height }: Rect, room: number, isVertical: boolean): string {
  const isLeft = x <= room - x - width;
  const before = `${Math.max(y, 0)}px`;
  return `float: ${isLeft ? 'left' : 'right'}; inline-size: ${Math.min(isLeft ? x + width : room - x, room)}px;
    block-size: ${y + height}px; shape-outside: inset(${isVertical ? `0 ${before}` : `${before} 0`} 0 0)`;
}

export function showBrowserPane(
  { document, settings, typesetting, axes }: Editor,
  families: string,
): void {
  const { hyphenation } = settings;
  const { width, exclude: [excluded] = [] } = typesetting;
  showText(document);
  if (pane.lang !== hyphenation) pane.lang = hyphenation;
  byId('browser-float').style.cssText = excluded ? floatCss(excluded, width, axes.isVertical) : '';
  Object.assign(pane.style, {
    inlineSize: `${width}px`,
    font: `${FONT_SIZE}px/${LINE_HEIGHT}px ${families}, sans-serif`,
    hyphens: hyphenation ? 'auto' : 'manual',
  });
  Object.assign(body.style, cssOf(settings));
  body.classList.toggle('one-direction', settings.direction !== 'auto');
}

/** How far across the browser's lines the middle of the character at `offset` is. */
function middleAt(offset: number): number {
  const index = firstIndex(starts.length - 1, (at) => starts[at + 1] > offset);
  const element = body.children[index];
  const pieces = element.querySelectorAll('span');
  let [at, start] = [0, offset - starts[index]];
  while (at < pieces.length - 1 && start >= pieces[at].textContent.length) {
    start -= pieces[at++].textContent.length;
  }
  const node = pieces[at].firstChild as Text;
  start = Math.max(Math.min(start, node.length - 1), 0);
  const range = new Range();
  range.setStart(node, start);
  range.setEnd(node, Math.min(start + 1, node.length));
  // A line's first character also has the box of the hyphen before it.
  const rects = [...range.getClientRects()].map((rect) => rectIn(pane, rect));
  const box =
    rects.findLast(({ width }) => width > 0) ??
    rects[0] ??
    rectIn(pane, element.getBoundingClientRect());
  return box.y + box.height / 2;
}

/** Scrolls so that the line with `offset` is level with ours. */
export function followInBrowserPane(editor: Editor, offset: number, scrolled: number): void {
  const { y, height } = caretInLines(editor, caretAt(offset));
  const lead = middleAt(offset) - (y + height / 2);
  // A character's box is not quite in the middle of its line.
  scrollAcross(scroller, scrolled + (Math.abs(lead) < LINE_HEIGHT / 4 ? 0 : lead));
}

/** Those of our lines for which the browser has no line with just the same text. */
export function differingLines(document: TextDocument, lines: LayoutLine[]): LayoutLine[] {
  const last = lines[lines.length - 1];
  const withNeighbours = document.linesBetween(lines[0].y - 1, last.y + last.height + 1);
  const rows = withNeighbours.map(({ start, end }) => ({
    first: middleAt(start),
    last: middleAt(Math.max(end - 1, start)),
  }));
  const areLevel = (one?: number, other?: number): boolean =>
    one !== undefined && other !== undefined && Math.abs(one - other) < LINE_HEIGHT / 2;
  const skipped = withNeighbours[0].y < lines[0].y ? 1 : 0;
  return lines.filter((_, index) => {
    const [above, own, below] = [-1, 0, 1].map((step) => rows[skipped + index + step]);
    return (
      !areLevel(own.first, own.last) ||
      areLevel(above?.last, own.first) ||
      areLevel(below?.first, own.last)
    );
  });
}
