// Draws text that a canvas has measured. Each word goes at its own place, so nothing drifts.
import { invalid, type Measurer } from '@layout/core';
import { CanvasShaper } from '../canvas/shaper.js';
import { applyState } from '../canvas/state.js';
import { forEachWord, joinedSlice, joinsAt } from '../canvas/words.js';
import type { Item } from '../line/items.js';
import type { LineText } from '../line/line-text.js';
import type { DrawingContext } from './canvas.js';
import { textOrigins } from './display-list.js';
import type { DisplayItem } from './types.js';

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
  text: LineText,
  item: Item,
  x: number,
  y: number,
): void {
  const source = text.content.text;
  const isRtl = item.level & 1;
  const reaches = (offset: number, from: number): boolean =>
    offset > text.shaped.start &&
    offset < text.shaped.end &&
    source[offset] !== ' ' &&
    source[offset - 1] !== ' ' &&
    Math.abs(offset - from) < MAX_WORD_LENGTH;
  let { start, end } = item;
  if (joinsAt(source, start))
    while (reaches(start, item.start))
      start = Math.max(text.content.clusters.floor(start - 1), text.shaped.start);
  if (joinsAt(source, end))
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
  forEachWord(source, { start, end }, item.style.settings.letterSpacing !== 0, (from, to) => {
    if (to === from + 1 && ' \t\u00ad'.includes(source[from])) return;
    const offset = isRtl ? text.width(to, item.end) : text.width(item.start, from);
    context.fillText(
      joinedSlice(source, from, to),
      x + offset - text.inkShift(from, item.level),
      y,
    );
  });
  if (cutsLeft || cutsRight) context.restore();
}

export function drawText(context: DrawingContext, text: DisplayItem & { kind: 'text' }): void {
  const { run, x, y } = text;
  setFont(context, run.measurer);
  context.direction = run.direction;
  context.textAlign = 'left';
  context.textBaseline = 'alphabetic';
  const origin = textOrigins.get(text);
  if (origin && origin.item.added === undefined)
    drawWords(context, origin.item.text, origin.item, x, y);
  else if (run.text) context.fillText(run.text, x, y);
}
