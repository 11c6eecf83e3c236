// Names a font to an SVG viewer. These are attributes and no style, so that any CSS rule can replace them.
import type { Face, Measurer } from '@layout/core';
import { readCssFont } from '../canvas/css-font.js';
import { CanvasShaper } from '../canvas/shaper.js';
import type { TextState } from '../canvas/state.js';
import { round } from './xml.js';

/** By name. One that is undefined has its initial value. */
export type Attributes = Record<string, string | number | undefined>;

/** A name needs no quotes if it is plain words, and does not start as one of CSS's keywords does. */
const PLAIN_NAME = /^[a-z][\w-]*(?: [a-z][\w-]*)*$/i;
const KEYWORD =
  /^(?:(?:sans-)?serif|monospace|cursive|fantasy|math|emoji|fangsong|system-ui|ui-|inherit|initial|unset|revert|default)/i;
const STRETCH = /(?<!\S)(?:(?:ultra|extra|semi)-)?(?:condensed|expanded)(?= .*\d)/i;
const SMALL_CAPS = /(?<!\S)small-caps(?= .*\d)/i;
const RELATIVE_SIZE = /[\d.]+(?:r?em|%)/i;
/** The axes that CSS sets from a font's weight, width and style. */
const DESCRIBED_AXES = ['wght', 'wdth', 'ital'];

const cssString = (text: string): string =>
  `'${text.replace(/['\\\0-\x1f]/g, (character) => `\\${character.charCodeAt(0).toString(16)} `)}'`;

const unless = <Value>(value: Value, ...usual: Value[]): Value | undefined =>
  usual.includes(value) ? undefined : value;

export function faceAttributes(face: Face, size: number): Attributes {
  const { weight, italic, stretch } = face.description;
  const family = face.description.family || face.name;
  const axes = Object.entries(face.variations)
    .filter(([tag]) => !DESCRIBED_AXES.includes(tag))
    .map(([tag, value]) => `${cssString(tag)} ${round(value)}`);
  return {
    'font-family': PLAIN_NAME.test(family) && !KEYWORD.test(family) ? family : cssString(family),
    'font-size': round(size),
    'font-weight': unless(round(weight), 400),
    'font-style': italic ? 'italic' : undefined,
    'font-stretch': unless(`${stretch}%`, '100%'),
    style: axes.length > 0 ? `font-variation-settings:${axes.join(',')}` : undefined,
  };
}

/** The font of a `canvasMeasurer`, or of another measurer that has a CSS `font`. */
export function cssFontAttributes(measurer: Measurer & { font?: unknown }): Attributes | undefined {
  const { font, shaping } = measurer;
  const css = typeof font === 'string' && readCssFont(font);
  if (!css) return undefined;
  const state: TextState = shaping?.shaper instanceof CanvasShaper ? shaping.shaper.state : {};
  const size = css.size ?? measurer.size;
  return {
    'font-family': css.families.replace(/"([^"'\\]*)"/g, "'$1'"),
    'font-size': size === undefined ? RELATIVE_SIZE.exec(font)?.[0] : round(size),
    'font-weight': unless(css.weight, '400'),
    'font-style': css.slant,
    'font-stretch': STRETCH.exec(font)?.[0] ?? unless(state.fontStretch, 'normal'),
    'font-variant': SMALL_CAPS.exec(font)?.[0] ?? unless(state.fontVariantCaps, 'normal'),
    'letter-spacing': unless(state.letterSpacing, '0px', 'normal'),
    style: state.fontKerning === 'none' ? 'font-kerning:none' : undefined,
  };
}
