// The columns that text flows through. The writer only measures along a line, and down from the start of the
// column's free room.
import { areNear, type Direction, invalid } from '@layout/core';
import type { PageRoom, Point, Rect } from '@layout/paragraph';
import type { PdfKit, PdfPage } from '../pdfkit.js';
import type { WriteOptions } from './types.js';
import { HORIZONTAL, VERTICAL, type WritingMode } from './writing-mode.js';

/** As in PDFKit. */
const COLUMN_GAP = 18;

type Placement = Pick<WriteOptions, 'x' | 'y' | 'width' | 'columns' | 'columnGap' | 'writingMode'>;

interface Grid {
  left: number;
  columnWidth: number;
  columns: number;
  gap: number;
}

function gridAt(left: number, lineEnd: number, placement: Placement): Grid {
  const { width = lineEnd - left, columns = 1, columnGap: gap = COLUMN_GAP } = placement;
  const columnWidth = (width - (columns - 1) * gap) / columns;
  if (columnWidth > 0) return { left, columnWidth, columns, gap };
  throw invalid(
    `a width of ${width} leaves no room for ${columns === 1 ? 'text' : `${columns} columns`}`,
  );
}

const areAlike = (a: Grid, b: Grid): boolean =>
  a.columns === b.columns &&
  a.gap === b.gap &&
  areNear(a.left, b.left) &&
  areNear(a.columnWidth, b.columnWidth);

export class Frame {
  /** The side on which the columns start. The first text decides it. */
  direction: Direction | undefined;
  #page: PdfPage;
  #column = 0;
  /** Where the columns start on this page, where the free room of this one does, and the lowest that any has come. */
  #top: number;
  #y: number;
  #lowest: number;
  /** Whether a new page would have no more room than this one had. */
  #hasWholePage: boolean;
  /** Where it has left the document's position. */
  #position: Point | undefined;

  private constructor(
    private readonly document: PdfKit,
    private readonly mode: WritingMode,
    private readonly grid: Grid,
    y: number,
  ) {
    this.#page = document.page;
    this.#top = this.#y = this.#lowest = y;
    this.#hasWholePage = y <= mode.limits(document.page).top;
  }

  /** The frame for a call. That of the call before goes on if it has the same columns, and other ones go under it. */
  static for(document: PdfKit, placement: Placement, before?: Frame): Frame {
    const { page } = document;
    const mode = placement.writingMode === 'vertical-rl' ? VERTICAL : HORIZONTAL;
    const { lineEnd } = mode.limits(page);
    const { x, y } = mode.fromPage(placement, page);
    if (before?.mode !== mode) {
      const start = mode.start(document);
      return new Frame(document, mode, gridAt(x ?? start.x, lineEnd, placement), y ?? start.y);
    }
    const start = before.#start;
    // PDFKit's own text keeps a column's x, even onto another page.
    const isInColumn = start.x === before.#columnLeft;
    const grid = gridAt(x ?? (isInColumn ? before.grid.left : start.x), lineEnd, placement);
    const goesOn = y === undefined && before.#page === page && start.y >= before.#top;
    if (goesOn && areAlike(grid, before.grid)) {
      before.#y = start.y;
      return before;
    }
    const isUnder = goesOn && before.#column > 0 && grid.left === before.grid.left;
    return new Frame(
      document,
      mode,
      grid,
      isUnder ? Math.max(start.y, before.#lowest) : (y ?? start.y),
    );
  }

  /** Where the next text starts: after this frame's own, unless the caller has moved the position. */
  get #start(): Point {
    const { document } = this;
    const isAsLeft = this.moved === 0 && document.x === this.#position?.x;
    return isAsLeft ? { x: this.#columnLeft, y: this.#y } : this.mode.start(document);
  }

  get lineLength(): number {
    return this.grid.columnWidth;
  }

  /** What is left of the current column. */
  get room(): PageRoom {
    const isUnderContent = this.#y > this.#top || (this.#column === 0 && !this.#hasWholePage);
    return {
      height: Math.max(this.mode.limits(this.#page).bottom - this.#y, 0),
      isShort: this.#y > this.#top || !this.#hasWholePage,
      follows: isUnderContent ? 'content' : undefined,
    };
  }

  get isInLastColumn(): boolean {
    return this.#column === this.grid.columns - 1;
  }

  /** Whether nothing has been written on the page. */
  get isAtPageTop(): boolean {
    return this.#column === 0 && !this.room.follows;
  }

  /** How far the caller has moved the document's position since this frame left it. */
  get moved(): number {
    const { page, y } = this.document;
    return page === this.#page && this.#position ? Math.abs(y - this.#position.y) : Infinity;
  }

  get #columnLeft(): number {
    const { left, columnWidth, columns, gap } = this.grid;
    const fromLeft =
      this.direction === 'rtl' && this.mode === HORIZONTAL
        ? columns - 1 - this.#column
        : this.#column;
    return left + fromLeft * (columnWidth + gap);
  }

  /** A rectangle of the column's free room, on the page. */
  toPage({ x, y, width, height }: Rect): Rect {
    return this.mode.toPage({ x: this.#columnLeft + x, y: this.#y + y, width, height }, this.#page);
  }

  /** The `x` and `y` that a drawer takes for lines that start so far down, and are so high together. */
  originAt(down: number, height: number): Point {
    const { x, y } = this.toPage({ x: 0, y: down, width: 0, height });
    return { x, y };
  }

  /** Uses up some of the column, and puts the document's position under that. */
  advance(down: number): void {
    this.#y += down;
    this.#lowest = Math.max(this.#lowest, this.#y);
    const next = { x: this.#columnLeft, y: this.#y };
    this.#position = this.mode.positionAfter(next, next.x + this.lineLength, this.#page);
    Object.assign(this.document, this.#position);
  }

  nextColumn(): void {
    this.#column++;
    this.#y = this.#top;
  }

  /** Goes on at the top of the page that has just been added. */
  enterPage(): void {
    const { document } = this;
    const page = (this.#page = document.page);
    // A `pageAdded` handler may have moved the position under a header, or left it in a footer.
    const [{ y }, { top, bottom }] = [this.mode.start(document), this.mode.limits(page)];
    this.#top = this.#y = this.#lowest = y < bottom ? y : top;
    this.#column = 0;
    this.#hasWholePage = true;
  }
}
