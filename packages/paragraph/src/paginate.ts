import { checkOptions, invalid, withTolerance } from '@layout/core';
import { checkLength, checkPositive } from './checks.js';
import type { Layout, LayoutLine } from './layout/types.js';

/** A paragraph or a heading to put on pages. It may have members of your own. */
export interface Block<Style = unknown> {
  layout: Layout<Style>;
  /** Room above it, unless it is at the top of a page. */
  spaceBefore?: number;
  /** Keeps it whole and on the page where the next block starts, as for a heading. */
  keepWithNext?: boolean;
}

/** Options of {@link paginate}. */
export interface PageOptions {
  /** The room for text on each page or column. */
  height: number;
  /** The fewest lines of a paragraph at the top of a page. The default is 2. */
  widows?: number;
  /** The fewest at the bottom of one. The default is 2. */
  orphans?: number;
}

/** One page or column. */
export interface Page<Given extends Block = Block> {
  /** The lines that each block has here, and where on the page their top is. */
  parts: { block: Given; lines: Given['layout']['lines']; y: number }[];
}

/** A line, as one in the sequence of all blocks' lines. */
interface Entry {
  /** The index of its block, and of the line in that. */
  block: number;
  index: number;
  line: LayoutLine;
  /** The room above it: that before its block or its paragraph, or what an exclusion has left. */
  space: number;
  /** The lines of its paragraph before it, and from it on. */
  before: number;
  after: number;
}

/** The room that a layout has above a line. With no line above, only a text's first line can tell. */
function gapAbove(line: LayoutLine, above: LayoutLine | undefined): number {
  const top = above ? above.y + above.height : line.start === 0 ? 0 : line.y;
  return line.y > withTolerance(top) ? line.y - top : 0;
}

function listLines(blocks: readonly Block[]): Entry[] {
  if (!Array.isArray(blocks)) throw invalid('blocks must be an array');
  return blocks.flatMap((given: Block, block) => {
    if (!Array.isArray(given?.layout?.lines))
      throw invalid(`blocks[${block}].layout must be a layout`);
    checkLength(given.spaceBefore ?? 0, `blocks[${block}].spaceBefore`);
    const { lines } = given.layout;
    const spaceBefore =
      (blocks[block - 1]?.layout.lines.at(-1)?.paragraph?.spaceAfter ?? 0) +
      (given.spaceBefore ?? 0);
    const entries = lines.map((line, index) => {
      const space = gapAbove(line, lines[index - 1]) + (index === 0 ? spaceBefore : 0);
      return { block, index, line, space, before: 0, after: 1 };
    });
    for (let index = 1; index < lines.length; index++) {
      if (!lines[index].first) entries[index].before = entries[index - 1].before + 1;
    }
    for (let index = lines.length - 1; index > 0; index--) {
      if (entries[index].before > 0) entries[index - 1].after = entries[index].after + 1;
    }
    return entries;
  });
}

/**
 * Puts blocks on pages or columns of one height. Where no break obeys all the rules, it gives up
 * keep-with-next first, and then widows and orphans. A line taller than the page gets one to itself.
 */
export function paginate<Given extends Block>(
  blocks: readonly Given[],
  options: PageOptions,
): Page<Given>[] {
  checkOptions(options);
  const { height, widows = 2, orphans = 2 } = options;
  if (!(typeof height === 'number' && height > 0)) throw invalid('height must be a number above 0');
  if (widows !== 0) checkPositive(widows, 'widows');
  if (orphans !== 0) checkPositive(orphans, 'orphans');
  const entries = listLines(blocks);

  const pages: Page<Given>[] = [];
  for (let first = 0; first < entries.length;) {
    // The top of each line that fits.
    const opening = entries[first];
    const tops = [opening.index === 0 ? gapAbove(opening.line, undefined) : 0];
    for (let bottom = tops[0] + opening.line.height; first + tops.length < entries.length;) {
      const { space, line } = entries[first + tops.length];
      const top = bottom + space;
      bottom = top + line.height;
      if (bottom > withTolerance(height)) break;
      tops.push(top);
    }

    // Each says whether the page may end after `count` lines.
    const strandsNoLine = (count: number): boolean => {
      const { before, after } = entries[first + count];
      return before === 0 || (Math.min(before, count) >= orphans && after >= widows);
    };
    const obeysAll = (count: number): boolean => {
      const { block, line } = entries[first + count - 1];
      return strandsNoLine(count) && !blocks[block].keepWithNext && !line.paragraph?.keepWithNext;
    };
    const fullest = (mayEnd: (count: number) => boolean): number =>
      tops.findLastIndex((_, index) => mayEnd(index + 1)) + 1;
    const isLastPage = first + tops.length === entries.length;
    const count = (isLastPage ? 0 : fullest(obeysAll) || fullest(strandsNoLine)) || tops.length;

    const parts: Page<Given>['parts'] = [];
    for (let at = 0; at < count; at++) {
      const { block, index, line } = entries[first + at];
      if (at === 0 || index === 0) parts.push({ block: blocks[block], lines: [], y: tops[at] });
      parts[parts.length - 1].lines.push(line);
    }
    pages.push({ parts });
    first += count;
  }
  return pages;
}
