// Where justified Chinese and Japanese grow, as in Chromium: on each side of each character. A Latin
// word among them keeps its letters together. https://www.w3.org/TR/css-text-3/#justify-algos
import { isHardBreak } from '@layout/core';
import type { Expansions } from '@layout/linebreak';
import { matchesAt } from '../patterns.js';
import { type Analysis, spaceWidth } from './analyze.js';

/** Which of its two neighbours an expansion belongs to, for carets and for its style. */
export const enum Expansion {
  OfClusterBefore = 1,
  OfClusterAfter,
}

/** Chinese and Japanese writing, with its punctuation and the full-width forms. */
const UNSPACED_SOURCE = String.raw`[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Bopomofo}\u3000-\u303f\uff01-\uff60](?<![\0-\u2e7f])`;
const UNSPACED = /* @__PURE__ */ new RegExp(UNSPACED_SOURCE, 'uy');
const MAY_BE_UNSPACED = /[\u2e80-\uffff]/;

export const isUnspacedAt = (text: string, offset: number): boolean =>
  matchesAt(UNSPACED, text, offset);

export function findExpansions(analysis: Analysis, advances: Float64Array): Expansions | undefined {
  const { masked: text, clusters } = analysis;
  if (!MAY_BE_UNSPACED.test(text)) return undefined;
  const offsets = new Uint8Array(text.length + 1);
  let previous: 'space' | 'unspaced' | 'other' = 'space';
  for (let offset = 0, next; offset < text.length; offset = next) {
    next = clusters.ceil(offset + 1);
    const isSpace = next === offset + 1 && ' \t\u00a0'.includes(text[offset]);
    let width = 0;
    for (let unit = offset; unit < next; unit++) width += advances[unit];
    if (isHardBreak(text.charCodeAt(offset))) previous = 'space';
    if (!isSpace && width === 0) continue;
    const isUnspaced = isUnspacedAt(text, offset);
    // A space grows itself, and so leaves no expansion after it.
    if (previous === 'unspaced') offsets[offset] = Expansion.OfClusterBefore;
    else if (previous === 'other' && isUnspaced) offsets[offset] = Expansion.OfClusterAfter;
    previous = isSpace ? 'space' : isUnspaced ? 'unspaced' : 'other';
  }
  return { offsets, width: spaceWidth(analysis) };
}
