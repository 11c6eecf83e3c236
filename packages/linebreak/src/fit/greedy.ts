// Step 4, the simple way: each line takes as much as fits. Knuth and Plass call it "first fit".
import { withTolerance } from '@layout/core';
import type { MeasuredText } from '../measure/measured-text.js';
import { Trait } from '../tailor/marks.js';
import type { Fitting, Paragraph } from './options.js';
import { cutBreak, overflowBreak, pieceEnd } from './overflow.js';
import { fullestBreak, type Slot } from './slot.js';

/** Whether the piece at `next` is too wide for the line below, and takes fewer if it starts here. */
function savesLineByCutting(
  text: MeasuredText,
  slot: Slot,
  next: number,
  roomBelow: number,
): boolean {
  if (next === slot.stop) return false;
  const width = text.lineWidth(next, pieceEnd(text, next), 0);
  const roomLeft = slot.room - text.extent(slot.start, next, slot.indent);
  // The last cell, or pixel, of a piece needs no break after it.
  const breaksIn = (rest: number): number => Math.floor((rest - 1) / roomBelow);
  return width > withTolerance(roomBelow) && breaksIn(width - roomLeft) < breaksIn(width);
}

function spaceStartsInRoom(
  text: MeasuredText,
  { start, room, indent }: Slot,
  offset: number,
): boolean {
  const isKeptSpace = (text.traits[offset] & (Trait.Blank | Trait.Gap)) === Trait.Blank;
  return isKeptSpace && text.extent(start, offset, indent) < room;
}

/** For each line of a paragraph, where the next one starts. */
export function fitGreedily(text: MeasuredText, fitting: Fitting, paragraph: Paragraph): number[] {
  const { start, end: stop, firstLine, indent, maxLines } = paragraph;
  const slot = { start, stop, room: fitting.room(firstLine, indent), indent };
  // Each line is about as long as the one before, and the first as the paragraph's average.
  const width = text.positions[stop] - text.positions[start];
  let length = slot.room < width ? Math.floor(((stop - start) * slot.room) / width) : stop - start;
  const nexts: number[] = [];
  while (slot.start < stop && nexts.length < maxLines) {
    const roomBelow = fitting.room(firstLine + nexts.length + 1, fitting.hangingIndent);
    let next = fullestBreak(text, slot, slot.start + length);
    if (next === undefined) {
      next = overflowBreak(text, slot, fitting.mayCut);
    } else if (fitting.cutsEarly && savesLineByCutting(text, slot, next, roomBelow)) {
      next = Math.max(next, cutBreak(text, slot));
    }
    if (fitting.spaceOverhang && spaceStartsInRoom(text, slot, next)) next++;
    nexts.push(next);
    length = next - slot.start;
    slot.start = next;
    slot.indent = fitting.hangingIndent;
    slot.room = roomBelow;
  }
  return nexts.length > 0 ? nexts : [stop];
}
