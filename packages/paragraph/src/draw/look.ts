// Checks what `paint` gave, and fills in its defaults.
import { checkOptions, checkText, invalid } from '@layout/core';
import { checkDistance, checkLength } from '../checks.js';
import type { Appearance, Look } from './types.js';

/** Links come from users' text, and these would run as code in a viewer. */
const SCRIPT_URL = /^(?:javascript|vbscript|data):/i;

/** Whether it is a canvas's gradient or pattern. Each canvas has its own classes for those. */
function isCanvasStyle(color: unknown): boolean {
  const { addColorStop, setTransform } = (color ?? {}) as Record<string, unknown>;
  return typeof (addColorStop ?? setTransform) === 'function';
}

function checkColor(color: unknown, name: string, isForCanvas: boolean): void {
  if (!isCanvasStyle(color)) checkText(color as string, name);
  else if (!isForCanvas)
    throw invalid(`${name} must be a CSS colour: only drawToCanvas takes a gradient or a pattern`);
}

function strokeOf<Color>(
  { stroke }: Appearance<Color>,
  isForCanvas: boolean,
): Look<Color>['stroke'] {
  if (!stroke) return undefined;
  checkOptions(stroke, "paint's stroke");
  const { color, width } = stroke;
  checkColor(color, "paint's stroke.color", isForCanvas);
  checkLength(width, "paint's stroke.width");
  return width > 0 ? { color, width } : undefined;
}

function shadowOf({ shadow }: Appearance<unknown>): Look['shadow'] {
  if (!shadow) return undefined;
  checkOptions(shadow, "paint's shadow");
  const { color, x = 0, y = 0, blur = 0 } = shadow;
  checkText(color, "paint's shadow.color");
  checkDistance(x, "paint's shadow.x");
  checkDistance(y, "paint's shadow.y");
  checkLength(blur, "paint's shadow.blur");
  return { color, x, y, blur };
}

export function lookOf<Color>(
  given: Appearance<Color> | undefined,
  color: Color | string,
  isForCanvas: boolean,
): Look<Color> {
  checkColor(color, 'color', isForCanvas);
  if (!given) return { color };
  for (const name of ['background', 'underline', 'strike'] as const) {
    if (given[name] && given[name] !== true)
      checkColor(given[name], `paint's ${name}`, isForCanvas);
  }
  const { background, radius, underline, skipInk, strike, link } = given;
  if (link) checkText(link, "paint's link");
  return {
    color,
    background,
    radius,
    underline,
    skipInk,
    strike,
    link: link && SCRIPT_URL.test(link.replace(/[\0- ]/g, '')) ? undefined : link,
    stroke: strokeOf(given, isForCanvas),
    shadow: shadowOf(given),
  };
}

/** Compares two records, such as strokes or shadows, whose members are always in one order. */
export function areAlike(one: object | undefined, other: object | undefined): boolean {
  if (!one || !other) return one === other;
  const values = Object.values(other);
  return Object.values(one).every((value, at) => value === values[at]);
}

export const haveSameEffects = (one: Look<unknown>, other: Look<unknown>): boolean =>
  areAlike(one.stroke, other.stroke) && areAlike(one.shadow, other.shadow);
