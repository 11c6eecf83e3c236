// Cuts a line's text into the pieces that an SVG viewer can shape by itself, each with its font and its place.
import type { Face, Span } from '@layout/core';
import { forEachWord, joinsAt } from '../canvas/words.js';
import { isKashida, isSource } from '../line/items.js';
import type { LineBox } from '../line/line-box.js';
import type { Typeface } from '../prepare/typeface.js';
import { areAlike } from './look.js';
import { type Attributes, cssFontAttributes, faceAttributes } from './svg-font.js';
import type { TextItem } from './types.js';
import { leftOf, originOf } from './words.js';

/** The levels are resolved already, and a viewer must not apply these again. */
const BIDI_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
const JOINER = '\u200d';

/**
 * Some characters that look alike, in the coordinates of lines. Without an `x`, they go on from those before, and
 * are shaped with them.
 */
export interface Piece {
  text: string;
  x: number | undefined;
  y: number;
  attributes: Attributes;
}

/** Whether a viewer can be told the font of some text. */
export const hasNamedFont = (text: TextItem): boolean =>
  originOf(text).item.style.typeface.hasGlyphs || !!cssFontAttributes(text.run.measurer);

/** The face of some glyphs, and whether they stand upright in a vertical line. */
interface Setting {
  face: Face;
  isUpright: boolean;
}

/** That of each cluster of an item, by its offset. A canvas tells of none. */
function settingsOf(text: TextItem): Map<number, Setting> {
  const { placed, item, index } = originOf(text);
  const found = new Map<number, Setting>();
  if (!item.style.typeface.hasGlyphs) return found;
  const { faces, uprights, starts, firstOfItem } = placed.box.glyphs;
  const settingOf = (glyph: number): Setting => ({
    face: faces[glyph],
    isUpright: !!uprights[glyph],
  });
  for (let glyph = firstOfItem[index]; glyph < firstOfItem[index + 1]; glyph++)
    found.set(starts[glyph], settingOf(glyph));
  // The end of a ligature has no glyph of its own.
  const nearest = Math.min(
    Math.max(firstOfItem[index] - (item.level & 1 ? 0 : 1), 0),
    faces.length - 1,
  );
  if (!found.has(item.start) && nearest >= 0) found.set(item.start, settingOf(nearest));
  return found;
}

/** The words and spaces of an item, cut again wherever their setting changes. */
function spansOf(text: TextItem): (Span & Partial<Setting>)[] {
  const { placed, item } = originOf(text);
  const settings = settingsOf(text);
  let setting = settings.get(item.start);
  if (!isSource(item)) return [{ start: item.start, end: item.end, ...setting }];
  const spans: (Span & Partial<Setting>)[] = [];
  forEachWord(placed.content.text, item, item.style.settings.letterSpacing !== 0, (start, end) => {
    for (let offset = start; offset < end; offset++) {
      const own = settings.get(offset) ?? setting;
      if (offset === start || !areAlike(own, setting))
        spans.push({ start: offset, end, ...(setting = own) });
      spans[spans.length - 1].end = offset + 1;
    }
  });
  return spans;
}

/** How far above the baseline a viewer anchors some text. In a vertical line, that is its middle. */
function anchorRise(typeface: Typeface, { face, isUpright }: Partial<Setting>): number {
  if (!typeface.isVertical) return 0;
  if (isUpright || !face) return typeface.centre;
  return ((face.metrics.ascent - face.metrics.descent) * typeface.size) / face.unitsPerEm / 2;
}

/** The x of where a span starts. In right-to-left text, that is the right edge of its glyphs. */
function startOf(text: TextItem, span: Span): number {
  const origin = originOf(text);
  const { placed, item } = origin;
  if (!isSource(item)) return text.x + (item.level & 1 ? item.width : 0);
  const left = leftOf(origin, span);
  if (!(item.level & 1)) return left;
  // Our letter spacing lies to the right of each cluster, and the viewer adds none.
  const { advances, shaping } = placed.content;
  let width = item.text.width(span.start, span.end);
  for (let offset = span.start; offset < span.end; offset++)
    width -= advances[offset] - shaping.advances[offset];
  return left + width;
}

/** Justification and tabs leave room in place of white space, or at a join. These are its ends, by its start. */
export const blanksOf = ({ items }: LineBox): Map<number, number> =>
  new Map(
    items
      .filter((item) => item.kind === 'space' && (item.start < item.end || isKashida(item)))
      .map(({ start, end }) => [start, end]),
  );

/** The white space that is not drawn after some text, but must still be copied. */
function blankAfter(text: TextItem, blanks: Map<number, number>): string {
  const { placed, item } = originOf(text);
  if (item.kind === 'marker') return ' ';
  let end = item.end;
  while (item.kind === 'text' && (blanks.get(end) ?? end) > end) end = blanks.get(end) as number;
  return placed.content.text.slice(item.end, end);
}

/** `texts` have one level, and are in logical order. */
export function piecesOf(
  texts: readonly TextItem[],
  blanks: Map<number, number>,
  fillOf: (text: TextItem) => string | undefined,
): Piece[] {
  const pieces: Piece[] = [];
  const showsSource = (index: number): boolean =>
    index in texts && isSource(originOf(texts[index]).item);
  for (const [index, text] of texts.entries()) {
    const { placed, item } = originOf(text);
    const source = placed.content.text;
    const cssFont = cssFontAttributes(text.run.measurer);
    for (const span of spansOf(text)) {
      const { start, end, face } = span;
      let shown = (item.added ?? item.text.shown(start, end)).replace(BIDI_CONTROLS, '');
      if (!shown) continue;
      const isFirst = pieces.length === 0;
      const isJoined = isSource(item) && joinsAt(source, start);
      // A word that is cut by the end of a line, an ellipsis or a kashida keeps its joins.
      const isCutBefore =
        isFirst || (start === item.start && !showsSource(index - 1)) || blanks.get(start) === start;
      const isCutAfter = (end === item.end && !showsSource(index + 1)) || blanks.get(end) === end;
      if (isCutBefore && isJoined) shown = JOINER + shown;
      if (isCutAfter && isSource(item) && joinsAt(source, end)) shown += JOINER;
      const goesOn = !isCutBefore && (shown === ' ' || isJoined);
      const font = face ? faceAttributes(face, item.style.typeface.size) : cssFont;
      const x = goesOn ? undefined : startOf(text, span);
      const y = text.y - anchorRise(item.style.typeface, span);
      pieces.push({ text: shown, x, y, attributes: { ...font, fill: fillOf(text) } });
    }
    if (pieces.length > 0) pieces[pieces.length - 1].text += blankAfter(text, blanks);
  }
  return pieces;
}
