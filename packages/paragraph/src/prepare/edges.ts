// What happens at the two edges of a line. A text is prepared as if it were one line, so wherever
// it then breaks:
//
// - a hyphen or a respelled letter may be added;
// - a kerned pair, a ligature or a joined word may be cut, and is shaped again on both sides;
// - full-width punctuation gets back, or gives up, its blank half;
// - spaces vanish, or under `preserve` hang past the end.
//
// The rules for those are all here. Line breaking asks how much they change a line's width, and so
// chooses its breaks. The line box then asks what they look like.
import { isHardBreak, type Span, withTolerance } from '@layout/core';
import type { Line } from '@layout/linebreak';
import { spanAt } from '../spans.js';
import { type Analysis, spaceWidth, styleAt } from './analyze.js';
import type { Trims } from './punctuation.js';
import type { ShapedRun, Shaping } from './shape.js';
import { shapedWidth } from './typeface.js';

/** The mark of text that is left out. Its width is part of its line's. */
export interface Ellipsis {
  text: string;
  width: number;
  place: 'end' | 'middle' | 'start';
  /** The part of the line that it stands for, unless it is at the end. */
  hidden?: Span;
}

/** A line with its edges settled. */
export interface FittedLine extends Line {
  /** Whether a closing mark at its end has lost its blank half, to fit. */
  isEndTrimmed?: boolean;
  /** Whether it ends at a hard break, and not all of the spaces that are kept before that fit. */
  overflowsWithSpaces?: boolean;
  /** How far its marks stand in the margins, at its start and at its end. Its width leaves that out. */
  overhang?: { before: number; after: number };
  ellipsis?: Ellipsis;
}

/** A changed glyph may change its neighbours, so the word is shaped with it, up to this length. */
const WORD_REACH = 12;
const MAX_REMEMBERED = 1024;

export class LineEdges {
  /** The optimal fit asks about each edge many times. */
  #knownGains: Map<number, number> | undefined;

  constructor(
    private readonly analysis: Analysis,
    private readonly shaping: Shaping,
    private readonly trims: Trims | undefined,
  ) {}

  // Hyphens

  /** The width of what a break adds at `offset`, or of the space that a tab stands for. */
  measureAdded(added: string, offset: number): number {
    const { analysis } = this;
    if (added === ' ') return spaceWidth(analysis);
    // A hyphen is set like the letter before it.
    const { typeface } = styleAt(analysis, added.endsWith('-') ? offset - 1 : offset);
    const { measurer } = typeface;
    return added === '-' && measurer.measureHyphen
      ? measurer.measureHyphen(analysis.text, offset)
      : typeface.widthOf(added);
  }

  // Reshaping

  /** Whether a line can be wider or narrower than the sum of its advances. */
  get mayChangeWidths(): boolean {
    return this.shaping.unsafe !== undefined || this.trims !== undefined;
  }

  /** How much wider a span is as a line by itself, with a closing mark at its end trimmed. */
  gain(start: number, end: number): number {
    const { trims } = this;
    const { unsafe } = this.shaping;
    let gain = trims ? (trims.before.get(start) ?? 0) - (trims.atLineEnd.get(end - 1) ?? 0) : 0;
    if (unsafe && unsafe[start] + unsafe[end] > 0) {
      for (const part of this.#unsafeParts(start, end, unsafe)) gain += this.#gainOf(part);
    }
    return gain;
  }

  /** The parts of a line that have new glyphs: none, one at either end, or all of it. */
  reshaped({ start, end }: Span): ShapedRun[] {
    const { unsafe } = this.shaping;
    if (!unsafe || start >= end) return [];
    return this.#unsafeParts(start, end, unsafe).map((part) => this.#reshape(part));
  }

  #unsafeParts(start: number, end: number, unsafe: Uint8Array): Span[] {
    const { text, clusters } = this.analysis;
    const { runs } = this.shaping;
    const isUncuttable = (at: number): boolean => unsafe[at] === 1 || clusters.inside?.[at] === 1;
    let [headEnd, tailStart] = [start, end];
    if (unsafe[start]) {
      const stop = Math.min(end, spanAt(runs, start)?.end ?? start);
      do headEnd++;
      while (headEnd < stop && headEnd < start + WORD_REACH && text[headEnd - 1] !== ' ');
      while (headEnd < stop && isUncuttable(headEnd)) headEnd++;
    }
    if (unsafe[end]) {
      const stop = Math.max(start, spanAt(runs, end - 1)?.start ?? end);
      do tailStart--;
      while (tailStart > stop && tailStart > end - WORD_REACH && text[tailStart - 1] !== ' ');
      while (tailStart > stop && isUncuttable(tailStart)) tailStart--;
    }
    if (headEnd > tailStart) return [{ start, end }];
    const parts = [];
    if (start < headEnd) parts.push({ start, end: headEnd });
    if (tailStart < end) parts.push({ start: tailStart, end });
    return parts;
  }

  #reshape({ start, end }: Span): ShapedRun {
    const { shaped, size, level } = spanAt(this.shaping.runs, start) as ShapedRun;
    return { start, end, shaped: shaped.reshape(start, end), size, level };
  }

  #gainOf(part: Span): number {
    const { advances } = this.shaping;
    const key = part.start * (advances.length + 1) + part.end;
    let gain = this.#knownGains?.get(key);
    if (gain === undefined) {
      const { shaped, size } = this.#reshape(part);
      gain = shapedWidth(shaped, size);
      for (let offset = part.start; offset < part.end; offset++) gain -= advances[offset];
      if (!this.#knownGains || this.#knownGains.size >= MAX_REMEMBERED)
        this.#knownGains = new Map();
      this.#knownGains.set(key, gain);
    }
    return gain;
  }

  /** Gives lines that are just fitted their final edges. */
  settle(lines: Line[]): FittedLine[] {
    if (!this.trims && this.analysis.whitespace !== 'preserve') return lines;
    return lines.map((line) => this.#noteSpaces(this.#untrim(line)));
  }

  // Trimming

  /** Lines are fitted with a closing mark at their end trimmed. It is whole again if there is room. */
  #untrim(line: Line): FittedLine {
    const half = line.start < line.end && this.trims?.atLineEnd.get(line.end - 1);
    if (!half) return line;
    const width = line.width + half;
    return width <= withTolerance(line.room) ? { ...line, width } : { ...line, isEndTrimmed: true };
  }

  /** What the first and the last unit of a line's text gain there. */
  trimGains({ start, end }: Span, isEndTrimmed = false): [first: number, last: number] {
    const last = isEndTrimmed ? this.trims?.atLineEnd.get(end - 1) : 0;
    return [this.trims?.before.get(start) ?? 0, -(last ?? 0)];
  }

  /** How far left of its room a unit's glyph is drawn, since the blank on that side is trimmed. */
  inkShift(offset: number, level: number, text: Span, isEndTrimmed = false): number {
    const { trims } = this;
    if (!trims) return 0;
    if (!(level & 1)) return offset === text.start ? 0 : (trims.before.get(offset) ?? 0);
    const halves = isEndTrimmed && offset === text.end - 1 ? trims.atLineEnd : trims.after;
    return halves.get(offset) ?? 0;
  }

  // Hanging

  /**
   * Before a hard break, only the spaces that overflow hang. The others fill the line, which then has no room
   * to be aligned in: https://www.w3.org/TR/css-text-3/#conditionally-hang
   */
  #noteSpaces(line: FittedLine): FittedLine {
    const overflows = line.last && this.hangingEnd(line, undefined) > line.end;
    return overflows ? { ...line, overflowsWithSpaces: true } : line;
  }

  /** Where the spaces end that were left out after a line: at the `next` one, or at a hard break. */
  gapEnd(line: FittedLine, next: Span | undefined): number {
    const { masked } = this.analysis;
    if (line.ellipsis) return line.end;
    if (!line.last) return next?.start ?? line.end;
    let { end } = line;
    while (end < masked.length && !isHardBreak(masked.charCodeAt(end))) end++;
    return end;
  }

  /** The last offset that a caret can reach on a line. */
  hangingEnd(line: FittedLine, next: Span | undefined): number {
    return this.analysis.whitespace === 'preserve' ? this.gapEnd(line, next) : line.end;
  }
}
