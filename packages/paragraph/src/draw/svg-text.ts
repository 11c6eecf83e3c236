// A line as one `<text>`, so that it is copied as one line: in logical order, with each word at our place.
// https://www.w3.org/TR/SVG2/text.html#TextLayoutAlgorithm
import type { Axes } from '../layout/axes.js';
import { splitOpacity } from './opacity.js';
import type { Attributes } from './svg-font.js';
import { blanksOf, type Piece, piecesOf } from './svg-pieces.js';
import type { TextItem } from './types.js';
import { originOf } from './words.js';
import { escapeXml, round } from './xml.js';

/** For the element round all text. The page may have another direction, and hinting would change widths. */
export const TEXT_SETTINGS = ' direction="ltr" text-rendering="geometricPrecision"';

/** The blocks of right-to-left scripts, and the right-to-left mark. */
const MAY_REORDER =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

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
