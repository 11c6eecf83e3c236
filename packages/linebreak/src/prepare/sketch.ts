// One pass over a text, which is all that most text needs. It runs the rules of UAX #14, marks each
// unit, and places it by the known widths of letters.
import { Break, Trait, Unit } from '../marks.js';
import { loadClasses, State, transitions } from '../opportunities/machine.js';
import { Action } from '../opportunities/tables.generated.js';
import type { Track } from '../track.js';
import { Scratch, scratch } from './storage.js';
import { Entry, loadUnitEntries, unitEntries } from './unit-entries.js';

// A loop is much faster over arrays that V8 knows to be constant, which no import is.
const constants = { ...scratch, unitEntries, transitions };

const isSurrogate = (unit: number): boolean => (unit & 0xf800) === 0xd800;

/** A pair has its class at its first half. The second acts as a mark, and so is passed over (LB9). */
function surrogateEntry(text: string, offset: number): number {
  const isSecond = (text.codePointAt(offset - 1) as number) > 0xffff;
  const codePoint = isSecond ? Unit.FirstMark : (text.codePointAt(offset) as number);
  return loadClasses()[codePoint] << Entry.ClassShift;
}

/** Takes back the last break up to `offset`. */
function retract(track: Track, offset: number): void {
  while (!track.breakAt(offset)) offset--;
  track.marks[offset] &= ~Trait.Break;
}

/**
 * Fills in a new track, from the machine's `first` state. A paragraph that has an unknown letter or
 * whitespace to rewrite gets NaN as the position of its hard break. Returns all the units OR-ed
 * together, which none of them exceeds.
 */
export function sketch(text: string, first: number, letters: Float64Array, track: Track): number {
  loadUnitEntries();
  const { marks, positions, joints, unitEntries, transitions } = constants;
  // Called through the prototype, this stays fast after V8 has seen many kinds of string.
  const { charCodeAt } = String.prototype;
  const { length } = text;
  const isBorrowed = track.marks === marks;
  const lastLetter = (letters.length - 1) & 0xffff;
  let unitBits = 0;
  for (let offset = 0; offset <= length;) {
    const start = offset;
    let joint = offset;
    let state = first | 0;
    let position = 0;
    let ownBits = 0;
    // The traits that any two units in a row share. Indentation counts as a gap after a gap.
    let doubled = 0;
    let previous: number = Trait.Gap;
    while (!(previous & Trait.Break)) {
      let copied = offset;
      const end = Math.min(offset + Scratch.Length, length);
      let unit = offset < length ? charCodeAt.call(text, offset) : Unit.LineFeed;
      let entry = isSurrogate(unit) ? surrogateEntry(text, offset) : unitEntries[unit];
      // No branch here depends on where the words end, and whatever is rare leaves the loop.
      do {
        positions[offset & Scratch.Wrap] = position;
        position += letters[unit & lastLetter];
        ownBits |= unit;
        doubled |= entry & (previous | Trait.Rewritten);
        state = transitions[(state >> State.RowShift) + (entry >> Entry.ClassShift)];
        joints[joint & Scratch.Wrap] = offset;
        const isJoint = (state | (previous >> Trait.ElasticShift)) & Action.Break;
        joint ^= (joint ^ offset) & -isJoint;
        marks[offset++ & Scratch.Wrap] = entry | ((state & Action.Break) * Break.Free);
        previous = entry;
        // A hard break has every low bit set, and so this one.
        if ((entry | state) & Action.Retract || offset >= end) break;
        unit = charCodeAt.call(text, offset);
        entry = unitEntries[unit];
      } while (!isSurrogate(unit));

      for (; !isBorrowed && copied < offset; copied++) {
        track.marks[copied] = marks[copied & Scratch.Wrap];
        track.positions[copied] = positions[copied & Scratch.Wrap];
      }
      if (state & Action.Retract) retract(track, offset - 2);
    }
    const stop = offset - 1;
    if (doubled & (Trait.Gap | Trait.Rewritten) || ownBits > lastLetter)
      track.positions[stop] = NaN;
    // The LF of a CR LF is no paragraph (LB5).
    if (start === 0 || !text.startsWith('\r\n', start - 1)) track.paragraphs.push(start, stop);
    unitBits |= ownBits;
  }
  return unitBits;
}
