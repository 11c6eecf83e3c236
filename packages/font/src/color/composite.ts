// COLR's composite modes, in terms of clips, opacity and blending. A canvas has no groups to
// composite, and SVG and PDF lack most of Porter and Duff's operators.
import type { BlendMode, ColorArt, ColorLayer } from '@layout/core';
import { type Outline, union } from './geometry.js';

/** By their numbers in the table. */
const OPERATORS = [
  'clear',
  'source',
  'backdrop',
  'source-over',
  'backdrop-over',
  'source-in',
  'backdrop-in',
  'source-out',
  'backdrop-out',
  'source-atop',
  'backdrop-atop',
  'xor',
  'plus',
] as const;
/** These follow the operators. */
const BLEND_MODES: readonly BlendMode[] = [
  'screen',
  'overlay',
  'darken',
  'lighten',
  'color-dodge',
  'color-burn',
  'hard-light',
  'soft-light',
  'difference',
  'exclusion',
  'multiply',
  'hue',
  'saturation',
  'color',
  'luminosity',
];

/** Art as flat shapes, without its clips and whatever is blended. */
export const flatten = (art: ColorArt, share = 1): ColorLayer[] =>
  art.flatMap((part) => {
    if ('parts' in part) return part.blend ? [] : flatten(part.parts, share * part.opacity);
    return { outline: part.outline, color: part.color, opacity: share * part.opacity };
  });

/** `shown`, only where `mask` is. Exact if the mask is opaque, or one flat shape. */
function masked(shown: ColorArt, mask: ColorArt, area: Outline): ColorArt {
  const layers = flatten(mask);
  if (layers.length === 0) return [];
  const opacity = layers.reduce((most, layer) => Math.max(most, layer.opacity), 0);
  const outlines = layers.map(({ outline }) => outline);
  if (outlines.includes(area)) return [{ parts: shown, opacity }];
  const clip = union(outlines);
  // What fills the whole area needs no clip: it takes the mask's shape.
  const [only] = shown;
  if (shown.length === 1 && 'outline' in only && only.outline === area) {
    return [{ parts: [{ ...only, outline: clip }], opacity }];
  }
  return [{ parts: shown, opacity, clip }];
}

/** `area` is the outline of a fill that has none of its own. */
export function composite(
  mode: number,
  source: ColorArt,
  backdrop: ColorArt,
  area: Outline,
): ColorArt {
  const blend = BLEND_MODES[mode - OPERATORS.length];
  if (blend) return [{ parts: [...backdrop, { parts: source, opacity: 1, blend }], opacity: 1 }];
  switch (OPERATORS[mode]) {
    case 'source':
    case 'source-out':
      return source;
    case 'backdrop':
    case 'backdrop-out':
      return backdrop;
    case 'source-over':
    case 'xor':
      return [...backdrop, ...source];
    case 'plus':
      return composite(OPERATORS.length + BLEND_MODES.indexOf('screen'), source, backdrop, area);
    case 'backdrop-over':
      return [...source, ...backdrop];
    case 'source-in':
      return masked(source, backdrop, area);
    case 'backdrop-in':
      return masked(backdrop, source, area);
    case 'source-atop':
      return [...backdrop, ...masked(source, backdrop, area)];
    case 'backdrop-atop':
      return [...source, ...masked(backdrop, source, area)];
    default:
      return [];
  }
}
