// Where tracks live. Most texts are prepared, fitted once and dropped, and memory of their own would
// take a large share of that time. So the latest text borrows the scratch arrays.
import { Track } from '../track.js';

export const enum Scratch {
  Length = 0x2000,
  /** Turns an offset into an index of the arrays. */
  Wrap = 0x1fff,
}

export const scratch = {
  marks: new Uint8Array(Scratch.Length),
  positions: new Float64Array(Scratch.Length),
  joints: new Int32Array(Scratch.Length),
};

let borrower: Track | undefined;
/** The borrower, until it is first fitted. Up to then it is surely still needed. */
let unfitted: Track | undefined;

/** Frees the scratch arrays, and returns a track for `length` offsets: in them, if it fits. */
export function createTrack(length: number): Track {
  if (unfitted) keep(unfitted);
  borrower = undefined;
  if (length > Scratch.Length) return new Track(new Uint8Array(length), new Float64Array(length));
  return (borrower = unfitted = new Track(scratch.marks, scratch.positions, scratch.joints));
}

/** Gives a track memory of its own, if it has none. */
export function keep(track: Track): void {
  if (track !== borrower) return;
  borrower = unfitted = track.joints = undefined;
  const length = (track.paragraphs.at(-1) as number) + 1;
  track.marks = track.marks.slice(0, length);
  track.positions = track.positions.slice(0, length);
}

/** Is told that a track is about to be fitted. Returns false if another has taken its place. */
export function claim(track: Track): boolean {
  if (track === unfitted) unfitted = undefined;
  return track === borrower || track.marks !== scratch.marks;
}
