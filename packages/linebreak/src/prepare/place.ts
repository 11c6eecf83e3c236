import { Break, Trait, Unit } from '../marks.js';
import { ANYWHERE } from '../opportunities/options.js';
import type { Track } from '../track.js';
import { measureHyphen, placeWord, widthOf } from './measure.js';
import type { Settings } from './options.js';

/** Measures a paragraph word by word, and collapses whitespace, expands tabs and hides soft hyphens. */
export function placeParagraph(
  text: string,
  settings: Settings,
  track: Track,
  start: number,
  stop: number,
): void {
  const { marks, positions } = track;
  const { measurer } = settings;
  track.joints = undefined;

  function rewrite(offset: number, width: number): void {
    marks[offset] |= Trait.Rewritten;
    positions[offset + 1] = positions[offset] + width;
    track.verbatim = false;
  }

  function placeTab(offset: number): void {
    if (track.nextTabs === undefined) {
      track.nextTabs = new Int32Array(text.length + 1).fill(-1);
      track.tabWidth = settings.tabSize * widthOf(measurer, ' ');
    }
    track.nextTabs[offset] = offset;
    rewrite(offset, track.tabAdvance(positions[offset]));
  }

  /** Places the gap at `from`, if any, moves its breaks to its end, and returns that. */
  function placeGap(from: number): number {
    const isIndentation = from === start;
    const isKept = settings.preserve || isIndentation;
    let kind = Break.None;
    let hasWhitespace = false;
    let offset = from;
    for (; marks[offset] & Trait.Gap; offset++) {
      // LB20a ties a soft hyphen to the word after it, but a space before it still breaks.
      kind ||= track.breakAt(offset);
      marks[offset] &= ~Trait.Break;
      const unit = text.charCodeAt(offset);
      if (unit === Unit.SoftHyphen || (hasWhitespace && !isKept)) rewrite(offset, 0);
      else if (unit === Unit.Space) placeWord(text, settings, track, offset, offset + 1);
      else if (isKept) placeTab(offset);
      else {
        rewrite(offset, widthOf(measurer, ' '));
        marks[offset] |= Trait.Elastic;
      }
      hasWhitespace ||= unit !== Unit.SoftHyphen;
    }
    if (offset === from) return offset;

    kind = track.breakAt(offset) || kind;
    if (isIndentation && kind !== Break.Hard) kind = Break.None;
    if (kind === Break.Free && !hasWhitespace && settings.tailoring !== ANYWHERE)
      kind = Break.Hyphen;
    marks[offset] = (marks[offset] & ~Trait.Break) | kind;
    return offset;
  }

  // A space in a cluster with something else is text.
  for (let offset = start; offset < stop; offset++) {
    const isJoined = (marks[offset] | marks[offset + 1]) & Trait.InCluster;
    if (isJoined) marks[offset] &= ~(Trait.Gap | Trait.Elastic);
  }
  positions[start] = 0;
  for (let offset = placeGap(start); offset < stop;) {
    let end = offset + 1;
    while (!(marks[end] & (Trait.Break | Trait.Gap))) end++;
    placeWord(text, settings, track, offset, end);
    offset = placeGap(end);
    if (track.breakAt(offset) === Break.Hyphen) measureHyphen(text, measurer, track, end, offset);
  }
  const { nextTabs } = track;
  for (let offset = stop - 1; nextTabs && offset >= start; offset--) {
    if (nextTabs[offset] < 0) nextTabs[offset] = nextTabs[offset + 1];
  }
}
