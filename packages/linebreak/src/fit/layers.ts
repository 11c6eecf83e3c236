import { Limit } from './limits.js';
import type { Frame, Paragraph } from './options.js';

/**
 * The slots for reaching candidates `low` to `high` in one number of lines, and the shape of the
 * line that comes next.
 */
export interface Layer {
  low: number;
  high: number;
  /** A candidate's slot is this plus its index. */
  base: number;
  room: number;
  indent: number;
}

/**
 * Each line leads from one layer to the next. Once all further lines are alike, their number stops
 * mattering, and the last layer leads to itself. `greedy` has the candidate at which each of
 * greedy's lines ends, and so the final one last.
 */
export function createLayers(frame: Frame, { line, indent }: Paragraph, greedy: number[]): Layer[] {
  const final = greedy[greedy.length - 1];
  const layers: Layer[] = [];
  for (let index = 0, low = 0, high = 0, base = 0; index <= greedy.length + Limit.Drift; index++) {
    const layer = { low, high, base, room: frame.searchRoom(line, indent), indent };
    layers.push(layer);
    if (index > 0 && frame.shapedLines(line) <= 0) {
      layers.push(layer);
      break;
    }
    const likely = index < greedy.length ? greedy[index] : final;
    low = Math.max(likely - Limit.Drift, 1);
    base += high + 1 - low;
    high = frame.shapedLines(++line) > 0 ? Math.min(likely + Limit.Drift, final) : final;
    indent = frame.hangingIndent;
  }
  return layers;
}
