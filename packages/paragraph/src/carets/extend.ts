// Steps in logical order, by which the arrow keys extend a selection. At an end of the text there is none.
import type { Flow } from '../layout/flow.js';
import type { Caret } from './types.js';
import { WordFinder } from './words.js';

/** The offsets on a line that have something to select between them, in order. */
function lineOffsets(flow: Flow, index: number): number[] {
  const line = flow.line(index);
  const starts: number[] = [];
  for (const { start, left, right } of line.clusters()) if (left < right) starts.push(start);
  // What has no width goes with the cluster before it, or at the line's start with the one after.
  return [line.start, ...starts.sort((one, other) => one - other).slice(1), line.hangingEnd];
}

/** Those offsets that lie ahead of one, nearest first. */
function* offsetsFrom(flow: Flow, from: number, step: 1 | -1): Generator<number> {
  for (let index = flow.lineAtOffset(from); index >= 0 && index < flow.lineCount; index += step) {
    const offsets = lineOffsets(flow, index);
    for (const offset of step > 0 ? offsets : offsets.reverse()) {
      if ((offset - from) * step > 0) yield offset;
    }
  }
}

export function nextCluster(flow: Flow, from: number, step: 1 | -1): Caret | undefined {
  const [offset] = offsetsFrom(flow, from, step);
  return offset === undefined ? undefined : { offset, affinity: 'downstream' };
}

/** The end of the next word, or backwards the start of the one before. */
export function nextWord({ source }: Flow, from: number, step: 1 | -1): Caret | undefined {
  const words = new WordFinder(source);
  let offset = from;
  while (step > 0 ? offset < source.length : offset > 0) {
    const { start, end, isWord } = words.segmentAt(step > 0 ? offset : offset - 1);
    offset = step > 0 ? end : start;
    if (isWord) break;
  }
  return offset === from ? undefined : { offset, affinity: 'downstream' };
}
