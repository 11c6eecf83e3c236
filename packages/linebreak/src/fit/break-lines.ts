import type { Span } from '@layout/core';
import { Break } from '../marks.js';
import { trackOf } from '../prepare/build.js';
import type { Measured } from '../prepare/build.js';
import { Prepared } from '../prepare/prepared.js';
import type { PreparedText } from '../prepare/prepared.js';
import { withTolerance } from '../track.js';
import type { Track } from '../track.js';
import { firstClusterEnd, fitGreedily, fullestBreak } from './greedy.js';
import { fitOptimally } from './optimal.js';
import { Frame } from './options.js';
import type { FitOptions, Method, Paragraph, Shape } from './options.js';
import { Rule, rules, setRules } from './rules.js';

/** One line. Its span leaves out the spaces at a soft break and the characters of a hard one. */
export interface Line extends Span {
  /** The natural width, with any added hyphen and without the indent. */
  width: number;
  /** The indent that the options ask for on this line. */
  indent: number;
  /** The width that the line was fitted into: its `width` option less its indent. */
  room: number;
  /** Whether a hyphen is added at the end. */
  hyphenated: boolean;
  /** Whether it is the first line of its paragraph. */
  first: boolean;
  /** Whether it is the last line of its paragraph. */
  last: boolean;
  /** Whether its spaces stretch or shrink to fill `room`. */
  justified: boolean;
}

/** One paragraph of a track. If its indentation leaves no room for a cluster, that has to go. */
function paragraphAt(track: Track, index: number, frame: Frame, line: number): Paragraph {
  let start = track.paragraphs[index];
  const stop = track.paragraphs[index + 1];
  const content = track.skipGap(start);
  if (content > start && content < stop && frame.mayCut) {
    const least = track.extent(start, firstClusterEnd(track, content, stop), frame.indent);
    if (least > withTolerance(frame.room(line, frame.indent))) start = content;
  }
  return { start, stop, line, indent: frame.indent };
}

/** {@link breakLines} for the inside of a prepared text. */
export function fitLines(measured: Measured, shape: Shape, options: Method): Line[] {
  const { settings } = measured;
  const frame = new Frame(shape, options);
  const isGreedy = frame.fit === 'greedy';
  if (!isGreedy) setRules(options, frame, settings.inCells);
  const shrink = isGreedy ? 0 : rules[Rule.Shrink];
  const track = trackOf(measured);
  const breaks: number[] = [];
  const lines: Line[] = [];
  for (let index = 0; index < track.paragraphs.length; index += 2) {
    const paragraph = paragraphAt(track, index, frame, breaks.length);
    const { stop } = paragraph;
    if (isGreedy) fitGreedily(track, frame, paragraph, breaks);
    else fitOptimally(track, frame, paragraph, breaks);

    for (let { start, line } = paragraph; line < breaks.length; start = breaks[line++]) {
      const next = breaks[line];
      const first = line === paragraph.line;
      const last = next === stop;
      const indent = first ? frame.indent : frame.hangingIndent;
      const room = frame.room(line, indent);
      const limit = withTolerance(room);
      const keepsSpaces = last && settings.preserve && track.extent(start, next, indent) <= limit;
      const end = keepsSpaces ? next : track.trimGap(start, next);
      let width = track.extent(start, end, indent) + track.hyphenAt(next);
      // A line sticks out only if no proper one fits, which is quicker to tell than its shrink.
      const fits =
        width <= limit ||
        (shrink > 0 &&
          (fullestBreak(track, start, stop, room, indent, end) >= 0 ||
            width - track.elasticWidth(start, end) * shrink <= withTolerance(limit)));
      // A word that is cut just where it could be hyphenated has no room for the hyphen.
      const hyphenated = track.breakAt(next) === Break.Hyphen && (fits || !frame.mayCut);
      if (!hyphenated) width = track.extent(start, end, indent);
      const justified = frame.justify && (width > limit ? fits : !last && room < Infinity);
      lines.push({
        start,
        end: hyphenated ? next : end,
        width,
        indent,
        room,
        hyphenated,
        first,
        last,
        justified,
      });
    }
  }
  return lines;
}

/**
 * Breaks a prepared text into lines. Each hard break ends a paragraph, and each paragraph has at
 * least one line, so `"a\n"` gives two.
 */
export function breakLines(prepared: PreparedText, options: FitOptions): Line[] {
  return fitLines(Prepared.open(prepared), options, options);
}

/** How many lines {@link breakLines} would give. Greedy ones are counted without being built. */
export function countLines(prepared: PreparedText, options: FitOptions): number {
  const measured = Prepared.open(prepared);
  const frame = new Frame(options, options);
  if (frame.fit !== 'greedy') return breakLines(prepared, options).length;
  const track = trackOf(measured);
  const breaks: number[] = [];
  for (let index = 0; index < track.paragraphs.length; index += 2) {
    fitGreedily(track, frame, paragraphAt(track, index, frame, breaks.length), breaks);
  }
  return breaks.length;
}
