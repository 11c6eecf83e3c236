import { Break, loadUnitMarks, Trait, Unit } from '../marks.js';
import { ANYWHERE } from '../opportunities/options.js';
import type { Track } from '../track.js';
import type { Workspace } from '../workspace.js';
import type { Settings } from './options.js';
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
    if ((mark & Break.Mask) === Break.Hard) {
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

/** Measures paragraphs word by word, and collapses whitespace, expands tabs and hides soft hyphens. */
class Placer {
  readonly #track: Track;
  readonly #units: Uint16Array;
  readonly #settings: Settings;
  readonly #ruler: Ruler;

  constructor(track: Track, units: Uint16Array, settings: Settings, ruler: Ruler) {
    this.#track = track;
    this.#units = units;
    this.#settings = settings;
    this.#ruler = ruler;
  }

  placeParagraph(start: number, stop: number): void {
    const track = this.#track;
    const { marks } = track;
    // A space in a cluster with something else is text.
    for (let offset = start; offset < stop; offset++) {
      if ((marks[offset] | marks[offset + 1]) & Trait.InCluster)
        marks[offset] &= ~(Trait.Gap | Trait.Elastic);
    }
    track.positions[start] = 0;
    for (let offset = this.#placeGap(start, true); offset < stop;) {
      let end = offset + 1;
      while (!(marks[end] & (Break.Mask | Trait.Gap))) end++;
      this.#ruler.place(offset, end);
      offset = this.#placeGap(end, false);
      if (track.breakAt(offset) === Break.Hyphen) this.#ruler.measureHyphen(end, offset);
    }
    const { nextTabs } = track;
    for (let offset = stop - 1; nextTabs && offset >= start; offset--) {
      if (nextTabs[offset] < 0) nextTabs[offset] = nextTabs[offset + 1];
    }
  }

  /** Places the gap at `start`, if any, moves its breaks to its end, and returns that. */
  #placeGap(start: number, isIndentation: boolean): number {
    const track = this.#track;
    const { marks } = track;
    const isKept = this.#settings.preserve || isIndentation;
    let kind = Break.None;
    let hasWhitespace = false;
    let offset = start;
    for (; marks[offset] & Trait.Gap; offset++) {
      // LB20a ties a soft hyphen to the word after it, but a space before it still breaks.
      kind ||= track.breakAt(offset);
      marks[offset] &= ~Break.Mask;
      const unit = this.#units[offset];
      if (unit === Unit.SoftHyphen || (hasWhitespace && !isKept)) this.#rewrite(offset, 0);
      else if (unit === Unit.Space) this.#ruler.place(offset, offset + 1);
      else if (isKept) this.#placeTab(offset);
      else {
        this.#rewrite(offset, this.#ruler.width(0, 1, ' '));
        marks[offset] |= Trait.Elastic;
      }
      hasWhitespace ||= unit !== Unit.SoftHyphen;
    }
    if (offset === start) return offset;

    kind = track.breakAt(offset) || kind;
    if (isIndentation && kind !== Break.Hard) kind = Break.None;
    const showsHyphen = !hasWhitespace && this.#settings.tailoring !== ANYWHERE;
    if (showsHyphen && kind === Break.Free) kind = Break.Hyphen;
    marks[offset] = (marks[offset] & ~Break.Mask) | kind;
    return offset;
  }

  #placeTab(offset: number): void {
    const track = this.#track;
    if (track.nextTabs === undefined) {
      track.nextTabs = new Int32Array(this.#units.length).fill(-1);
      track.tabWidth = this.#settings.tabSize * this.#ruler.width(0, 1, ' ');
    }
    track.nextTabs[offset] = offset;
    this.#rewrite(offset, track.tabAdvance(track.positions[offset]));
  }

  #rewrite(offset: number, width: number): void {
    const track = this.#track;
    track.marks[offset] |= Trait.Rewritten;
    track.positions[offset + 1] = track.positions[offset] + width;
    track.verbatim = false;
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
  let placer: Placer | undefined;

  /** Whether a caller's measurer gives each word, with its space, the width that the sketch has. */
  function confirms(start: number, stop: number): boolean {
    while (opportunity < count && offsets[opportunity] <= start) opportunity++;
    for (let next = start; start < stop; start = next) {
      next = Math.min(offsets[opportunity++], stop);
      if (!ruler.agrees(start, next)) return false;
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
      (placer ??= new Placer(track, units.subarray(0, length + 1), settings, ruler)).placeParagraph(
        start,
        stop,
      );
    }
    track.paragraphs.push(start, stop);
    const isCrLf = units[stop] === Unit.CarriageReturn && units[stop + 1] === Unit.LineFeed;
    start = stop + (isCrLf && stop + 1 < length ? 2 : 1);
  }
}
