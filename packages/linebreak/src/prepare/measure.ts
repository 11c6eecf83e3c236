import { Break, loadUnitMarks, Trait, Unit } from '../marks.js';
import { ANYWHERE } from '../opportunities/options.js';
import type { Track } from '../track.js';
import type { Workspace } from '../workspace.js';
import type { Settings } from './options.js';
import { placeParagraph } from './place.js';
import { Ruler } from './ruler.js';

/**
 * Gives each unit of a paragraph its traits, and a position from the widths of known letters.
 * Returns the offset of the hard break. Most text needs no more: if this paragraph does, because it
 * has an unknown letter, a cluster or something to rewrite, the position there is NaN.
 */
function sketch(
  track: Track,
  units: Uint16Array,
  letterWidths: Float64Array,
  start: number,
): number {
  const { marks, positions } = track;
  const unitMarks = loadUnitMarks();
  // A unit past the table borrows another's width. `measure` knows not to trust the result then.
  const lastLetter = letterWidths.length - 1;
  let position = 0;
  let seen = 0;
  let doubled = 0;
  let previous: number = Trait.Gap;
  for (let offset = start; ; offset++) {
    const unit = units[offset];
    const mark = (marks[offset] |= unitMarks[unit]);
    if ((mark & Trait.Break) === Break.Hard) {
      const isPlain = !(seen & (Trait.Rewritten | Trait.InCluster)) && !(doubled & Trait.Gap);
      positions[offset] = isPlain ? position : NaN;
      return offset;
    }
    positions[offset] = position;
    position += letterWidths[unit & lastLetter];
    seen |= mark;
    doubled |= mark & previous;
    previous = mark;
  }
}

/** Fills in the positions and paragraphs of a track whose `count` opportunities are marked. */
export function measure(
  text: string,
  settings: Settings,
  workspace: Workspace,
  count: number,
  track: Track,
): void {
  const { units, offsets } = workspace;
  const { length } = text;
  const ruler = new Ruler(text, settings, workspace, track);
  const trustsSketch =
    workspace.unitBits < ruler.letterWidths.length &&
    settings.tailoring !== ANYWHERE &&
    settings.hyphenator === undefined;
  let opportunity = 0;

  /** Whether a caller's measurer gives each word, with its space, the width that the sketch has. */
  function confirms(start: number, stop: number): boolean {
    while (opportunity < count && offsets[opportunity] <= start) opportunity++;
    while (start < stop) {
      const next = Math.min(offsets[opportunity++], stop);
      if (!ruler.agrees(start, next)) return false;
      start = next;
    }
    return true;
  }

  // With a line feed after the text, no loop has to watch for its end.
  units[length] = Unit.LineFeed;
  for (let start = 0; start <= length;) {
    const stop = sketch(track, units, ruler.letterWidths, start);
    if (!(
      trustsSketch &&
      track.positions[stop] >= 0 &&
      (settings.inCells || confirms(start, stop))
    )) {
      placeParagraph(track, units, settings, ruler, start, stop);
    }
    track.paragraphs.push(start, stop);
    const isCrLf = units[stop] === Unit.CarriageReturn && units[stop + 1] === Unit.LineFeed;
    start = stop + (isCrLf && stop + 1 < length ? 2 : 1);
  }
}
