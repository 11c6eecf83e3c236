import { checkOptions, checkText, type Span } from '@layout/core';
import { checkOffset, countUpTo } from './offsets.js';
import { collapseRuns, findChangedRuns, ruleFor, type WhitespaceOptions } from './rule.js';

/** One run of whitespace that became a single U+0020. */
export interface Change {
  /** Where the run is in the text that was given. */
  analysis: Span;
  /** Where its space is in the canonical text. */
  canonical: Span;
  /** The run itself. Putting it back at `canonical` undoes the change. */
  replaced: string;
}

/** A canonical text, and the way between it and the text that was given. */
export interface Normalized {
  /** The canonical text. */
  readonly text: string;
  /** Whether it differs from the text that was given. */
  readonly changed: boolean;
  /** Every change, in order. The list is built when it is first read. */
  readonly changes: Change[];
  /**
   * Maps a span of the canonical text to the text that was given. A space stands for its whole
   * run, and an empty span stays empty.
   */
  toSource(span: Span): Span;
  /**
   * Maps a span of the text that was given to the canonical text. The result holds a run's space
   * only if the span held the whole run: an end inside a run moves inwards, out of it. An empty
   * span stays empty. A span with both ends inside one run becomes empty, before the space.
   */
  toCanonical(span: Span): Span;
}

/** Applies the whitespace rule, and keeps what is needed to map spans in logarithmic time. */
export function normalize(text: string, options: WhitespaceOptions = {}): Normalized {
  checkText(text);
  const source = findChangedRuns(text, ruleFor(options));
  const canonicalText = collapseRuns(text, source);
  const canonical = collapseEdges(source);
  let changes: Change[] | undefined;
  return {
    text: canonicalText,
    changed: source.length > 0,
    get changes() {
      return (changes ??= listChanges(text, source, (offset) => offset, 0));
    },
    toSource(span) {
      checkSpan(span, canonicalText.length);
      return mapSpan(span, canonical, source);
    },
    toCanonical(span) {
      checkSpan(span, text.length);
      return mapSpan(span, source, canonical);
    },
  };
}

/** Where the edges of the runs lie once each run is one unit long. */
function collapseEdges(edges: readonly number[]): number[] {
  const collapsed = edges.slice();
  for (let index = 0, removed = 0; index < edges.length; index += 2) {
    collapsed[index] = edges[index] - removed;
    collapsed[index + 1] = collapsed[index] + 1;
    removed = edges[index + 1] - collapsed[index + 1];
  }
  return collapsed;
}

/** `place` gives an offset of `text` in the unit wanted; `removed` is what went before `text`. */
export function listChanges(
  text: string,
  edges: readonly number[],
  place: (offset: number) => number,
  removed: number,
): Change[] {
  const changes = [];
  for (let index = 0; index < edges.length; index += 2) {
    const start = place(edges[index]);
    const end = place(edges[index + 1]);
    changes.push({
      analysis: { start, end },
      canonical: { start: start - removed, end: start - removed + 1 },
      replaced: text.slice(edges[index], edges[index + 1]),
    });
    removed += end - start - 1;
  }
  return changes;
}

function checkSpan(span: Span, length: number): void {
  checkOptions(span, 'span');
  checkOffset(span.start, 'span.start', 0, length);
  checkOffset(span.end, 'span.end', span.start, length);
}

function mapSpan(span: Span, from: readonly number[], to: readonly number[]): Span {
  const end = mapOffset(span.end, from, to, 'before');
  return { start: Math.min(mapOffset(span.start, from, to, 'after'), end), end };
}

/** `side` is where an offset goes from inside a run: before it or after it. */
function mapOffset(
  offset: number,
  from: readonly number[],
  to: readonly number[],
  side: 'before' | 'after',
): number {
  const edge = countUpTo(from, offset) - 1;
  if (edge < 0) return offset;
  const insideRun = edge % 2 === 0 && offset > from[edge];
  if (insideRun) return to[side === 'before' ? edge : edge + 1];
  return to[edge] + offset - from[edge];
}
