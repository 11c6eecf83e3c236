// L3, L4: strings in visual order, for devices that draw everything from left to right.
import { checkText, HARD_BREAKS, readCodePoint } from '@layout/core';
import { graphemeBoundaries } from '@layout/grapheme';
import { clusterRuns } from './lines.js';
import { mirrorOf } from './mirror.js';
import { resolveBidi } from './resolve.js';
import type { BidiOptions } from './types.js';

/** Few enough to pass as arguments. */
const BATCH = 4096;

/**
 * Gives right-to-left text as it is drawn from left to right: the grapheme clusters in reverse,
 * each kept whole, with brackets and other mirrored characters swapped for their partners.
 */
export function reverseClusters(text: string): string {
  checkText(text);
  const ends = graphemeBoundaries(text);
  let reversed = '';
  let batch: number[] = [];
  for (let cluster = ends.length - 1; cluster >= 0; cluster--) {
    for (let offset = cluster === 0 ? 0 : ends[cluster - 1]; offset < ends[cluster];) {
      const codePoint = readCodePoint(text, offset);
      offset += codePoint > 0xffff ? 2 : 1;
      if (batch.push(mirrorOf(codePoint)) === BATCH) {
        reversed += String.fromCodePoint(...batch);
        batch = [];
      }
    }
  }
  return reversed + String.fromCodePoint(...batch);
}

/** Everything between paragraph separators and the hard line breaks of UAX #14. */
const LINE = /* @__PURE__ */ new RegExp(`[^${HARD_BREAKS}\\x1c-\\x1e]+`, 'g');

/**
 * Puts each line of a text in visual order, mirrored, with grapheme clusters kept whole. Line ends
 * stay where they are, and nothing is dropped.
 */
export function toVisual(text: string, options: BidiOptions = {}): string {
  const bidi = resolveBidi(text, options);
  return text.replace(LINE, (line, offset: number) =>
    clusterRuns(bidi, { start: offset, end: offset + line.length })
      .map(({ start, end, level }) =>
        level & 1 ? reverseClusters(text.slice(start, end)) : text.slice(start, end),
      )
      .join(''),
  );
}
