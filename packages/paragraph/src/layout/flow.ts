// What is behind a layout and a document alike: a text that has flowed into lines.
import { firstIndex, invalid } from '@layout/core';
import type { Point } from '../geometry.js';
import { checkCount } from '../limits.js';
import { LineBoxes } from '../line/line-box.js';
import { PlacedLine } from './placed-line.js';
import { runsOf, toLayoutLine } from './runs.js';
import type { Source } from './source.js';
import type { Stack } from './stack.js';
import type { LayoutLine, Run } from './types.js';

const ORIGIN: Point = { x: 0, y: 0 };

export class Flow<Style = unknown> {
  #layoutLines: LayoutLine<Style>[] | undefined;

  constructor(
    readonly source: Source<Style>,
    readonly stack: Stack<Style>,
    /** A document hands its boxes on from one flow to the next. */
    readonly boxes = new LineBoxes<Style>(),
  ) {}

  get lineCount(): number {
    return this.stack.lineCount;
  }

  /** The lines of a layout. Their user may move them, and carets and drawing then follow. */
  get layoutLines(): LayoutLine<Style>[] {
    if (this.#layoutLines) return this.#layoutLines;
    const lines: LayoutLine<Style>[] = [];
    let count = this.lineCount;
    const counted = (runs: Run<Style>[]): Run<Style>[] => (
      checkCount((count += runs.length)),
      runs
    );
    this.stack.fitted.forEach((fitted, paragraph) => {
      for (let index = 0; index < fitted.lines.length; index++) {
        const makeRuns = (): Run<Style>[] => counted(runsOf(this.#place(paragraph, index, ORIGIN)));
        lines.push(toLayoutLine(this.#place(paragraph, index, ORIGIN), makeRuns));
      }
    });
    return (this.#layoutLines = lines);
  }

  /** One line as users see it. A document makes a new one each time. */
  layoutLine(index: number): LayoutLine<Style> {
    const placed = this.line(index);
    const own = this.#layoutLines?.[index];
    if (own?.start === placed.start) return own;
    return toLayoutLine(placed, () => runsOf(placed));
  }

  /** A line where its user has it, in `given` or in the layout, and then moved `by` a drawer. */
  line(index: number, given = this.#layoutLines?.[index], by = ORIGIN): PlacedLine<Style> {
    const { firstLines } = this.stack;
    const paragraph = firstIndex(firstLines.length - 1, (at) => firstLines[at + 1] > index);
    const laidOut = this.#place(paragraph, index - firstLines[paragraph], ORIGIN);
    // A line moves as a whole, whether its baseline was set, or its top, or both.
    const moved = given?.start === laidOut.start ? given : laidOut;
    const down =
      moved.baseline !== laidOut.baseline ? moved.baseline - laidOut.baseline : moved.y - laidOut.y;
    const [x, y] = [by.x + (moved.x - laidOut.x), by.y + down];
    return x || y ? this.#place(paragraph, index - firstLines[paragraph], { x, y }) : laidOut;
  }

  #place(paragraph: number, index: number, move: Point): PlacedLine<Style> {
    const shift = this.source.shiftOf(paragraph);
    return new PlacedLine(this.stack, paragraph, index, shift, this.boxes, move);
  }

  /** The last line that starts at or before `offset`, or the first line. */
  lineAtOffset(offset: number): number {
    const { fitted, firstLines } = this.stack;
    const paragraph = Math.min(this.source.indexAt(offset), fitted.length - 1);
    const { lines } = fitted[paragraph];
    const own = offset - this.source.shiftOf(paragraph);
    const after = firstIndex(lines.length, (index) => lines[index].start > own);
    return Math.max(firstLines[paragraph] + after - 1, 0);
  }

  /** The line at the height `y`, or the nearest. */
  lineAtHeight(y: number): number {
    const index = firstIndex(this.lineCount - 1, (at) => this.line(at + 1).y > y);
    if (index + 1 === this.lineCount) return index;
    // An exclusion may have left a gap under it.
    const { y: top, height } = this.line(index);
    return y - (top + height) > this.line(index + 1).y - y ? index + 1 : index;
  }

  /** The number of a line that the caller hands back. */
  indexOf(line: LayoutLine): number {
    const index = Number.isInteger(line?.start) ? this.lineAtOffset(line.start) : 0;
    const { start, end } = this.line(index);
    if (start === line?.start && end === line.end) return index;
    throw invalid('line must be a line of this layout');
  }
}

/**
 * The key of a hidden property, so that a layout stays plain data to copy and compare. In a WeakMap,
 * every flow would outlive the garbage collector's quick passes.
 */
const FLOW = Symbol('flow');

/** A document gets a new flow with each edit. */
export function attachFlow(layout: object, flow: Flow): void {
  Object.defineProperty(layout, FLOW, { value: flow, writable: true });
}

export function flowOf<Style>(layout: object): Flow<Style> {
  const flow = (layout as { [FLOW]?: Flow<Style> } | undefined)?.[FLOW];
  if (flow) return flow;
  throw invalid('layout must be the object that layoutParagraph or createDocument returned');
}
