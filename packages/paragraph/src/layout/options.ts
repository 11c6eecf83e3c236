import { checkChoice, checkOptions, checkText, checkWidth, invalid, leftShare } from '@layout/core';
import { checkDistance, checkLength, checkPositive } from '../checks.js';
import type { Rect } from '../geometry.js';
import type { LayoutOptions } from './types.js';

/** Each line may have to look at all of them. */
const MAX_EXCLUSIONS = 10_000;

function checkExclusions(exclude: readonly Rect[], widths: readonly number[]): void {
  if (!Array.isArray(exclude)) throw invalid('exclude must be an array of rectangles');
  if (exclude.length > 0 && widths.includes(Infinity))
    throw invalid('exclude needs a finite width');
  if (exclude.length > MAX_EXCLUSIONS)
    throw invalid(`exclude may have ${MAX_EXCLUSIONS} rectangles`);
  exclude.forEach((rect: Rect, index) => {
    const name = `exclude[${index}]`;
    checkOptions(rect, name);
    for (const key of ['x', 'y'] as const) checkDistance(rect[key] ?? NaN, `${name}.${key}`);
    for (const key of ['width', 'height'] as const) checkLength(rect[key], `${name}.${key}`);
  });
}

/** Line breaking checks its own options, but sees only the widths that it needs. */
export function checkLayoutOptions(options: LayoutOptions): void {
  checkOptions(options);
  const { width, align, lineHeight, lineSpacing, maxLines = Infinity, ellipsis, exclude } = options;
  const widths = Array.isArray(width) && width.length > 0 ? width : [width];
  for (const each of widths) checkWidth(each);
  leftShare(align);
  if (options.alignLast !== 'auto') leftShare(options.alignLast, 'ltr', 'alignLast');
  if (lineHeight !== undefined) checkLength(lineHeight, 'lineHeight');
  if (lineSpacing !== undefined) checkLength(lineSpacing, 'lineSpacing');
  if (maxLines !== Infinity) checkPositive(maxLines, 'maxLines');
  if (ellipsis !== undefined) checkText(ellipsis, 'ellipsis');
  checkChoice(options.ellipsisAt, 'ellipsisAt', ['end', 'middle', 'start']);
  checkChoice(options.kashida, 'kashida', [false, true]);
  checkChoice(options.hangingPunctuation, 'hangingPunctuation', [false, true]);
  if (exclude !== undefined) checkExclusions(exclude, widths);
}
