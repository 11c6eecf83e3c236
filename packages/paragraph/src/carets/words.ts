// Words, as the runtime's Intl.Segmenter finds them, with its dictionaries:
// https://www.unicode.org/reports/tr29/#Word_Boundaries
import { isHardBreak, type Span } from '@layout/core';
import type { TextDocument } from '../document/types.js';
import { flowOf } from '../layout/flow.js';
import type { Source } from '../layout/source.js';
import type { Layout } from '../layout/types.js';
import { readCaret } from './locate.js';
import type { Caret } from './types.js';

/** Intl.Segmenter is quadratic on long strings, so it reads at most about twice this at a time. */
const REACH = 256;
/** Surely a boundary in any language, so what lies beyond cannot matter. */
const RUN_START = /(?<=[\s。、，])(?=[^\s\p{M}\u200d])/uy;
const PICTOGRAPH = /[\p{Extended_Pictographic}\p{Regional_Indicator}\ufffc]/u;

interface WordSpan extends Span {
  isWord: boolean;
}

let segmenter: Intl.Segmenter | undefined;

/** Finds the words around offsets that are near each other. */
export class WordFinder {
  #segments: WordSpan[] = [];

  constructor(readonly source: Source) {}

  /** The word, or the run of spaces or mark, that holds the unit at `offset`. */
  segmentAt(offset: number): WordSpan {
    const holds = ({ start, end }: Span): boolean => start <= offset && offset < end;
    return (
      this.#segments.find(holds) ??
      ((this.#segments = this.#segment(offset)).find(holds) as WordSpan)
    );
  }

  /** Whether a caret is at the start or the end of the word that it leans on. */
  isWordEdge({ offset, affinity }: Caret): boolean {
    const inside = affinity === 'upstream' ? offset - 1 : offset;
    if (inside < 0 || inside >= this.source.length) return false;
    const { start, end, isWord } = this.segmentAt(inside);
    return isWord && offset === (affinity === 'upstream' ? end : start);
  }

  #segment(offset: number): WordSpan[] {
    const { content, shift } = this.source.contentAt(offset);
    const { text, clusters } = content;
    const startsRun = (at: number): boolean => ((RUN_START.lastIndex = at), RUN_START.test(text));
    // A longer run is cut on a fixed grid, so that a word is the same from wherever it is found.
    const cell = Math.floor((offset - shift) / REACH) * REACH;
    const cutNear = (at: number): number => {
      for (let cut = at; cut > Math.max(at - REACH, 0); cut--) if (startsRun(cut)) return cut;
      return at <= REACH ? 0 : clusters.floor(at);
    };
    const cuts = [cell, cell + REACH, cell + 2 * REACH].map((at) =>
      at < text.length ? cutNear(at) : text.length,
    );
    const [start, end] = offset - shift < cuts[1] ? cuts : cuts.slice(1);
    segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
    const stop = Math.max(end, clusters.ceil(offset - shift + 1));
    return Array.from(
      segmenter.segment(text.slice(start, stop)),
      ({ index, segment, isWordLike }) => ({
        start: shift + clusters.ceil(start + index),
        end: shift + clusters.ceil(start + index + segment.length),
        isWord: Boolean(isWordLike) || PICTOGRAPH.test(segment),
      }),
    );
  }
}

/**
 * What a double click selects: the word, run of spaces or mark after a caret. At the end of a line,
 * or for a caret that leans upstream, it is the one before. On a blank line the span is empty.
 */
export function wordAt(layout: Layout | TextDocument, caret: Caret): Span {
  const flow = flowOf(layout);
  const { offset, affinity } = readCaret(flow, caret);
  const isText = (at: number): boolean => {
    if (at < 0 || at >= flow.source.length) return false;
    const { content, shift } = flow.source.contentAt(at);
    return !isHardBreak(content.text.charCodeAt(at - shift));
  };
  const words = new WordFinder(flow.source);
  const sides = affinity === 'upstream' ? [offset - 1, offset] : [offset, offset - 1];
  const found = sides.filter(isText).map((at) => words.segmentAt(at));
  const { start, end } = found[0] ?? { start: offset, end: offset };
  return { start, end };
}
