import { withOptions } from '@layout/core';
import { breakPart, type TextPart } from '@layout/linebreak';
import type { Content } from '../prepare/content.js';
import type { FittedLine } from '../prepare/edges.js';
import type { LayoutOptions } from './types.js';

/** The lines of a part of a text, at these widths. */
export function fitPart(
  { breakable, edges, overhangs }: Content,
  part: TextPart,
  options: LayoutOptions,
  width: LayoutOptions['width'],
): FittedLine[] {
  const own = width === options.width ? options : withOptions(options, { width });
  const lines = edges.settle(breakPart(breakable, part, own));
  return overhangs ? lines.map((line) => overhangs.settle(line)) : lines;
}
