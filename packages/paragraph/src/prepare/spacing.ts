// Step 3 of preparing: the room that is added to glyphs, or taken from them, wherever they stand.
// Letter and word spacing follow https://www.w3.org/TR/css-text-3/#spacing
import { JOINING, matchesAt } from '../patterns.js';
import type { Analysis } from './analyze.js';
import type { Trims } from './punctuation.js';
import type { Shaping } from './shape.js';
import type { StyleRun } from './style-runs.js';

/** Spacing would tear joined letters apart, so their runs get it only at spaces. */
const CURSIVE = /* @__PURE__ */ new RegExp(JOINING, 'uy');
const LETTER = /\p{Letter}/uy;
const UNSEEN = /[\p{Cc}\p{Cf}\u2028\u2029]/uy;

const isSpaced = ({ settings }: StyleRun): boolean =>
  !settings.box && (settings.letterSpacing !== 0 || settings.wordSpacing !== 0);

function spaceLetters({ text, clusters }: Analysis, style: StyleRun, advances: Float64Array): void {
  const { letterSpacing, wordSpacing } = style.settings;
  let isCursive = false;
  for (let offset = style.start, next; offset < style.end; offset = next) {
    next = clusters.ceil(offset + 1);
    let room = letterSpacing;
    if (text[offset] === ' ' || text[offset] === '\u00a0') room += wordSpacing;
    else if (matchesAt(UNSEEN, text, offset)) {
      isCursive &&= text[offset] >= ' ';
      room = 0;
    } else {
      // Punctuation and digits go with the script before them.
      isCursive =
        matchesAt(CURSIVE, text, offset) || (isCursive && !matchesAt(LETTER, text, offset));
      if (isCursive) room = 0;
    }
    // On the cluster's last unit, the room comes after all of its glyphs.
    advances[next - 1] += room;
  }
}

/** The width of each unit, with its room. */
export function space(
  analysis: Analysis,
  shaping: Shaping,
  trims: Trims | undefined,
): Float64Array {
  const spaced = analysis.styles.filter(isSpaced);
  if (spaced.length === 0 && !trims) return shaping.advances;

  const advances = shaping.advances.slice();
  for (const halves of trims ? [trims.before, trims.after] : []) {
    for (const [offset, half] of halves) advances[offset] -= half;
  }
  for (const style of spaced) spaceLetters(analysis, style, advances);
  return advances;
}
