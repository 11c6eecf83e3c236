// A page is filled with rows: the lines of a layout, or a block's room. Each knows all that a page break asks.
import { checkChoice, invalid, withTolerance } from '@layout/core';
import { checkLength } from '../checks.js';
import type { Rect } from '../geometry.js';
import type { Layout, LayoutLine } from '../layout/types.js';
import type { Block, RoomBlock } from './types.js';

export interface Row<Given = unknown> {
  block: Given;
  line: LayoutLine | undefined;
  opensBlock: boolean;
  height: number;
  /** The room above it, and the part of that which stays at the top of a page. */
  space: number;
  spaceAtTop: number;
  /** How far the excluded rectangles beside it reach below it. */
  overhang: number;
  /** Whether one of those is beside the next row too. */
  sharesExclusion: boolean;
  /** The lines of its paragraph before it, and from it on. */
  before: number;
  after: number;
  keepWithNext: boolean;
  breakBefore: boolean;
}

function checkBlock(block: Block | RoomBlock, name: string): void {
  if (block?.layout === undefined && block?.height !== undefined) {
    checkLength(block.height, `${name}.height`);
  } else if (!Array.isArray(block?.layout?.lines)) {
    throw invalid(`${name}.layout must be a layout, or ${name}.height a number`);
  }
  checkLength(block.spaceBefore ?? 0, `${name}.spaceBefore`);
  checkChoice(block.breakBefore, `${name}.breakBefore`, [false, true]);
}

/** The room that a layout has above a line. With no line above, only a text's first line can tell. */
function gapAbove(line: LayoutLine, above: LayoutLine | undefined): number {
  const top = above ? above.y + above.height : line.start === 0 ? 0 : line.y;
  return line.y > withTolerance(top) ? line.y - top : 0;
}

function rowOf<Given extends Block | RoomBlock>(block: Given, height: number): Row<Given> {
  // prettier-ignore
  return {
    block, line: undefined, opensBlock: false, height, space: 0, spaceAtTop: 0, overhang: 0, sharesExclusion: false,
    before: 0, after: 1, keepWithNext: Boolean(block.keepWithNext), breakBefore: false,
  };
}

/** Notes the rectangles that stand beside each line, in one sweep from the top down. */
function noteExclusions(
  rows: readonly Row[],
  lines: readonly LayoutLine[],
  exclude: readonly Rect[],
): void {
  const rects = exclude
    .filter(({ width, height }) => width > 0 && height > 0)
    .sort((a, b) => a.y - b.y);
  let [next, lowest] = [0, -Infinity];
  rows[0].spaceAtTop = rows[0].space;
  lines.forEach(({ y, height }, index) => {
    const row = rows[index];
    if (index > 0) rows[index - 1].sharesExclusion = lowest > withTolerance(y);
    for (; next < rects.length && withTolerance(rects[next].y) < y + height; next++) {
      const bottom = rects[next].y + rects[next].height;
      lowest = Math.max(lowest, bottom);
      if (bottom <= withTolerance(y)) continue;
      row.spaceAtTop = Math.max(row.spaceAtTop, Math.min(y - rects[next].y, row.space));
    }
    row.overhang = Math.max(lowest - (y + height), 0);
  });
}

function linesAsRows<Given extends Block | RoomBlock>(
  block: Given,
  { lines, exclude }: Layout,
): Row<Given>[] {
  const rows = lines.map((line, index) => {
    const row = rowOf(block, line.height);
    row.line = line;
    row.space = gapAbove(line, lines[index - 1]);
    row.keepWithNext ||= line.paragraph?.keepWithNext === true;
    return row;
  });
  for (let index = 1; index < lines.length; index++) {
    if (!lines[index].first) rows[index].before = rows[index - 1].before + 1;
  }
  for (let index = lines.length - 1; index > 0; index--) {
    if (rows[index].before > 0) rows[index - 1].after = rows[index].after + 1;
  }
  if (exclude && lines.length > 0) noteExclusions(rows, lines, exclude);
  return rows;
}

/** The rows of all blocks. A block is read when its first row is asked for. */
export function* rowsOf<Given extends Block | RoomBlock>(
  blocks: Iterable<Given>,
): Generator<Row<Given>> {
  let [index, spaceAfter] = [0, 0];
  for (const block of blocks) {
    checkBlock(block, `blocks[${index++}]`);
    const rows = block.layout ? linesAsRows(block, block.layout) : [rowOf(block, block.height)];
    if (rows.length === 0) continue;
    const [first, last] = [rows[0], rows[rows.length - 1]];
    first.opensBlock = true;
    first.breakBefore = block.breakBefore === true;
    first.space += spaceAfter + (block.spaceBefore ?? 0);
    spaceAfter = Math.max(last.line?.paragraph?.spaceAfter ?? 0, last.overhang);
    yield* rows;
  }
}
