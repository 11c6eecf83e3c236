import type { Span } from '@layout/core';
import { Break } from '../break-kind.js';
import { withTolerance } from '../fragments.js';
import type { Fragments } from '../fragments.js';
import { Prepared } from '../prepare/prepared.js';
import type { Measured, PreparedText } from '../prepare/prepared.js';
import { splitWidePieces } from './cut.js';
import { fitGreedily, fullestEnd } from './greedy.js';
import { fitOptimally } from './optimal.js';
import { Frame, readPenalties } from './options.js';
import type { FitOptions, Method, Shape } from './options.js';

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

/** The chosen lines, as fragments. */
interface Fitted {
  fragments: Fragments;
  frame: Frame;
  shrink: number;
  /** The first fragment of each paragraph, and the last of each line. */
  paragraphStarts: number[];
  lineEnds: number[];
}

/**
 * Whether a paragraph's indentation has to go, as spaces at a break do: because it alone keeps the
 * first piece from fitting, or because it leaves no room for even a part of it.
 */
function losesIndentation(
  fragments: Fragments,
  frame: Frame,
  first: number,
  last: number,
  line: number,
): boolean {
  if (first === last || fragments.starts[first] < fragments.ends[first]) return false;
  const { indent } = frame;
  const room = frame.room(line, indent);
  if (fullestEnd(fragments, first, last, room, indent) >= 0) return false;
  if (fullestEnd(fragments, first + 1, last, room, indent) >= 0) return true;
  return frame.mayCut && fragments.extent(first, first + 1, indent) > withTolerance(room);
}

function fit(measured: Measured, shape: Shape, options: Method): Fitted {
  const frame = new Frame(shape, options);
  const penalties = frame.fit === 'greedy' ? undefined : readPenalties(options, measured.inCells);
  const widest = measured.widestPiece + measured.fragments.tabWidth;
  const mustCut = frame.mayCut && widest > frame.narrowestRoom;
  const { fragments, paragraphs } = mustCut
    ? splitWidePieces(measured, frame.narrowestRoom)
    : measured;

  const paragraphStarts: number[] = [];
  const lineEnds: number[] = [];
  for (let index = 0; index < paragraphs.length; index += 2) {
    let first = paragraphs[index];
    const last = paragraphs[index + 1];
    const line = lineEnds.length;
    if (losesIndentation(fragments, frame, first, last, line)) first++;
    paragraphStarts.push(first);
    if (penalties === undefined) fitGreedily(fragments, frame, { first, last, line }, lineEnds);
    else fitOptimally(fragments, frame, penalties, { first, last, line }, lineEnds);
  }
  const shrink = penalties && frame.fit === 'optimal' && frame.justify ? penalties.shrink : 0;
  return { fragments, frame, shrink, paragraphStarts, lineEnds };
}

/** Whether a paragraph's last fragment is followed by the one that ends its trailing spaces. */
function hasTrailingSpaces({ count, starts, ends, lefts }: Fragments, last: number): boolean {
  return last + 1 < count && starts[last + 1] === ends[last + 1] && lefts[last + 1] > 0;
}

/** {@link breakLines} for the inside of a prepared text. */
export function fitLines(measured: Measured, shape: Shape, options: Method): Line[] {
  const { fragments, frame, shrink, paragraphStarts, lineEnds } = fit(measured, shape, options);
  const { starts, ends, breaks, spaces } = fragments;
  let paragraph = 0;
  let first = 0;
  let isFirst = true;
  return lineEnds.map((last, number) => {
    if (isFirst) first = paragraphStarts[paragraph++];
    const isLast = breaks[last] === Break.Hard;
    const indent = isFirst ? frame.indent : frame.hangingIndent;
    const room = frame.room(number, indent);
    const limit = withTolerance(room);
    if (isLast && hasTrailingSpaces(fragments, last)) {
      if (fragments.extent(first, last + 1, indent) <= limit) last++;
    }
    let width = fragments.extent(first, last, indent);
    const shrunkLimit = limit + (spaces[last] - spaces[first]) * shrink;
    // A word that is cut just where it could be hyphenated has no room for the hyphen.
    const hyphenated =
      breaks[last] === Break.Hyphen &&
      (!frame.mayCut || width + fragments.hyphen(last) <= shrunkLimit);
    if (hyphenated) width += fragments.hyphen(last);
    const line = {
      start: starts[first],
      end: hyphenated ? starts[last + 1] : ends[last],
      width,
      indent,
      room,
      hyphenated,
      first: isFirst,
      last: isLast,
      justified:
        frame.justify && (width > limit ? width <= shrunkLimit : !isLast && room < Infinity),
    };
    first = last + 1;
    isFirst = isLast;
    return line;
  });
}

/**
 * Breaks a prepared text into lines. Each hard break ends a paragraph, and each paragraph has at
 * least one line, so `"a\n"` gives two.
 */
export function breakLines(prepared: PreparedText, options: FitOptions): Line[] {
  return fitLines(Prepared.open(prepared), options, options);
}

/** How many lines {@link breakLines} would give, without building them. */
export function countLines(prepared: PreparedText, options: FitOptions): number {
  return fit(Prepared.open(prepared), options, options).lineEnds.length;
}
