import { checkOptions, invalid, withTolerance } from '@layout/core';
import { checkPositive } from '../checks.js';
import { type Row, rowsOf } from './rows.js';
import type { Block, Page, PageOptions, PageRoom, RoomBlock } from './types.js';

/**
 * `paginate`, a page at a time. It reads only as many blocks as the next page needs and keeps none
 * that it has placed, and a page's height need not be known until the one before it is full.
 */
export class PageBreaker<Given extends Block | RoomBlock = Block> {
  readonly #rows: Iterator<Row<Given>, undefined>;
  /** The rows that have been read and not yet placed. */
  readonly #waiting: Row<Given>[] = [];
  readonly #widows: number;
  readonly #orphans: number;

  constructor(blocks: Iterable<Given>, options: Pick<PageOptions, 'widows' | 'orphans'> = {}) {
    checkOptions(options);
    const { widows = 2, orphans = 2 } = options;
    if (widows !== 0) checkPositive(widows, 'widows');
    if (orphans !== 0) checkPositive(orphans, 'orphans');
    [this.#rows, this.#widows, this.#orphans] = [rowsOf(blocks), widows, orphans];
  }

  /** Whether all blocks have been placed. */
  get done(): boolean {
    return !this.#row(0);
  }

  /** Gives the next page. */
  fill(room: PageRoom): Page<Given> {
    checkOptions(room, 'room');
    if (!(room.height >= 0)) throw invalid('height must be a number of at least 0');
    const tops = this.#topsOfRowsThatFit(room);
    const page: Page<Given> = { parts: [], bottom: 0 };
    this.#waiting.splice(0, this.#countToPlace(tops, room)).forEach((row, at) => {
      if (at === 0 || row.opensBlock) page.parts.push({ block: row.block, lines: [], y: tops[at] });
      if (row.line) page.parts[page.parts.length - 1].lines.push(row.line);
      page.bottom = tops[at] + row.height + row.overhang;
    });
    return page;
  }

  #row(index: number): Row<Given> | undefined {
    if (index === this.#waiting.length) {
      const { value } = this.#rows.next();
      if (value) this.#waiting.push(value);
    }
    return this.#waiting[index];
  }

  /** A page that is not short takes its first row, however tall that is. */
  #topsOfRowsThatFit({ height, isShort, follows }: PageRoom): number[] {
    const tops: number[] = [];
    for (let bottom = 0, row; (row = this.#row(tops.length));) {
      const isAtTop = tops.length === 0 && !follows;
      const top = bottom + (isAtTop ? row.spaceAtTop : row.space);
      bottom = top + row.height;
      if (row.breakBefore && !isAtTop) break;
      if (bottom > withTolerance(height) && (isShort || !isAtTop)) break;
      tops.push(top);
    }
    return tops;
  }

  #countToPlace(tops: readonly number[], { height, isShort, follows }: PageRoom): number {
    const rows = this.#waiting;
    // Each says whether the page may end after `count` rows, and asks more than the one before it.
    const partsNoExclusion = (count: number): boolean => {
      const last = rows[count - 1];
      const reach = tops[count - 1] + last.height + last.overhang;
      return !last.sharesExclusion && (last.overhang === 0 || reach <= withTolerance(height));
    };
    const strandsNoLine = (count: number): boolean => {
      const { before = 0, after = 0 } = rows.at(count) ?? {};
      const leavesEnough = Math.min(before, count) >= this.#orphans && after >= this.#widows;
      return partsNoExclusion(count) && (before === 0 || leavesEnough);
    };
    const obeysAll = (count: number): boolean => {
      const endsAnyway = count === rows.length || rows[count].breakBefore;
      return strandsNoLine(count) && (endsAnyway || !rows[count - 1].keepWithNext);
    };
    const fullest = (mayEnd: (count: number) => boolean): number =>
      tops.findLastIndex((_, index) => mayEnd(index + 1)) + 1;

    if (isShort && follows !== 'heading') return fullest(obeysAll);
    return fullest(obeysAll) || fullest(strandsNoLine) || fullest(partsNoExclusion) || tops.length;
  }
}
