import { Break, Trait } from '../marks.js';
import { withTolerance } from '../track.js';
import type { Track } from '../track.js';
import type { Frame, Paragraph } from './options.js';

/** The farthest that the next line can start if this one stays within `limit`, whatever the breaks. */
function reach(
  track: Track,
  start: number,
  stop: number,
  limit: number,
  indent: number,
  guess: number,
): number {
  let end = guess < stop ? guess : stop;
  while (end < stop && track.extent(start, end + 1, indent) <= limit) end++;
  while (track.extent(start, end, indent) > limit) end--;
  return track.skipGap(end);
}

/**
 * Where the next line starts after the fullest one from `start` that ends at a proper break, or -1
 * if none fits. The search begins at `guess`.
 */
export function fullestBreak(
  track: Track,
  start: number,
  stop: number,
  room: number,
  indent: number,
  guess = start,
): number {
  const limit = withTolerance(room);
  for (let next = reach(track, start, stop, limit, indent, guess); next > start; next--) {
    const kind = track.breakAt(next);
    if (kind < Break.Free) continue;
    if (kind !== Break.Hyphen || track.lineWidth(start, next, indent) <= limit) return next;
  }
  return -1;
}

/** The end of the first cluster from `start` that has a width, unless a gap comes before one. */
export function firstClusterEnd(track: Track, start: number, stop: number): number {
  const { marks, positions } = track;
  let end = start + 1;
  while (end < stop && positions[end] === positions[start] && !(marks[end] & Trait.Gap)) end++;
  return end;
}

/** Where the next line starts after one whose first piece is too wide for it. */
export function overflowBreak(
  track: Track,
  start: number,
  stop: number,
  room: number,
  indent: number,
  mayCut: boolean,
): number {
  let next = start + 1;
  if (!mayCut) {
    while (track.breakAt(next) < Break.Free) next++;
    return next;
  }
  // A line takes at least one cluster, and whatever has no width beside it.
  const least = firstClusterEnd(track, track.skipGap(start), stop);
  const limit = withTolerance(Math.max(room, track.extent(start, least, indent)));
  next = reach(track, start, stop, limit, indent, least);
  while (track.marks[next] & Trait.InCluster) next--;
  for (let offset = next - 1; offset >= least; offset--) {
    const kind = track.breakAt(offset);
    if (kind > track.breakAt(next) && kind < Break.Free) next = offset;
  }
  return next;
}

/** Fills each line of a paragraph in turn, and appends where the next starts to `breaks`. */
export function fitGreedily(
  track: Track,
  frame: Frame,
  { start, stop, line, indent }: Paragraph,
  breaks: number[],
  mostLines = Infinity,
): void {
  let room = frame.room(line, indent);
  // Each line is about as long as the one before, and the first as the paragraph's average.
  const width = track.positions[stop] - track.positions[start];
  let length = room < width ? Math.floor(((stop - start) * room) / width) : stop - start;
  do {
    let next =
      start === stop ? stop : fullestBreak(track, start, stop, room, indent, start + length);
    if (next < 0) next = overflowBreak(track, start, stop, room, indent, frame.mayCut);
    breaks.push(next);
    length = next - start;
    start = next;
    indent = frame.hangingIndent;
    room = frame.room(++line, indent);
  } while (start < stop && breaks.length < mostLines);
}
