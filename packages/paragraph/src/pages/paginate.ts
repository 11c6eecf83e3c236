import { checkOptions, invalid } from '@layout/core';
import { checkLength } from '../checks.js';
import { PageBreaker } from './breaker.js';
import type { Block, Page, PageOptions, RoomBlock } from './types.js';

/**
 * Puts blocks on pages or columns. Where no break obeys all the rules, it gives up keep-with-next first, then
 * widows and orphans, and last the lines beside an excluded rectangle. A line taller than the page gets one to itself.
 */
export function paginate<Given extends Block | RoomBlock>(
  blocks: readonly Given[],
  options: PageOptions,
): Page<Given>[] {
  checkOptions(options);
  const { height, heights = [] } = options;
  if (!(typeof height === 'number' && height > 0)) throw invalid('height must be a number above 0');
  if (!Array.isArray(heights)) throw invalid('heights must be an array');
  for (const [index, each] of heights.entries()) checkLength(each, `heights[${index}]`);
  if (!Array.isArray(blocks)) throw invalid('blocks must be an array');

  const breaker = new PageBreaker<Given>(blocks, options);
  const pages: Page<Given>[] = [];
  while (!breaker.done) {
    const own = heights[pages.length] ?? height;
    pages.push(breaker.fill({ height: own, isShort: own < height }));
  }
  return pages;
}
