// Draws text that a canvas has measured.
import { invalid, type Measurer } from '@layout/core';
import { CanvasShaper } from '../canvas/shaper.js';
import { applyState } from '../canvas/state.js';
import { joinsAt } from '../canvas/words.js';
import type { Point } from '../geometry.js';
import { isSource } from '../line/items.js';
import type { DrawingContext } from './canvas.js';
import type { TextItem } from './types.js';
import { canvasWords, originOf } from './words.js';

/** Fills or strokes one word, with the context's font set. */
type ShowWord = (word: string, x: number, y: number) => void;

/** Far enough to clip nothing. */
const FAR = 1e5;
/** No joined word is followed further than this. */
const MAX_WORD_LENGTH = 64;

function setFont(context: DrawingContext, measurer: Measurer & { font?: unknown }): void {
  const shaper = measurer.shaping?.shaper;
  if (shaper instanceof CanvasShaper) applyState(context, shaper.state);
  else if (typeof measurer.font === 'string') context.font = measurer.font;
  else throw invalid('drawToCanvas needs measurers from loadFont or canvasMeasurer');
}

/** A joined word keeps its shape across a change of style: it is drawn whole, and clipped. */
function drawWords(
  context: DrawingContext,
  drawn: TextItem<unknown, unknown>,
  show: ShowWord,
  offset: Point,
): void {
  const [x, y] = [drawn.x + offset.x, drawn.y + offset.y];
  const { item } = originOf(drawn);
  const { text } = item;
  const source = text.content.text;
  const isRtl = item.level & 1;
  const reaches = (offset: number, from: number): boolean =>
    offset > text.shaped.start &&
    offset < text.shaped.end &&
    source[offset] !== ' ' &&
    source[offset - 1] !== ' ' &&
    Math.abs(offset - from) < MAX_WORD_LENGTH;
  let { start, end } = item;
  if (isSource(item) && joinsAt(source, start))
    while (reaches(start, item.start))
      start = Math.max(text.content.clusters.floor(start - 1), text.shaped.start);
  if (isSource(item) && joinsAt(source, end))
    while (reaches(end, item.end))
      end = Math.min(text.content.clusters.ceil(end + 1), text.shaped.end);

  const [cutsLeft, cutsRight] = isRtl
    ? [end > item.end, start < item.start]
    : [start < item.start, end > item.end];
  if (cutsLeft || cutsRight) {
    const left = cutsLeft ? x : x - FAR;
    context.save();
    context.beginPath();
    context.rect(left, y - FAR, x + item.width + (cutsRight ? 0 : FAR) - left, 2 * FAR);
    context.clip();
  }
  for (const each of canvasWords(drawn, { start, end })) show(each.word, each.x + offset.x, y);
  if (cutsLeft || cutsRight) context.restore();
}

export function drawText(
  context: DrawingContext,
  text: TextItem<unknown, unknown>,
  show: ShowWord = (word, x, y) => context.fillText(word, x, y),
  offset: Point = { x: 0, y: 0 },
): void {
  setFont(context, text.run.measurer);
  context.direction = text.run.direction;
  context.textAlign = 'left';
  context.textBaseline = 'alphabetic';
  drawWords(context, text, show, offset);
}
