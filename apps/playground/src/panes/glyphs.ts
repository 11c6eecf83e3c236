// The canvas covers only the lines in view, and only those that have changed are drawn again.
import {
  drawToCanvas,
  type GlyphImages,
  type LayoutLine,
  loadGlyphImages,
} from '@layout/paragraph';
import { Axes, place } from '../axes.js';
import { byId } from '../dom.js';
import type { Editor } from '../editor/editor.js';
import { paintIn } from '../formats.js';
import { report } from '../messages.js';

/** Room for ink that reaches past its line. */
const BLEED = 16;

const canvas = byId<HTMLCanvasElement>('glyphs');
const context = canvas.getContext('2d') as CanvasRenderingContext2D;
/** What is on the canvas. A change of font makes a new document. */
let drawn: { document: Editor['document']; looks: string[] } | undefined;
let images: GlyphImages | undefined;

const bottomOf = ({ y, height }: LayoutLine): number => y + height;

/** Puts the canvas over the lines. A new size clears it. */
function cover({ axes }: Editor, lines: LayoutLine[], room: number): void {
  const pixelsFor = (side: number): number => Math.ceil((side + 2 * BLEED) * devicePixelRatio);
  const { width, height } = axes.turn({
    width: pixelsFor(room),
    height: pixelsFor(bottomOf(lines[lines.length - 1]) - lines[0].y),
  });
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height });
    drawn = undefined;
  }
  place(canvas, { x: -BLEED, y: lines[0].y - BLEED });
  canvas.style.width = `${width / devicePixelRatio}px`;
}

/** Leaves only the room between two places across the lines to draw in, and clears it. */
function clipBetween(isVertical: boolean, from: number, to: number): void {
  const axes = new Axes(isVertical, canvas.width);
  const top = Math.floor(from * devicePixelRatio);
  const bottom = Math.ceil(to * devicePixelRatio);
  const band = { x: 0, y: top, width: axes.turn(canvas).width, height: bottom - top };
  const { x, y, width, height } = axes.toPage(band);
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
  context.clearRect(0, 0, canvas.width, canvas.height);
}

/** A font of the user's may have bitmap glyphs, which cannot be drawn before they are decoded. */
async function decodeBitmaps(
  { document }: Editor,
  lines: LayoutLine[],
  redraw: () => void,
): Promise<void> {
  images = await loadGlyphImages(document, undefined, { lines }).catch(() => undefined);
  if (images?.size) redraw();
  else report('font file', 'Some glyphs of this font could not be drawn.');
}

/** For each line, all that decides how it is drawn. */
function looksOf({ document }: Editor, lines: LayoutLine[]): string[] {
  const spansIn = (spans: typeof document.spans, start: number, end: number): typeof spans =>
    spans.filter((span) => span.start <= end && span.end > start);
  const shown = spansIn(document.spans, lines[0].start, lines[lines.length - 1].end);
  return lines.map(({ start, end, y, height, runs }) =>
    JSON.stringify([
      [y - lines[0].y, height],
      runs.map(({ text, x, width, level }) => [text, x, width, level]),
      spansIn(shown, start, end).map((span) => ({
        ...span,
        start: Math.max(span.start - start, -1),
        end: Math.min(span.end, end + 1) - start,
      })),
    ]),
  );
}

export function showGlyphs(
  editor: Editor,
  lines: LayoutLine[],
  room: number,
  redraw: () => void,
): void {
  const { document } = editor;
  const { isVertical } = editor.axes;
  const { color } = getComputedStyle(canvas);
  cover(editor, lines, room);
  const looks = looksOf(editor, lines).map((look) => color + look);
  const before = drawn?.document === document ? drawn.looks : [];
  const hasChanged = looks.map((look, index) => look !== before[index]);
  const [first, last] = [hasChanged.indexOf(true), hasChanged.lastIndexOf(true)];
  if (first < 0) return;

  // The ink of the neighbours reaches into what is cleared.
  const near = lines.slice(Math.max(first - 2, 0), last + 3);
  const top = lines[0].y;
  const { x, y } = new Axes(isVertical, canvas.width / devicePixelRatio).toPage({
    x: BLEED,
    y: BLEED + near[0].y - top,
    width: room,
    height: bottomOf(near[near.length - 1]) - near[0].y,
  });
  context.save();
  try {
    // A line that has moved has left its ink between its neighbours.
    clipBetween(
      isVertical,
      first > 0 ? bottomOf(lines[first - 1]) - top : 0,
      (lines[last + 1]?.y ?? bottomOf(lines[last])) - top + 2 * BLEED,
    );
    context.scale(devicePixelRatio, devicePixelRatio);
    drawToCanvas(context, document, { lines: near, x, y, images, paint: paintIn(color) });
    drawn = { document, looks };
  } catch {
    drawn = undefined;
    void decodeBitmaps(editor, lines, redraw);
  } finally {
    context.restore();
  }
}
