// A line as one `<text>`, so that it is copied as one line: in logical order, with each word at our place.
// https://www.w3.org/TR/SVG2/text.html#TextLayoutAlgorithm
import type { Face, Span } from '@layout/core';
import { forEachWord, joinsAt } from '../canvas/words.js';
import type { Axes } from '../layout/axes.js';
import { isKashida, isSource } from '../line/items.js';
import type { LineBox } from '../line/line-box.js';
import type { Typeface } from '../prepare/typeface.js';
import { areAlike } from './look.js';
import { splitOpacity } from './opacity.js';
import { type Attributes, cssFontAttributes, faceAttributes } from './svg-font.js';
import type { TextItem } from './types.js';
import { leftOf, originOf } from './words.js';
import { escapeXml, round } from './xml.js';

/** For the element round all text. The page may have another direction, and hinting would change widths. */
export const TEXT_SETTINGS = ' direction="ltr" text-rendering="geometricPrecision"';

/** The levels are resolved already, and a viewer must not apply these again. */
const BIDI_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
/** The blocks of right-to-left scripts, and the right-to-left mark. */
const MAY_REORDER =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const JOINER = '\u200d';

/**
 * Some characters that look alike, in the coordinates of lines. Without an `x`, they go on from those before, and
 * are shaped with them.
 */
interface Piece {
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
const blanksOf = ({ items }: LineBox): Map<number, number> =>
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
function piecesOf(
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

function write(attributes: Attributes): string {
  let written = '';
  for (const name in attributes) {
    if (attributes[name] !== undefined) written += ` ${name}="${escapeXml(`${attributes[name]}`)}"`;
  }
  return written;
}

/** The attributes that all pieces have, with the first one's values. A piece then states only its differences. */
function sharedBy(pieces: readonly Piece[]): Attributes {
  return Object.fromEntries(
    Object.entries(pieces[0].attributes).filter(([name]) =>
      pieces.every(({ attributes }) => attributes[name] !== undefined),
    ),
  );
}

/** The attributes for a place in the coordinates of lines. What is not given goes on from the text before. */
function placeAt(axes: Axes, along: number | undefined, across: number | undefined): Attributes {
  const { x, y } = axes.toPage(along ?? NaN, across ?? NaN);
  return { x: isNaN(x) ? undefined : round(x, 3), y: isNaN(y) ? undefined : round(y, 3) };
}

/** Some pieces as text and `<tspan>`s. The place of the very first is that of the `<text>`. */
function contentOf(
  pieces: readonly Piece[],
  shared: Attributes,
  before: Piece | undefined,
  axes: Axes,
): string {
  const spans: { text: string; place: string; own: string }[] = [];
  for (const piece of pieces) {
    const { text, x, y, attributes } = piece;
    const own = write(
      Object.fromEntries(
        Object.entries(attributes).filter(([name, value]) => value !== shared[name]),
      ),
    );
    const place = before ? write(placeAt(axes, x, y === before.y ? undefined : y)) : '';
    const last = spans.at(-1);
    if (last && !place && own === last.own) last.text += text;
    else spans.push({ text, place, own });
    before = piece;
  }
  return spans
    .map(({ text, place, own }) =>
      place || own ? `<tspan${place}${own}>${escapeXml(text)}</tspan>` : escapeXml(text),
    )
    .join('');
}

/** The pieces of one bidi level, and the attributes that hold a viewer to its direction. */
interface Stretch {
  pieces: Piece[];
  bidi: string;
}

function stretchesOf(
  texts: readonly TextItem[],
  fillOf: (text: TextItem) => string | undefined,
): Stretch[] {
  const inOrder = texts.toSorted(
    ({ run: one }, { run: other }) => one.start - other.start || one.end - other.end,
  );
  const blanks = blanksOf(originOf(texts[0]).placed.box);
  const stretches: Stretch[] = [];
  for (let first = 0, stop = 0; first < inOrder.length; first = stop) {
    const { level, kind } = inOrder[first].run;
    // A marker such as `10.` has directions of its own, so it stands alone and is not forced.
    const isMarker = kind === 'marker';
    stop++;
    while (!isMarker && inOrder[stop]?.run.level === level && inOrder[stop].run.kind !== 'marker')
      stop++;
    const pieces = piecesOf(inOrder.slice(first, stop), blanks, fillOf);
    const isForced = level & 1 || pieces.some(({ text }) => MAY_REORDER.test(text));
    const bidi = write({
      direction: level & 1 ? 'rtl' : undefined,
      'unicode-bidi': isForced ? (isMarker ? 'embed' : 'bidi-override') : undefined,
    });
    if (pieces.length > 0) stretches.push({ pieces, bidi });
  }
  return stretches;
}

/** The element for some texts of one line. Unless `isFilled`, it takes its colours from the element round it. */
export function textElement(texts: readonly TextItem[], isFilled: boolean): string {
  // Only the whole element can be faded as one shape, so all of it must have one opacity.
  const opacities = new Set(texts.map(({ color }) => splitOpacity(color)[1]));
  const [opacity] = isFilled && opacities.size === 1 ? opacities : [1];
  const fillOf = ({ color }: TextItem): string => (opacity < 1 ? splitOpacity(color)[0] : color);
  const stretches = stretchesOf(texts, isFilled ? fillOf : () => undefined);
  const all = stretches.flatMap(({ pieces }) => pieces);
  if (all.length === 0) return '';

  const shared = sharedBy(all);
  const { axes } = originOf(texts[0]).placed;
  const head = write({
    ...placeAt(axes, all[0].x, all[0].y),
    'writing-mode': axes.isVertical ? 'tb' : undefined,
    ...shared,
    opacity: opacity < 1 ? round(opacity, 4) : undefined,
    'xml:space': all.some(({ text }) => /\s/.test(text)) ? 'preserve' : undefined,
  });
  if (stretches.length === 1)
    return `<text${head}${stretches[0].bidi}>${contentOf(all, shared, undefined, axes)}</text>`;
  const contents = stretches.map(({ pieces, bidi }, index) => {
    const content = contentOf(pieces, shared, stretches[index - 1]?.pieces.at(-1), axes);
    return bidi ? `<tspan${bidi}>${content}</tspan>` : content;
  });
  return `<text${head}>${contents.join('')}</text>`;
}
