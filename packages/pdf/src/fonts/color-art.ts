// A colour glyph's art as operators: shadings (ISO 32000-1, 8.7.4), and transparency (11.6).
import type { ColorArt, ColorGroup, ColorShape, ColorStop, Gradient } from '@layout/core';
import { parseColor, setFill, setOpacity } from '../color.js';
import { addObject, type Dictionary, type PdfKit, type Reference } from '../pdfkit.js';
import { fillPath, round, tracePath } from '../syntax.js';

const [AXIAL, RADIAL] = [2, 3];
const [INTERPOLATION, STITCHING] = [2, 3];

/** What a content stream refers to by name. */
export class Resources {
  readonly dictionary: Record<'ExtGState' | 'Shading' | 'XObject', Dictionary> = {
    ExtGState: {},
    Shading: {},
    XObject: {},
  };
  #count = 0;

  /** Lists something, and gives its name as an operand. */
  add(kind: keyof Resources['dictionary'], resource: Dictionary | Reference): string {
    const name = `Art${this.#count++}`;
    this.dictionary[kind][name] = resource;
    return `/${name}`;
  }

  setOpacity(opacity: number): string {
    return setOpacity(opacity, this.dictionary.ExtGState);
  }
}

/** Where some operators go. */
export interface Target {
  document: PdfKit;
  resources: Resources;
  /** Around the glyph's ink, in font units. */
  box: number[];
}

function shading(
  { kind, from, to, stops }: Gradient,
  colorSpace: string,
  colorOf: (stop: ColorStop) => number[],
): Dictionary {
  // Two stops at one offset are a sharp edge, which needs no function of its own.
  const steps = stops
    .slice(1)
    .map((end, index) => ({ start: stops[index], end }))
    .filter(({ start, end }) => round(end.offset) > round(start.offset));
  const functions = steps.map(({ start, end }) => ({
    FunctionType: INTERPOLATION,
    Domain: [0, 1],
    C0: colorOf(start),
    C1: colorOf(end),
    N: 1,
  }));
  const isLinear = kind === 'linear';
  return {
    ShadingType: isLinear ? AXIAL : RADIAL,
    ColorSpace: colorSpace,
    Coords: [from, to].flatMap(({ x, y, radius }) => (isLinear ? [x, y] : [x, y, radius])),
    Extend: [true, true],
    Function: {
      FunctionType: STITCHING,
      Domain: [0, 1],
      Functions: functions,
      Bounds: steps.slice(1).map(({ start }) => start.offset),
      Encode: steps.flatMap(() => [0, 1]),
    },
  };
}

/** A transparency group of what `draw` gives. */
function addGroup(
  outer: Target,
  attributes: Dictionary,
  draw: (target: Target) => string,
): Reference {
  const target = { ...outer, resources: new Resources() };
  const content = draw(target);
  const form = {
    Type: 'XObject',
    Subtype: 'Form',
    BBox: target.box,
    Group: { S: 'Transparency', ...attributes },
    Resources: target.resources.dictionary,
  };
  return addObject(target.document, form, content);
}

const rgbOf = ({ color }: ColorStop): number[] =>
  parseColor(color).rgb.map((channel) => round(channel / 255));

/** Fills the clip. A shading has no opacity, so a second one in grey masks it. */
function drawGradient(target: Target, gradient: Gradient): string {
  const shade = ({ resources }: Target, dictionary: Dictionary): string =>
    `${gradient.matrix.map((value) => value.toFixed(6)).join(' ')} cm ${resources.add('Shading', dictionary)} sh`;
  const { resources } = target;
  const colors = shade(target, shading(gradient, 'DeviceRGB', rgbOf));
  const [{ opacity }] = gradient.stops;
  if (gradient.stops.every((stop) => stop.opacity === opacity)) {
    return `${resources.setOpacity(opacity)} ${colors}`;
  }
  const opacities = shading(gradient, 'DeviceGray', (stop) => [round(stop.opacity)]);
  const mask = addGroup(target, { CS: 'DeviceGray' }, (inner) => shade(inner, opacities));
  const state = { ca: 1, SMask: { Type: 'Mask', S: 'Luminosity', G: mask } };
  return `${resources.add('ExtGState', state)} gs ${colors}`;
}

function drawShape(target: Target, { outline, color, opacity, gradient }: ColorShape): string {
  if (gradient) return `${tracePath(outline)} W n ${drawGradient(target, gradient)}`;
  // Only a shape in the text's colour shares the text's opacity.
  const alpha = color || opacity < 1 ? target.resources.setOpacity(opacity) : '';
  return `${color ? setFill(parseColor(color)) : ''} ${alpha} ${fillPath(outline)}`;
}

/** `soft-light` is `SoftLight`. */
const blendName = (mode: string): string =>
  mode.replace(/(?:^|-)(.)/g, (_, letter: string) => letter.toUpperCase());

function drawGroup(target: Target, { parts, clip, opacity, blend }: ColorGroup): string {
  const clipping = clip ? `${tracePath(clip)} W n ` : '';
  const isOnlyClipped = opacity === 1 && !blend && !parts.some((part) => 'blend' in part);
  if (isOnlyClipped) return clipping + drawColorArt(target, parts);
  const { resources } = target;
  const state = resources.add('ExtGState', { ca: opacity, BM: blendName(blend ?? 'normal') });
  const group = addGroup(target, { I: true }, (inner) => drawColorArt(inner, parts));
  return `${clipping}${state} gs ${resources.add('XObject', group)} Do`;
}

export const drawColorArt = (target: Target, art: ColorArt): string =>
  art
    .map((part) => `q ${'outline' in part ? drawShape(target, part) : drawGroup(target, part)} Q`)
    .join('\n');
