import { LayoutError } from '@layout/core';
import type { Measurer } from '@layout/core';
import { Break } from '../break-kind.js';
import type { Workspace } from '../workspace.js';
import type { Settings } from './options.js';

/** A caller's letters are kept up to here: the alphabets, and punctuation. */
const MOST_LETTERS = 0x2100;

/**
 * For each measurer, the width of each code unit that it has measured alone, and NaN for the rest.
 * An entry never changes, and counts only for a word whose own width confirms it, so a measurer
 * may well change its font or depend on the place in the text.
 */
const letterTables = /* @__PURE__ */ new WeakMap<Measurer, number[]>();

function checked(width: number): number {
  if (typeof width === 'number' && width >= 0 && width < Infinity) return width;
  throw new LayoutError(
    'INVALID_MEASUREMENT',
    `the measurer must return a finite number of at least 0, got ${String(width)}`,
  );
}

const agree = (sum: number, width: number): boolean => Math.abs(sum - width) <= width * 1e-9;

/** Gives the widths of clusters again, for cutting a word, with no call to the caller's measurer. */
class Recording implements Measurer {
  /** By offset, for the words that are not the sum of their letters; NaN elsewhere. */
  clusterWidths: Float64Array | undefined = undefined;

  constructor(private readonly letterWidths: number[]) {}

  measure(text: string, start: number, end: number): number {
    let sum = 0;
    for (let offset = start; offset < end; offset++) {
      const width = this.clusterWidths?.[offset] ?? NaN;
      sum += width >= 0 ? width : this.letterWidths[text.charCodeAt(offset)];
    }
    return sum;
  }
}

/**
 * Measures the parts of one text, and checks what a caller's measurer says.
 *
 * Any word may have to be cut later, and by then that measurer is out of reach. Measuring every
 * cluster would take most of the time, so a word's clusters are measured only if its letters don't
 * add up to it. In cells they always do, and the word itself needs no measuring.
 */
export class Ruler {
  readonly letterWidths: number[];
  readonly recording: Recording;
  private readonly measurer: Measurer;
  private readonly inCells: boolean;
  private plainHyphenWidth: number | undefined = undefined;

  constructor(
    private readonly text: string,
    { measurer, inCells }: Settings,
    private readonly workspace: Workspace,
  ) {
    let letterWidths = letterTables.get(measurer);
    if (letterWidths === undefined) letterTables.set(measurer, (letterWidths = [NaN]));
    this.letterWidths = letterWidths;
    this.recording = new Recording(letterWidths);
    this.measurer = measurer;
    this.inCells = inCells;
  }

  /** The width of a word whose letters add up to `sum`, which is NaN if any is unknown. */
  wordWidth(start: number, end: number, sum: number): number {
    if (this.inCells && sum >= 0) return sum;
    const width = this.width(start, end);
    if (!agree(sum, width)) this.lookCloser(start, end, width);
    return width;
  }

  spaceWidth(offset: number): number {
    return this.inCells ? 1 : this.width(offset, offset + 1);
  }

  hyphenWidth(offset: number): number {
    const { measurer } = this;
    if (measurer.measureHyphen) return checked(measurer.measureHyphen(this.text, offset));
    return (this.plainHyphenWidth ??= checked(measurer.measure('-', 0, 1)));
  }

  /** The width of a space that is not in the text. */
  plainSpaceWidth(): number {
    return checked(this.measurer.measure(' ', 0, 1));
  }

  /** Records the widths of the clusters from `start` to `end`, which together are `width` wide. */
  recordClusters(start: number, end: number, width: number): void {
    if (this.inCells) return;
    const widths = (this.recording.clusterWidths ??= new Float64Array(this.text.length).fill(NaN));
    let sum = 0;
    for (let offset = start; offset < end;) {
      const cluster = offset;
      while (++offset < end && this.workspace.marks[offset] === Break.InCluster) widths[offset] = 0;
      sum += widths[cluster] =
        offset - cluster === end - start ? width : this.width(cluster, offset);
    }
    // Kerning and ligatures make a word differ from the sum of its clusters. All share that.
    for (let offset = start; offset < end && sum > 0; offset++) widths[offset] *= width / sum;
  }

  private width(start: number, end: number): number {
    return checked(this.measurer.measure(this.text, start, end));
  }

  /** Learns a word's new letters, and records its clusters if they still don't add up. */
  private lookCloser(start: number, end: number, width: number): void {
    // A single unit is never cut.
    if (end - start === 1 && !this.inCells) return;
    const { letterWidths } = this;
    const { units, marks } = this.workspace;
    let sum = 0;
    for (let offset = start; offset < end; offset++) {
      const unit = units[offset];
      if (marks[offset + 1] === Break.InCluster || (unit >= MOST_LETTERS && !this.inCells)) {
        sum = NaN;
        break;
      }
      while (letterWidths.length <= unit) letterWidths.push(NaN);
      if (!(letterWidths[unit] >= 0)) letterWidths[unit] = this.width(offset, offset + 1);
      sum += letterWidths[unit];
    }
    if (!agree(sum, width)) this.recordClusters(start, end, width);
  }
}
