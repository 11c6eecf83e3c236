import type { DrawingContext } from './canvas.js';

/** `none` is a colour to SVG, and a canvas does not know it. */
const NONE = /^\s*none\s*$/i;

/** Sets a CSS colour, a gradient or a pattern. */
export function setColor(
  context: DrawingContext,
  name: 'fillStyle' | 'strokeStyle' | 'shadowColor',
  color: unknown,
): void {
  // A canvas ignores a colour that does not parse, and would go on in the one before.
  context[name] = 'black';
  context[name] = (typeof color === 'string' && NONE.test(color) ? 'transparent' : color) as string;
}
