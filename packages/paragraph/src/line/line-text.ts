import type { ShapedGlyph, Span } from '@layout/core';
import type { Content } from '../prepare/content.js';
import type { FittedLine } from '../prepare/edges.js';
import { padsIn } from '../prepare/padding.js';
import type { ShapedRun } from '../prepare/shape.js';
import { indexAfter, spanAt } from '../spans.js';
import { type Part, readParts, shareOf } from './parts.js';

/**
 * One line's text in logical order, as it is set: its edges shaped again, its white space collapsed
 * and its spaces stretched. It gives the width and the glyphs of any span of the line.
 */
export class LineText<Style = unknown> {
  readonly parts: readonly Part[];
  /** The line, less what its breaks hide or respell. */
  readonly shaped: Span;
  readonly #shapedWidth: number | undefined;
  readonly #hidden: readonly Part[];
  // Both are found on first use. Most lines are one run, and need neither until they are drawn.
  #knownEdges: ShapedRun[] | undefined;
  #knownPositions: number[] | undefined;

  constructor(
    readonly content: Content<Style>,
    readonly line: FittedLine,
  ) {
    const { parts, shaped, shapedWidth } = readParts(content, line);
    this.parts = parts;
    this.shaped = shaped;
    // Line breaking counts padding as text, takes a closing mark at the end for trimmed, and leaves out what hangs.
    const isExact =
      padsIn(content.pads, line).length === 0 &&
      !content.overhangs &&
      content.edges.trimGains(shaped, true)[1] === 0;
    this.#shapedWidth = isExact ? shapedWidth : undefined;
    this.#hidden = parts.filter(({ kind }) => kind === 'hidden');
  }

  get #edges(): ShapedRun[] {
    return (this.#knownEdges ??= this.content.edges.reshaped(this.shaped));
  }

  /** The width of a span. What is added between its units, such as a hyphen, is not counted. */
  width(start: number, end: number): number {
    const isWhole = start === this.shaped.start && end === this.shaped.end;
    if (isWhole && this.#shapedWidth !== undefined) return this.#shapedWidth;
    return this.#positionOf(end) - this.#positionOf(start);
  }

  isHidden(offset: number): boolean {
    return this.#hidden.length > 0 && spanAt(this.#hidden, offset) !== undefined;
  }

  /** A span's characters, without those that are hidden. A tab there has collapsed into a space. */
  shown(start: number, end: number): string {
    const { text } = this.content;
    const hidden = this.#hidden;
    let shown = '';
    for (let index = indexAfter(hidden, start); hidden[index]?.start < end; index++) {
      shown += text.slice(start, hidden[index].start);
      start = hidden[index].end;
    }
    return (shown + text.slice(start, end)).replaceAll('\t', ' ');
  }

  /** How far left of its room the cluster at `offset` is drawn. */
  inkShift(offset: number, level: number): number {
    return this.content.edges.inkShift(offset, level, this.shaped, this.line.isEndTrimmed);
  }

  /** The line's shaped runs in order: those of the text, but for the edges. */
  *shapedRuns(): Generator<Span & { glyphs: ShapedGlyph[] }> {
    const { runs } = this.content.shaping;
    for (let { start } = this.shaped, end; start < this.shaped.end; start = end) {
      const edge = this.#edges.find((each) => each.end > start);
      const run = edge && edge.start <= start ? edge : runs[indexAfter(runs, start)];
      if (!run) return;
      end = Math.min(this.shaped.end, run.end, edge && edge !== run ? edge.start : Infinity);
      yield { start, end, glyphs: run.shaped.glyphs?.(start, end) ?? [] };
    }
  }

  /** The width of each unit of the line, from index 1 on. */
  #findWidths(): number[] {
    const { content, line, shaped } = this;
    const { advances, shaping } = content;
    const origin = line.start - 1;
    const widths = new Array<number>(line.end - origin);
    widths[0] = 0;
    for (let offset = line.start; offset < line.end; offset++) {
      widths[offset - origin] = advances[offset];
    }
    for (const edge of this.#edges) {
      const reshaped = new Float64Array(edge.end - edge.start);
      edge.shaped.writeAdvances(edge.size, reshaped, edge.start);
      for (let offset = edge.start; offset < edge.end; offset++) {
        const spacing = advances[offset] - shaping.advances[offset];
        widths[offset - origin] = reshaped[offset - edge.start] + spacing;
      }
    }
    if (shaped.start < shaped.end) {
      const [first, last] = content.edges.trimGains(shaped, line.isEndTrimmed);
      widths[shaped.start - origin] += first;
      widths[shaped.end - 1 - origin] += last;
    }
    // A part with a width of its own shares that among its units.
    for (const { start, end, width } of this.parts) {
      for (let offset = start, done = 0; width !== undefined && offset < end; offset++) {
        const upToHere = shareOf(content, width, (offset + 1 - start) / (end - start));
        widths[offset - origin] = upToHere - done;
        done = upToHere;
      }
    }
    return widths;
  }

  #positionOf(offset: number): number {
    if (!this.#knownPositions) {
      const totals = (this.#knownPositions = this.#findWidths());
      for (let index = 1; index < totals.length; index++) totals[index] += totals[index - 1];
    }
    const position = this.#knownPositions[offset - this.line.start];
    const { runs, hasEstimates } = this.content.shaping;
    if (!hasEstimates || offset <= this.shaped.start || offset >= this.shaped.end) return position;
    const run = spanAt(this.#edges, offset) ?? spanAt(runs, offset);
    return position + (run?.shaped.correction?.(offset) ?? 0);
  }
}
