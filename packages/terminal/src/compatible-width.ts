// Cells as string-width counts them. That is our own count, but for a few rare kinds of cluster.
import type { Measurer } from '@layout/core';
import { cellMeasurer, type CellOptions, cellWidth, graphemeBoundaries } from '@layout/grapheme';
import { StyledText } from './styled-text.js';
import { uncontrolledWidth } from './width.js';

/** Prepended_Concatenation_Mark, such as the Arabic number sign, less the one that takes no room. */
const SIGN = '\u0600-\u0605\u06dd\u0890\u0891\u08e2\u{110bd}\u{110cd}';
const JAMO = '\u1100-\u11ff\ua960-\ua97c\ud7b0-\ud7fb';
/** Default_Ignorable_Code_Point, where that is a letter or is not assigned. */
const IGNORABLE = '\u2065\u3164\uffa0\ufff0-\ufff8\u{e0000}-\u{e0fff}';
const FLAG_OR_SKIN_TONE = '\u{1f1e6}-\u{1f1ff}\u{1f3fb}-\u{1f3ff}';
/** The zero-width joiner, the keycap, and the selectors of text and emoji style. */
const EMOJI_GLUE = '\\u200d\\u20e3\\ufe0e\\ufe0f';
/** After an emoji or a Hangul syllable, these take no cell. */
const SPACING_MARK = '\\p{Mc}\\u0e33\\u0eb3\\uff9e\\uff9f';

/** Each cluster that the two counts differ on has one of these. */
const RARE = /* @__PURE__ */ new RegExp(
  // eslint-disable-next-line no-misleading-character-class -- It looks for the parts of clusters.
  `[${EMOJI_GLUE}${SPACING_MARK}${SIGN}${JAMO}${IGNORABLE}${FLAG_OR_SKIN_TONE}]`,
  'u',
);
/** The blocks that hold those. Most texts have none, and this test is several times as quick. */
const RARE_BLOCKS =
  /[\ufe0e-\ufe0f\u0600-\u200d\u2065\u20e3\u302e-\u302f\u3164\ua800-\uabff\ud7b0-\udfff\uff9e-\uffa0\ufff0-\ufff8]/;
const hasRare = (text: string): boolean => RARE_BLOCKS.test(text) && RARE.test(text);

const SIGNS = /* @__PURE__ */ new RegExp(`^[${SIGN}]+`, 'u');
const HANGUL = /* @__PURE__ */ new RegExp(`^[${JAMO}\uac00-\ud7a3]`);
const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Mn}\p{Me}]/u;
const TEXT_STYLE = /^(?=[\0-\uffff])\p{Emoji_Presentation}\ufe0e/u;
const EMOJI =
  /^(?:\p{Emoji_Presentation}|\p{Emoji}\ufe0f|\p{Emoji_Modifier_Base}\p{Emoji_Modifier})|\u200d\p{Extended_Pictographic}/u;
/** A skin tone that has nothing to colour is shown as a swatch (UTS #51, 2.4). */
const SWATCH = /(?<!^|[\p{Emoji_Modifier_Base}\u200d])\p{Emoji_Modifier}/gu;

const swatchesIn = (cluster: string): number => 2 * (cluster.match(SWATCH)?.length ?? 0);

function rareWidth(cluster: string, options?: CellOptions): number {
  const [signs] = SIGNS.exec(cluster) ?? [];
  if (signs) {
    const rest = cluster.slice(signs.length);
    const width = rareWidth(rest, options);
    // A wide glyph takes the signs into its own cells.
    const [base = ''] = VISIBLE.exec(rest) ?? [];
    const isWide = width > 1 && (EMOJI.test(rest) || cellWidth(base, options) > 1);
    return isWide ? width : [...signs].length + width;
  }
  const start = cluster.search(VISIBLE);
  if (start < 0) return 0;
  // One block, however many jamo it has. A vowel or a final consonant alone takes a cell.
  if (HANGUL.test(cluster)) return (cellWidth(cluster[0]) || 1) + swatchesIn(cluster);
  const visible = cluster.slice(start);
  if (TEXT_STYLE.test(visible)) return 1;
  if (EMOJI.test(visible)) return 2 + swatchesIn(visible);
  // What a joiner adds, as in an Indic half form, shares the cells before it.
  const counted = [...visible.split('\u200d', 1)[0]].filter((each) => VISIBLE.test(each));
  return counted.reduce((sum, each) => sum + (cellWidth(each, options) || 1), 0);
}

function widthByClusters(plain: string, options?: CellOptions): number {
  let width = 0;
  let start = 0;
  for (const end of graphemeBoundaries(plain)) {
    const cluster = plain.slice(start, end);
    width += hasRare(cluster) ? rareWidth(cluster, options) : cellWidth(cluster, options);
    start = end;
  }
  return width;
}

/** A measurer for the parts of `plain`, or undefined if the usual one gives the same. */
export function rareMeasurer(plain: string, options?: CellOptions): Measurer | undefined {
  if (!hasRare(plain)) return undefined;
  return { measure: (text, start, end) => widthByClusters(text.slice(start, end), options) };
}

export const compatibleMeasurer = (plain: string, options?: CellOptions): Measurer =>
  rareMeasurer(plain, options) ?? cellMeasurer(options);

/**
 * The cells that `text` takes by the count of `string-width`, which the `compatible` options use too.
 * Unlike in {@link stringWidth}, a tab takes none.
 */
export function compatibleWidth(text: string, options?: CellOptions): number {
  const width = uncontrolledWidth(text, options);
  if (width !== undefined && !hasRare(text)) return width;
  const { plain } = new StyledText(text);
  return compatibleMeasurer(plain, options).measure(plain, 0, plain.length);
}
