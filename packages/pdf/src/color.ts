import { checkText, invalid } from '@layout/core';
import { type Rgb, rgb } from 'culori';
import type { Dictionary } from './pdfkit.js';
import { numbers } from './syntax.js';

/** A colour as PDFKit's `fillColor(rgb, opacity)` takes it. */
export interface PdfColor {
  /** Each from 0 to 255. */
  rgb: [red: number, green: number, blue: number];
  /** From 0 to 1. */
  opacity: number;
}

/** A page has no colour to inherit, so `currentcolor` is CSS's initial one. */
const KEYWORDS = new Map([
  ['none', 'transparent'],
  ['currentcolor', 'black'],
]);
/** culori takes digits with no `#`, which CSS and the other drawers do not. */
const BARE_HEX = /^[\da-f]+$/;

const clamp = (value: number): number => Math.min(Math.max(value || 0, 0), 1);

function toRgb(color: string): Rgb | undefined {
  try {
    return BARE_HEX.test(color) ? undefined : rgb(KEYWORDS.get(color) ?? color);
  } catch {
    // culori throws for some malformed functions.
    return undefined;
  }
}

/** Reads a CSS colour, or `none`, as `drawToPdf` does. Throws `INVALID_ARGUMENT` for anything else. */
export function parseColor(color: string): PdfColor {
  checkText(color, 'color');
  const parsed = toRgb(color.trim().toLowerCase());
  if (!parsed) {
    throw invalid(`${JSON.stringify(color)} is not a CSS colour`);
  }
  const { r, g, b, alpha = 1 } = parsed;
  return { rgb: [255 * clamp(r), 255 * clamp(g), 255 * clamp(b)], opacity: clamp(alpha) };
}

const channelsOf = (color: PdfColor): string =>
  numbers(...color.rgb.map((channel) => channel / 255));

/** The operator that sets the colour of fills. */
export const setFill = (color: PdfColor): string => `${channelsOf(color)} rg`;

/** The operator that sets the opacity of fills. It adds what that needs to `states`, a resource. */
export function setOpacity(opacity: number, states: Dictionary): string {
  const level = Math.round(opacity * 255);
  states[`LayoutAlpha${level}`] = { ca: level / 255 };
  return `/LayoutAlpha${level} gs`;
}

/** The operators that set the colour and the opacity of strokes. */
export function setStroke(color: PdfColor, states: Dictionary): string {
  const level = Math.round(color.opacity * 255);
  states[`LayoutStrokeAlpha${level}`] = { CA: level / 255 };
  return `${channelsOf(color)} RG /LayoutStrokeAlpha${level} gs`;
}
